// The turn: a critically damped spring on an angle, step for step as Unity's SmoothDampAngle.
// `smooth_time_s` is the `RotationSmoothTime` of Unity's Starter Assets.
#pragma once

#include <algorithm>
#include <cmath>

namespace flingwalk {

/// The equivalent angle in [0, 360).
[[nodiscard]] inline double wrap_degrees(double angle_deg) {
    const double wrapped = angle_deg - 360 * std::floor(angle_deg / 360);
    return wrapped < 360 ? wrapped : 0;
}

/// The shortest signed angle from `from_deg` to `to_deg`, in (-180, 180], as Unity's DeltaAngle.
[[nodiscard]] inline double get_delta_angle(double from_deg, double to_deg) {
    const double clockwise_deg = wrap_degrees(to_deg - from_deg);
    return clockwise_deg > 180 ? clockwise_deg - 360 : clockwise_deg;
}

/// `get_delta_angle`, but a 180° turn is always clockwise. Without the margin, rounding would
/// decide.
[[nodiscard]] inline double get_biased_delta_angle(double from_deg, double to_deg) {
    const double delta_deg = get_delta_angle(from_deg, to_deg);
    return delta_deg < -179.99 ? delta_deg + 360 : delta_deg;
}

/// The spring's natural frequency in radians per second.
[[nodiscard]] inline double get_spring_frequency(double smooth_time_s) {
    return 2 / std::max(smooth_time_s, 0.0001);
}

/// The yaw after turning towards `target_deg` for `dt` seconds. `velocity` is in degrees per
/// second.
[[nodiscard]] inline double smooth_damp_angle(double yaw_deg, double target_deg, double& velocity,
                                              double smooth_time_s, double dt) {
    const double delta_deg = get_biased_delta_angle(yaw_deg, target_deg);
    const double omega = get_spring_frequency(smooth_time_s);
    const double x = omega * dt;
    // Approximates exp(-x). The exact exponential would drift from Unity's results.
    const double decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
    const double impulse = (velocity - omega * delta_deg) * dt;
    const double overshoot_deg = (impulse - delta_deg) * decay;

    if (overshoot_deg * delta_deg > 0) {
        velocity = 0;
        return yaw_deg + delta_deg;
    }
    velocity = (velocity - omega * impulse) * decay;
    return yaw_deg + delta_deg + overshoot_deg;
}

}  // namespace flingwalk
