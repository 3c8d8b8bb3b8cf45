#include "sim/character/foot_placement.h"

#include <algorithm>
#include <cmath>

namespace flingwalk {
namespace {

constexpr double knee_height = 0.5;  // m. A foot reaches this far up or down.
constexpr double toe_length = 0.2;   // m

/// Pulls `target` towards the capsule, so that the toe stays out of any wall at knee height.
Vec2 clamp_to_walls(Vec2 target, Vec3 bottom, const CollisionWorld& collision) {
    const Vec2 offset = target - to_xz(bottom);
    const double length = glm::length(offset);
    if (length < 1e-6) return target;
    const Vec3 knee = bottom + Vec3{0, knee_height, 0};
    const double to_toe = length + toe_length;
    const double clear_fraction =
        collision.cast_line(knee, knee + from_xz(offset * (to_toe / length), 0));
    return clear_fraction == 1
               ? target
               : to_xz(bottom) +
                     offset * (std::max(clear_fraction * to_toe - toe_length, 0.0) / length);
}

}  // namespace

Vec3 find_foot_target(Vec2 target, const CharacterController& controller,
                      const ControllerParams& params, const CollisionWorld& collision) {
    const Vec3 bottom = controller.position;
    const Vec2 position = clamp_to_walls(target, bottom, collision);
    if (!controller.ground_plane) return from_xz(position, bottom.y);

    const GroundPlane& plane = *controller.ground_plane;
    const double max_step = std::max(params.step_offset, 0.1) + 0.01;
    const double min_normal_y = std::min(0.5, std::cos(glm::radians(params.slope_limit + 1)));
    const auto find_ground_at = [&](Vec2 xz) -> std::optional<Vec3> {
        const auto surface =
            collision.find_surface_below(from_xz(xz, bottom.y + knee_height), 2 * knee_height);
        if (!surface || surface->normal.y < min_normal_y) return std::nullopt;
        const Vec3 sole = from_xz(xz, surface->height);
        const bool is_within_step = std::abs(sole.y - plane.get_height_at(sole)) <= max_step ||
                                    std::abs(sole.y - bottom.y) <= max_step;
        return is_within_step ? std::optional(sole) : std::nullopt;
    };
    if (const auto sole = find_ground_at(position)) return *sole;

    // The point that supports the capsule is valid ground. Bisect between it and `position`.
    Vec3 best = plane.point;
    Vec2 unsupported = position;
    for (int iteration = 0; iteration < 7; ++iteration) {
        const Vec2 midpoint = (to_xz(best) + unsupported) / 2.0;
        if (const auto sole = find_ground_at(midpoint)) {
            best = *sole;
        } else {
            unsupported = midpoint;
        }
    }
    return best;
}

}  // namespace flingwalk
