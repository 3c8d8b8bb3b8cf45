// Finds the contacts that count as ground: walkable slopes, and steps within the step offset.
#pragma once

#include <optional>

#include "sim/collision/collision.h"
#include "sim/params.h"

namespace flingwalk {

/// The last walkable surface that supported the character. Steps are measured from it, so touching
/// one stair does not make the next one reachable.
struct GroundPlane {
    Vec3 point{0};
    Vec2 gradient{0};  ///< Rise per metre along x and along z.
    bool in_crease = false;

    [[nodiscard]] double get_height_at(Vec3 position) const {
        return point.y + glm::dot(gradient, to_xz(position - point));
    }

    bool operator==(const GroundPlane&) const = default;
};

struct GroundContact {
    /// Metres. The y of the capsule's bottom if it rests on this contact at its current (x, z).
    double height;
    Vec2 slope;  ///< The rise of `height` per metre along x and along z.
    bool on_edge;
    GroundPlane plane;
};

/// Empty for a wall, a ceiling, or a slope or step past its limit. `current_ground` is empty in the
/// air.
[[nodiscard]] std::optional<GroundContact> find_ground_contact(
    const Contact& contact, const Capsule& capsule,
    const std::optional<GroundPlane>& current_ground, const ControllerParams& params,
    const CollisionWorld& collision);

/// The ground that two contacts form together, if each is too steep alone and the crease between
/// them is within the slope limit.
[[nodiscard]] std::optional<GroundContact> find_crease_contact(
    const Contact& first, const Contact& second, const Capsule& capsule,
    const std::optional<GroundPlane>& current_ground, const ControllerParams& params);

}  // namespace flingwalk
