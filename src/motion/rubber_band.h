// An elastic edge that springs back. An overshoot is the signed distance past the edge.
#pragma once

#include <cmath>

namespace flingwalk {

/// The overshoot for a drag that is `drag_distance` past the edge. The slope starts at 1, so
/// velocity is continuous at the edge, and is 0.5 at an overshoot of `elasticity`.
[[nodiscard]] inline double apply_rubber_band(double drag_distance, double elasticity) {
    return std::copysign(elasticity * (std::sqrt(1 + 2 * std::abs(drag_distance) / elasticity) - 1),
                         drag_distance);
}

/// The inverse of `apply_rubber_band`, for a drag that starts while the view is already past the
/// edge.
[[nodiscard]] inline double invert_rubber_band(double overshoot, double elasticity) {
    return overshoot * (1 + std::abs(overshoot) / (2 * elasticity));
}

/// The slope of `apply_rubber_band`: the fraction of the pointer's speed that moves the view.
[[nodiscard]] inline double get_rubber_band_slope(double overshoot, double elasticity) {
    return 1 / (1 + std::abs(overshoot) / elasticity);
}

/// An exact step of a critically damped spring that returns the overshoot to 0.
inline void step_spring_back(double& overshoot, double& velocity, double dt) {
    constexpr double omega = 12;  // rad/s, which settles in about 0.5 s.
    const double impulse = (velocity + omega * overshoot) * dt;
    const double decay = std::exp(-omega * dt);
    overshoot = (overshoot + impulse) * decay;
    velocity = (velocity - omega * impulse) * decay;
    if (std::abs(overshoot) < 1e-4 && std::abs(velocity) < 1e-2) overshoot = velocity = 0;
}

}  // namespace flingwalk
