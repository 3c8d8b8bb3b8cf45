// Periodic copies of a simulation, so that a seek replays only from the nearest one.
#pragma once

#include <cstddef>
#include <vector>

#include "tuning/simulation/simulation.h"

namespace flingwalk {

class Checkpoints {
public:
    explicit Checkpoints(const Simulation& start) : checkpoints_{start} {}

    /// Call between ticks, with the last tick's `event_count`. Checkpoints are spaced by work
    /// instead of time, since a recording's event density and tick rate can vary widely.
    void record_tick(const Simulation& simulation, std::size_t event_count);

    [[nodiscard]] const Simulation& find_last_before(Micros time) const;

private:
    std::vector<Simulation> checkpoints_;  ///< In order of time.
    std::size_t spacing_ = 256;            ///< Ticks plus events.
    std::size_t work_ = 0;                 ///< Since the last checkpoint.
    Micros latest_time_ = 0;
};

}  // namespace flingwalk
