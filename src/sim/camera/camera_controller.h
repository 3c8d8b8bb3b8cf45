// Dispatches gestures and elapsed time to the pan, the orbit and the zoom.
#pragma once

#include "sim/camera/camera_rig.h"

namespace flingwalk {

[[nodiscard]] CameraRig create_rig(const InitialState& start, const Params& params);

/// Applies `event` at the rig's current time.
void apply_input(CameraRig& rig, const Params& params, const Event& event);

/// Advances `rig` to `time`. `look` is the right stick plus the orbit keys.
void advance_rig(CameraRig& rig, const Params& params, Vec2 look, Micros time);

/// The classic pan moves only here, at the end of each tick.
void tick_classic_pan(CameraRig& rig, const Params& params, double dt);

/// Stops any glide or spin, and clears the last fling.
void clear_momentum(CameraRig& rig);

}  // namespace flingwalk
