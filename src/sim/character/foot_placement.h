// Foot placement: outside walls, and on ground that is within a step of the capsule.
#pragma once

#include "sim/character/controller.h"

namespace flingwalk {

/// The valid sole position nearest to `target`. In the air, its height is the capsule's.
[[nodiscard]] Vec3 find_foot_target(Vec2 target, const CharacterController& controller,
                                    const ControllerParams& params,
                                    const CollisionWorld& collision);

}  // namespace flingwalk
