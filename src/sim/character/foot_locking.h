// Foot locking. The clips say when a foot is down. This locks it to its landing position through
// blends, turns and wall contacts, and finds the ground under it on stairs.
#pragma once

#include <array>

#include "sim/character/clip.h"
#include "sim/character/controller.h"

namespace flingwalk {

struct Foot {
    Vec3 position{0};  ///< The sole, in the world.
    double yaw_deg = 0;
    bool is_planted = false;
    Vec3 error{0};  ///< From the animated position. It decays while the foot is lifted.
    double adjust_step_remaining_s = 0;  ///< Of a procedural step that corrects `error`.

    bool operator==(const Foot&) const = default;
};

using Feet = std::array<Foot, 2>;

struct Stance {
    const CharacterController& controller;
    const ControllerParams& params;
    Vec3 root;  ///< The capsule's bottom as drawn.
    double facing_deg;
    bool is_standing;  ///< Idle, so a displaced foot steps back under the body.
};

void step_feet(Feet& feet, const Pose& pose, const Stance& stance, const CollisionWorld& collision,
               double dt);

}  // namespace flingwalk
