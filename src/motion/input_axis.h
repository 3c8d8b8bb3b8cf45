// Key and stick axes, as Unity's Input Manager processes them.
#pragma once

#include <algorithm>

#include "motion/damping.h"
#include "motion/math.h"

namespace flingwalk {

/// One step of `Input.GetAxis` with Snap on. `raw_value` is -1, 0 or 1. `sensitivity` and `gravity`
/// are in units per second.
[[nodiscard]] inline double ramp_axis(double value, double raw_value, double sensitivity,
                                      double gravity, double dt) {
    if (raw_value == 0) return move_towards(value, 0, gravity * dt);
    const bool is_reversed = value * raw_value < 0;
    return move_towards(is_reversed ? 0 : value, raw_value, sensitivity * dt);
}

/// Zeroes a `stick` within `dead_zone`, and rescales the remaining range to [0, 1]. The zone is
/// radial, since a zone per axis would snap diagonals to the axes.
[[nodiscard]] inline Vec2 apply_radial_dead_zone(Vec2 stick, double dead_zone) {
    const double magnitude = glm::length(stick);
    if (magnitude <= dead_zone) return Vec2{0};
    return stick / magnitude * std::min((magnitude - dead_zone) / (1 - dead_zone), 1.0);
}

}  // namespace flingwalk
