// The jump of Unity's Starter Assets, step for step. The script counts the character as grounded
// while its feet are near the ground, and detects that one frame late. Until then it sets the
// takeoff speed again in each frame, so the jump exceeds JumpHeight.
#pragma once

#include <cmath>

#include "motion/damping.h"

namespace flingwalk {

/// Metres that the script's ground check extends below the feet: GroundedRadius plus
/// GroundedOffset.
inline constexpr double starter_ground_check_depth = 0.14;

struct StarterJump {
    bool was_near_ground = true;
    bool is_requested = false;  ///< A grounded press is buffered until the timeout ends.
    double timeout_remaining_s = 0;

    bool operator==(const StarterJump&) const = default;
};

struct StarterJumpInput {
    bool is_pressed;
    bool is_near_ground;  ///< Before this frame's move.
    double takeoff_speed;
    double gravity;
    double timeout_s;
};

/// Updates `vertical_speed` (m/s, up is positive), and returns the change in height.
[[nodiscard]] inline double step_starter_jump(StarterJump& jump, double& vertical_speed,
                                              StarterJumpInput input, double dt) {
    constexpr double grounded_speed = -2;
    jump.is_requested = jump.was_near_ground && (jump.is_requested || input.is_pressed);
    if (jump.was_near_ground && vertical_speed < 0) vertical_speed = grounded_speed;
    if (jump.is_requested && jump.timeout_remaining_s == 0) vertical_speed = input.takeoff_speed;
    jump.timeout_remaining_s =
        jump.was_near_ground ? move_towards(jump.timeout_remaining_s, 0, dt) : input.timeout_s;
    jump.was_near_ground = input.is_near_ground;
    vertical_speed -= input.gravity * dt;
    return vertical_speed * dt;
}

}  // namespace flingwalk
