// Keeps the character in the map camera's view. The latest input selects the control mode: a drag
// suspends following, and movement input resumes it.
#pragma once

#include "sim/camera/camera_rig.h"
#include "sim/input_state.h"

namespace flingwalk {

/// Switches to `follow` or `recenter`. A glide becomes follow velocity, so motion is continuous.
void resume_follow(CameraRig& rig, const Params& params, ControlMode control_mode);

/// Updates the control mode, and the follow velocity for the next tick. `velocity` is the
/// character's, in m/s.
void step_framing(CameraRig& rig, const Params& params, const InputState& input_state,
                  Vec2 velocity, bool is_grounded, double dt);

}  // namespace flingwalk
