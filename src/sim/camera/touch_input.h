// Converts touch events to gestures.
#pragma once

#include <optional>
#include <vector>

#include "sim/camera/pointer.h"

namespace flingwalk {

struct Finger {
    int id = 0;
    Vec2 position{0};
    /// The viewport was resized after this finger's last event, as when a phone rotates. So its
    /// next event only updates its position.
    bool is_stale = false;

    bool operator==(const Finger&) const = default;
};

/// One finger acts as the pointer. The first two pinch, and others are ignored until one is
/// released.
struct TouchState {
    std::vector<Finger> fingers;           ///< In order of touch down.
    std::optional<Micros> pinch_end_time;  ///< When the second-to-last finger was released.

    bool operator==(const TouchState&) const = default;
};

void apply_touch(TouchState& touches, Pointer& pointer, Touch touch, const PanParams& params,
                 const OnGesture& on_gesture);

}  // namespace flingwalk
