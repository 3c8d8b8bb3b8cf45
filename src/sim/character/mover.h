// The third-person mover: input to facing, facing to root motion, root motion to the controller.
#pragma once

#include "motion/jump_buffer.h"
#include "motion/starter_jump.h"
#include "sim/character/animator.h"
#include "sim/character/controller.h"
#include "sim/input_state.h"
#include "sim/scene.h"

namespace flingwalk {

struct Mover {
    CharacterController controller;
    Animator animator;
    double facing_deg = 0;
    double target_deg = 0;
    double turn_velocity = 0;   ///< Degrees per second.
    double vertical_speed = 0;  ///< m/s
    Vec2 velocity{0};           ///< Horizontal m/s. It drives the direct and starter models.
    Vec2 into_wall{0};          ///< Unit vector into the last tick's obstacle, or zero.
    Vec2 slide_velocity{0};     ///< Horizontal m/s from a steep slope. It lasts until landing.
    JumpTimers jump_timers;
    StarterJump starter_jump;
    bool has_input = false;
    double progress = 1;  ///< The unobstructed fraction of the last tick's displacement.

    bool operator==(const Mover&) const = default;
};

[[nodiscard]] Mover create_mover(Vec3 position, double facing_deg, const Params& params,
                                 const Scene& scene);

/// One tick: input smoothing, turn, animator, collision.
void step_mover(Mover& mover, InputState& input_state, double camera_yaw_deg, const Params& params,
                const Scene& scene, double dt);

/// Whether input is steering the character.
[[nodiscard]] bool is_steered(const Mover& mover);

}  // namespace flingwalk
