// Vector types, time units and helpers. Axes and units are Unity's: metres, seconds and degrees,
// left-handed, with Y up. Yaw 0 faces +Z and yaw 90 faces +X. Positive pitch looks down. The ground
// is y = 0. Screen positions are window points (density-independent pixels) from the top left.
#pragma once

#include <cmath>
#include <cstdint>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace flingwalk {

using Vec2 = glm::dvec2;  ///< On the ground (x, z), or on the screen (x, y).
using Vec3 = glm::dvec3;

/// Whole microseconds, so that a time written to a file reads back as the same time.
using Micros = std::int64_t;

[[nodiscard]] constexpr double to_seconds(Micros time) {
    return static_cast<double>(time) / 1e6;
}

[[nodiscard]] constexpr double to_milliseconds(Micros time) {
    return static_cast<double>(time) / 1000;
}

[[nodiscard]] inline Micros to_micros(double seconds) {
    return std::llround(seconds * 1e6);
}

[[nodiscard]] inline Vec2 to_xz(Vec3 point) {
    return {point.x, point.z};
}

[[nodiscard]] inline Vec3 from_xz(Vec2 xz, double height) {
    return {xz.x, height, xz.y};
}

/// The horizontal unit vector (x, z) that `yaw_deg` faces.
[[nodiscard]] inline Vec2 get_heading(double yaw_deg) {
    return {std::sin(glm::radians(yaw_deg)), std::cos(glm::radians(yaw_deg))};
}

/// Converts (right, forward), relative to the heading `yaw_deg`, to world (x, z).
[[nodiscard]] inline Vec2 rotate_by_yaw(Vec2 local, double yaw_deg) {
    const Vec2 forward = get_heading(yaw_deg);
    return Vec2{forward.y, -forward.x} * local.x + forward * local.y;
}

template <class Vector>
[[nodiscard]] Vector clamp_length(Vector vector, double max_length) {
    const double length = glm::length(vector);
    return length > max_length ? vector * (max_length / length) : vector;
}

}  // namespace flingwalk
