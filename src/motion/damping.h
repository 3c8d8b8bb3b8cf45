// Moves a value towards a target. Each function arrives exactly, so the simulation can become idle.
#pragma once

#include <algorithm>
#include <cmath>

#include "motion/math.h"

namespace flingwalk {

/// `damp` snaps to a target within this distance. In metres, it is far below a pixel.
inline constexpr double snap_distance = 1e-5;

[[nodiscard]] inline double move_towards(double value, double target, double max_delta) {
    const double delta = target - value;
    // The epsilon prevents a rounding error from costing one more step.
    return std::abs(delta) <= max_delta + 1e-12 ? target : value + std::copysign(max_delta, delta);
}

/// The fraction of a difference that remains after `dt`. As in Cinemachine, 1% remains after
/// `damping_s`.
[[nodiscard]] inline double get_damping_factor(double damping_s, double dt) {
    return damping_s > 0 ? std::exp(std::log(0.01) * dt / damping_s) : 0;
}

/// Exponential damping of a scalar or a vector: 1% of the difference remains after `damping_s`.
template <class Value>
[[nodiscard]] Value damp(Value value, Value target, double damping_s, double dt) {
    if (glm::length(value - target) < snap_distance) return target;
    return target + (value - target) * get_damping_factor(damping_s, dt);
}

/// `damp` in log space, so that a zoom looks the same at any distance.
[[nodiscard]] inline double damp_zoom(double distance, double target, double damping_s, double dt) {
    return target * std::exp(damp(std::log(distance / target), 0.0, damping_s, dt));
}

}  // namespace flingwalk
