// The World at one instant, as it is drawn and traced.
#pragma once

#include <span>

#include "sim/world.h"

namespace flingwalk {

struct Snapshot {
    Params params;
    CameraRig rig;  ///< Advanced to the frame's time.
    View view;
    Mover mover;  ///< As of the last tick.
    CharacterVisual visual;
};

/// The state at the end of the last tick, with the character at the controller's exact position.
[[nodiscard]] Snapshot make_tick_snapshot(const World& world, const Scene& scene);

/// The state at `time`, before the next tick ends. Interpolation would make a drag lag, so the rig
/// runs ahead through the `pending` events. Only the character and the follow camera's state are
/// interpolated.
[[nodiscard]] Snapshot make_frame_snapshot(const World& world, std::span<const Event> pending,
                                           Micros time, const Scene& scene);

}  // namespace flingwalk
