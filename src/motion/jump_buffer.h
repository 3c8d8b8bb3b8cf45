// Jump buffering and coyote time: a press that comes slightly early or late still jumps.
#pragma once

#include "motion/damping.h"

namespace flingwalk {

struct JumpTimers {
    double buffer_remaining_s = 0;  ///< While above 0, an earlier press is buffered.
    double coyote_remaining_s = 0;  ///< While above 0, a jump may start in the air.

    bool operator==(const JumpTimers&) const = default;
};

struct JumpInput {
    bool is_pressed;   ///< In this step.
    bool is_grounded;  ///< At the start of this step.
    bool is_allowed;   ///< False during an attack, for example. A press is then buffered.
};

/// Runs one step, and returns whether a jump starts in it. A jump clears both timers, which
/// prevents a double jump.
[[nodiscard]] inline bool step_jump_timers(JumpTimers& timers, JumpInput input,
                                           double buffer_time_s, double coyote_time_s, double dt) {
    const bool is_requested = input.is_pressed || timers.buffer_remaining_s > 0;
    if (is_requested && input.is_allowed && (input.is_grounded || timers.coyote_remaining_s > 0)) {
        timers = {};
        return true;
    }
    timers.buffer_remaining_s =
        input.is_pressed ? buffer_time_s : move_towards(timers.buffer_remaining_s, 0, dt);
    timers.coyote_remaining_s =
        input.is_grounded ? coyote_time_s : move_towards(timers.coyote_remaining_s, 0, dt);
    return false;
}

}  // namespace flingwalk
