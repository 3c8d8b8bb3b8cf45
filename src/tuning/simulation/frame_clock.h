// Converts wall-clock time to simulation time, with pause and slow motion.
#pragma once

#include <algorithm>
#include <cmath>

#include "motion/fixed_timestep.h"

namespace flingwalk {

class FrameClock {
public:
    double time_scale = 1;  ///< Below 1 is slow motion.
    bool is_paused = false;
    /// Of the frame cap, so that a low cap is not mistaken for a stall.
    Micros frame_period = 0;

    /// Starts a frame at wall time `now`, and returns the elapsed simulation time. A drag tolerates
    /// a longer stall, since dropped time would distort the pointer's speed.
    Micros begin_frame(Micros now, bool is_dragging = false) {
        const Micros max_frame_time = is_dragging ? 2'000'000 : default_max_frame_time;
        const Micros elapsed =
            clamp_frame_time(now - now_, std::max(max_frame_time, 2 * frame_period));
        now_ = std::max(now_, now);
        return to_simulation_time(elapsed);
    }

    /// The simulation time from `wall_time` to this frame.
    [[nodiscard]] Micros get_event_age(Micros wall_time) const {
        return to_simulation_time(std::max<Micros>(now_ - wall_time, 0));
    }

    /// Discards the time up to `wall_time`, as after sleeping.
    void skip_to(Micros wall_time) { now_ = std::max(now_, wall_time); }

private:
    [[nodiscard]] Micros to_simulation_time(Micros wall_duration) const {
        return is_paused ? 0 : std::llround(static_cast<double>(wall_duration) * time_scale);
    }

    Micros now_ = 0;
};

}  // namespace flingwalk
