// Constant acceleration towards a target velocity, which is how most games move a character.
#pragma once

#include <algorithm>
#include <cmath>

#include "motion/math.h"

namespace flingwalk {

/// Moves `velocity` linearly towards `target` at `rate` m/s², subtracts the time used from `dt`,
/// and returns the displacement. The integral is exact, so the stopping distance is v²/2a at any
/// timestep.
[[nodiscard]] inline Vec2 move_velocity_towards(Vec2& velocity, Vec2 target, double rate,
                                                double& dt) {
    const Vec2 initial_velocity = velocity;
    const double speed_delta = glm::distance(initial_velocity, target);
    if (speed_delta < 1e-12) return Vec2{0};
    const bool reaches_target = speed_delta < rate * dt;
    const double duration_s = reaches_target ? speed_delta / rate : dt;
    velocity = reaches_target
                   ? target
                   : initial_velocity + (target - initial_velocity) * (rate * dt / speed_delta);
    dt -= duration_s;
    return (initial_velocity + velocity) * (duration_s / 2);
}

/// Moves `velocity` towards `target` for `dt` seconds, and returns the displacement. `acceleration`
/// and `deceleration` are in m/s².
[[nodiscard]] inline Vec2 accelerate(Vec2& velocity, Vec2 target, double acceleration,
                                     double deceleration, double dt) {
    Vec2 displacement{0};

    // 1. Opposing input brakes at the higher of the two rates, so it never stops later than no
    // input would. The lateral speed drops by the same amount.
    if (glm::dot(velocity, target) < 0) {
        const double opposing_speed = -glm::dot(velocity, glm::normalize(target));
        const Vec2 lateral_velocity = velocity + glm::normalize(target) * opposing_speed;
        const Vec2 braked_velocity = clamp_length(
            lateral_velocity, std::max(glm::length(lateral_velocity) - opposing_speed, 0.0));
        displacement += move_velocity_towards(velocity, braked_velocity,
                                              std::max(acceleration, deceleration), dt);
    }

    // 2. Decelerate while the speed exceeds the target's. In a sharp turn, that ends partway along
    // `delta`.
    const Vec2 delta = target - velocity;
    const double excess_speed_squared = glm::dot(velocity, velocity) - glm::dot(target, target);
    if (excess_speed_squared > 0)
        displacement += move_velocity_towards(
            velocity,
            velocity + delta * std::min(excess_speed_squared / glm::dot(delta, delta), 1.0),
            deceleration, dt);

    // 3. Accelerate for the rest of `dt`.
    displacement += move_velocity_towards(velocity, target, acceleration, dt);
    if (dt > 0) velocity = target;
    return displacement + velocity * dt;
}

/// `accelerate` against a wall. `into_wall` is a unit vector, or zero if there is no wall. The
/// normal and tangent components each get the full rate, or the wall would absorb part of the
/// acceleration.
[[nodiscard]] inline Vec2 accelerate_along_wall(Vec2 into_wall, Vec2& velocity, Vec2 target,
                                                double acceleration, double deceleration,
                                                double dt) {
    if (glm::dot(target, into_wall) <= 0)
        return accelerate(velocity, target, acceleration, deceleration, dt);
    const Vec2 normal_target = into_wall * glm::dot(target, into_wall);
    Vec2 normal_velocity = into_wall * glm::dot(velocity, into_wall);
    Vec2 tangent_velocity = velocity - normal_velocity;
    const Vec2 displacement =
        accelerate(normal_velocity, normal_target, acceleration, deceleration, dt) +
        accelerate(tangent_velocity, target - normal_target, acceleration, deceleration, dt);
    velocity = normal_velocity + tangent_velocity;
    return displacement;
}

/// Maps an input `magnitude` to m/s, piecewise linearly: 0.5 is `walk_speed` and 1 is `run_speed`.
[[nodiscard]] inline double map_input_to_speed(double magnitude, double walk_speed,
                                               double run_speed) {
    return magnitude <= 0.5 ? 2 * magnitude * walk_speed
                            : std::lerp(walk_speed, run_speed, 2 * magnitude - 1);
}

/// The inverse of `map_input_to_speed`.
[[nodiscard]] inline double map_speed_to_input(double speed, double walk_speed, double run_speed) {
    if (speed <= walk_speed) return speed / walk_speed / 2;
    return speed < run_speed ? 0.5 + (speed - walk_speed) / (run_speed - walk_speed) / 2 : 1;
}

/// One step of the speed smoothing in Unity's Starter Assets. `rate` is their `SpeedChangeRate`.
[[nodiscard]] inline double step_starter_speed(double speed, double target, double rate,
                                               double dt) {
    constexpr double snap_tolerance = 0.1;  // m/s
    if (std::abs(speed - target) <= snap_tolerance) return target;
    return std::lerp(speed, target, std::min(rate * dt, 1.0));
}

}  // namespace flingwalk
