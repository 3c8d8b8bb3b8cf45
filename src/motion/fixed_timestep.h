// The fixed-timestep loop. The simulation runs in ticks of equal length, so its results do not
// depend on the frame rate. In each frame:
//
//     time += clamp_frame_time(elapsed);
//     run_due_ticks(clock, time, [&] {
//         previous = current;
//         step(current, clock.get_dt());
//         clock.advance(rate_hz);
//     });
//     draw(interpolate(previous, current, get_interpolation_alpha(clock, time)));
//
// The conventional accumulator is `time - clock.get_time()`.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "motion/math.h"

namespace flingwalk {

/// The simulation's clock. It counts ticks instead of summing their lengths, so rounding errors
/// never accumulate.
class TickClock {
public:
    TickClock() = default;
    explicit TickClock(double rate_hz) : rate_hz_(rate_hz) {}

    [[nodiscard]] Micros get_time() const { return get_tick_end_time(tick_count_); }
    [[nodiscard]] Micros get_next_tick_time() const { return get_tick_end_time(tick_count_ + 1); }
    [[nodiscard]] double get_dt() const { return 1 / rate_hz_; }

    /// Ends the current tick. Later ticks run at `rate_hz`.
    void advance(double rate_hz) {
        ++tick_count_;
        if (rate_hz == rate_hz_) return;
        rate_change_time_ = get_time();
        tick_count_ = 0;
        rate_hz_ = rate_hz;
    }

    bool operator==(const TickClock&) const = default;

private:
    [[nodiscard]] Micros get_tick_end_time(std::int64_t tick_index) const {
        return rate_change_time_ + std::llround(static_cast<double>(tick_index) * 1e6 / rate_hz_);
    }

    double rate_hz_ = 1;
    Micros rate_change_time_ = 0;
    std::int64_t tick_count_ = 0;
};

inline constexpr Micros default_max_frame_time = 250'000;

/// Drops most of a stall, since catching up would make the next frame even longer.
[[nodiscard]] inline Micros clamp_frame_time(Micros elapsed,
                                             Micros max_frame_time = default_max_frame_time) {
    return std::clamp<Micros>(elapsed, 0, max_frame_time);
}

/// Runs every tick that has ended by `time`, which may be none. `run_tick` must advance `clock`.
template <class RunTick>
void run_due_ticks(const TickClock& clock, Micros time, RunTick run_tick) {
    while (clock.get_next_tick_time() <= time) run_tick();
}

/// The position of `time` between the last tick and the next, from 0 to 1. Interpolate the last two
/// states by it, or motion stutters.
[[nodiscard]] inline double get_interpolation_alpha(const TickClock& clock, Micros time) {
    return to_seconds(time - clock.get_time()) /
           to_seconds(clock.get_next_tick_time() - clock.get_time());
}

}  // namespace flingwalk
