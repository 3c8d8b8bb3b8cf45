#include "tuning/recording/checkpoints.h"

#include <algorithm>
#include <utility>

namespace flingwalk {

void Checkpoints::record_tick(const Simulation& simulation, std::size_t event_count) {
    // With at least half as many, a seek replays under 1% of the recording.
    constexpr std::size_t max_checkpoints = 256;
    if (simulation.get_time() <= latest_time_) return;
    latest_time_ = simulation.get_time();
    work_ += 1 + event_count;
    if (work_ < spacing_) return;

    work_ = 0;
    if (checkpoints_.size() == max_checkpoints) {
        for (std::size_t i = 1; i < max_checkpoints / 2; ++i)
            checkpoints_[i] = std::move(checkpoints_[2 * i]);
        checkpoints_.erase(checkpoints_.begin() + max_checkpoints / 2, checkpoints_.end());
        spacing_ *= 2;
    }
    checkpoints_.push_back(simulation);
}

const Simulation& Checkpoints::find_last_before(Micros time) const {
    const auto get_time = [](const Simulation& checkpoint) { return checkpoint.get_time(); };
    return std::ranges::upper_bound(checkpoints_, time, {}, get_time)[-1];
}

}  // namespace flingwalk
