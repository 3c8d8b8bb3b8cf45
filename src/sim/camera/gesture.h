// Mouse and touch gestures, independent of the active camera.
#pragma once

#include <array>
#include <functional>
#include <variant>

#include "motion/release_velocity.h"

namespace flingwalk {

/// A press, or a change in the finger count. The drag restarts at `position`, and nothing moves.
struct DragBegin {
    Vec2 position;
};

/// Also sent while no button is down.
struct DragMove {
    Vec2 position;
    Vec2 delta;
};

using FingerPair = std::array<Vec2, 2>;

struct TwoFingerDrag {
    FingerPair from;
    FingerPair to;
};

struct DragEnd {
    Vec2 position;
    ReleaseEstimate release;
};

/// The drag ends with no glide.
struct DragCancel {};

using Gesture = std::variant<DragBegin, DragMove, TwoFingerDrag, DragEnd, DragCancel>;
using OnGesture = std::function<void(const Gesture&)>;

[[nodiscard]] inline Vec2 get_midpoint(const FingerPair& pair) {
    return (pair[0] + pair[1]) / 2.0;
}

}  // namespace flingwalk
