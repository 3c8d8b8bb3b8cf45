// Follows a target at any distance with limited acceleration, and brakes in time to stop at it.
#pragma once

#include <algorithm>
#include <cmath>

#include "motion/damping.h"

namespace flingwalk {

/// Steady-state lag behind a moving target. A lookahead of the same time cancels it.
inline constexpr double follow_lag_s = 0.18;

/// Returns the velocity for the next `dt` seconds. `to_target` is the target minus the position.
[[nodiscard]] inline Vec3 step_follow_velocity(Vec3 velocity, Vec3 to_target, double target_speed,
                                               double max_acceleration, double dt) {
    constexpr double damping_s = 0.2;       // A longer time would overshoot.
    constexpr double max_catch_up_s = 0.1;  // In this time it can reach any target's speed.
    max_acceleration = std::max(max_acceleration, target_speed / max_catch_up_s);
    // From this speed, half of `max_acceleration` slows to the target's speed at the target. The
    // other half compensates for the damping.
    const double max_speed =
        std::sqrt(max_acceleration * glm::length(to_target) + target_speed * target_speed);
    const Vec3 damped =
        damp(velocity, clamp_length(to_target / follow_lag_s, max_speed), damping_s, dt);
    return velocity + clamp_length(damped - velocity, max_acceleration * dt);
}

}  // namespace flingwalk
