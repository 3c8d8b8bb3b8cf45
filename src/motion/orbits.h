// The position and aim of a third-person camera on three orbits, as in Cinemachine's FreeLook.
#pragma once

#include <algorithm>
#include <cmath>

#include "motion/math.h"

namespace flingwalk {

/// (radius, height) on the parabola through three orbits, which are at `fraction` 0, 0.5 and 1.
[[nodiscard]] inline Vec2 interpolate_orbits(Vec2 bottom, Vec2 middle, Vec2 top, double fraction) {
    const double t = fraction;
    const Vec2 orbit =
        bottom * ((1 - t) * (1 - 2 * t)) + middle * (4 * t * (1 - t)) + top * (t * (2 * t - 1));
    return {std::max(orbit.x, 0.1), orbit.y};
}

/// The part of a character that must stay in view. Heights are metres above its feet.
struct Framing {
    double aim_height;
    double head_height;
    double half_fov_tangent;  ///< Vertical.
};

/// Returns an orbit's (radius, height) at `zoom`. From 1 up, `zoom` is a scale factor. Below 1 the
/// camera moves towards its aim point, and at 0.5 it is at the minimum distance that shows the head
/// and the feet.
[[nodiscard]] inline Vec2 zoom_orbit(Vec2 orbit, double zoom, Framing framing) {
    if (zoom >= 1) return orbit * zoom;
    const Vec2 aim_point{0, framing.aim_height};
    const double length = glm::distance(orbit, aim_point);
    const Vec2 direction = (orbit - aim_point) / length;
    double min_distance = length / 2;
    for (const double above_aim : {-framing.aim_height, framing.head_height - framing.aim_height})
        min_distance =
            std::max(min_distance, std::abs(above_aim) * direction.x / framing.half_fov_tangent +
                                       above_aim * direction.y);
    return aim_point + direction * std::lerp(std::min(min_distance, length), length, 2 * zoom - 1);
}

/// The camera's position on an orbit around `anchor`, which is the damped `character_position`.
[[nodiscard]] inline Vec3 get_orbit_position(Vec2 orbit, double yaw_deg, Vec3 anchor,
                                             Vec3 character_position) {
    // With heavy damping, a character that runs towards the camera would pass under it.
    constexpr double max_lag_fraction = 0.6;  // Of the orbit's radius.
    const Vec2 forward = get_heading(yaw_deg);
    const double lag = glm::dot(to_xz(anchor - character_position), forward);
    return anchor +
           from_xz(forward * -(orbit.x + std::max(lag - max_lag_fraction * orbit.x, 0.0)), orbit.y);
}

/// The yaw relative to `orbit_yaw_deg`, and the pitch, that look from `camera_position` at
/// `target`. Both are in degrees.
[[nodiscard]] inline Vec2 get_aim_angles(Vec3 camera_position, Vec3 target, double orbit_yaw_deg) {
    constexpr double min_distance = 0.2;  // m. Any closer, the direction is unstable.
    Vec2 horizontal = rotate_by_yaw(to_xz(target - camera_position), -orbit_yaw_deg);
    horizontal.y += std::max(min_distance - glm::length(horizontal), 0.0);
    return glm::degrees(Vec2{std::atan2(horizontal.x, horizontal.y),
                             std::atan2(camera_position.y - target.y, glm::length(horizontal))});
}

}  // namespace flingwalk
