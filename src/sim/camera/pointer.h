// Converts the mouse, or one finger, to gestures.
#pragma once

#include <optional>

#include "sim/camera/gesture.h"
#include "sim/event.h"

namespace flingwalk {

struct Pointer {
    Vec2 position{0};
    std::optional<Button> held_button;  ///< The first button down owns the drag.
    PointerHistory history;             ///< Timestamps are real time; see `to_real_time`.
    double time_scale = 1;              ///< Simulated seconds per real second.
    Micros event_time = 0;              ///< The last event's, in real time.
    Vec2 press_position{0};
    bool is_touch = false;
    bool has_exceeded_slop = false;  ///< Until then, the press is a tap.
    Vec2 slop_lag{0};                ///< From `position` to the finger, while it catches up.

    /// Slow motion does not slow the user's hand, so pointer speed is measured in real time.
    [[nodiscard]] Micros to_real_time(Micros time) const {
        return std::llround(static_cast<double>(time) / time_scale);
    }

    bool operator==(const Pointer&) const = default;
};

void press_pointer(Pointer& pointer, PointerDown down, const OnGesture& on_gesture);
void move_pointer(Pointer& pointer, Vec2 position, const PanParams& params,
                  const OnGesture& on_gesture);
void release_pointer(Pointer& pointer, PointerUp up, const PanParams& params,
                     const OnGesture& on_gesture);
void cancel_pointer(Pointer& pointer, const OnGesture& on_gesture);

}  // namespace flingwalk
