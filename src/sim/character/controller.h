// The capsule controller: Unity's `CharacterController.Move`, with steps, slopes and ceilings.
#pragma once

#include "sim/character/ground_contact.h"

namespace flingwalk {

struct CharacterController {
    Vec3 position{0};  ///< The bottom of the capsule.
    bool grounded = false;
    /// Empty in the air, or when wedged between steep faces.
    std::optional<GroundPlane> ground_plane;
    bool on_edge = false;         ///< Standing on an edge, as when rolling over a stair.
    bool on_steep_slope = false;  ///< Sliding down a face that is past the slope limit.
    bool hit_ceiling = false;     ///< In the last move.

    bool operator==(const CharacterController&) const = default;
};

/// The skin wraps only the sides and the top, so the soles touch the ground.
[[nodiscard]] Capsule get_capsule_with_skin(Vec3 position, const ControllerParams& params);

/// Moves as far as collisions allow. The caller applies gravity: with no downward `displacement`,
/// an airborne capsule stays in the air.
///
/// The horizontal part of `displacement` follows the ground, so it never climbs or descends a steep
/// face. `slide_displacement` is an extra horizontal part that is applied with the vertical one.
/// Returns how far obstacles deflected those two.
Vec3 move(CharacterController& controller, Vec3 displacement, const ControllerParams& params,
          const CollisionWorld& collision, Vec2 slide_displacement = Vec2{0});

}  // namespace flingwalk
