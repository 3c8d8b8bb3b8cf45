#include "sim/camera/pointer.h"

#include <algorithm>
#include <utility>

namespace flingwalk {

namespace {

/// A finger rolls as it taps, so the drag starts only beyond `slop`. Snapping to the finger would
/// then be a visible jump, so the position catches up over the next few points.
Vec2 apply_touch_slop(Pointer& pointer, Vec2 finger, double slop, bool was_in_slop) {
    constexpr double catch_up_rate = 2.0 / 3;  // Points per point of finger movement.
    double distance_moved = glm::distance(finger, pointer.position + pointer.slop_lag);
    if (was_in_slop) {
        pointer.slop_lag = clamp_length(finger - pointer.press_position, slop);
        distance_moved = glm::distance(finger, pointer.press_position + pointer.slop_lag);
    }
    pointer.slop_lag =
        clamp_length(pointer.slop_lag,
                     std::max(glm::length(pointer.slop_lag) - catch_up_rate * distance_moved, 0.0));
    return pointer.has_exceeded_slop ? finger - pointer.slop_lag : pointer.position;
}

DragMove update_drag(Pointer& pointer, Vec2 position, const PanParams& params) {
    const double slop = params.model == PanModel::classic ? 0 : params.slop;
    const bool was_in_slop = !pointer.has_exceeded_slop;
    if (pointer.held_button && glm::distance(position, pointer.press_position) >= slop)
        pointer.has_exceeded_slop = true;
    // A mouse does not roll, so it drags from its first point.
    if (pointer.is_touch) position = apply_touch_slop(pointer, position, slop, was_in_slop);
    return {position, position - std::exchange(pointer.position, position)};
}

ReleaseEstimate estimate_release(const Pointer& pointer, const PanParams& params) {
    if (!pointer.has_exceeded_slop) return {.rejection = FlingRejection::tap};
    return estimate_release_velocity(pointer.history, pointer.event_time,
                                     {params.min_fling, params.max_fling, params.release_window});
}

}  // namespace

void press_pointer(Pointer& pointer, PointerDown down, const OnGesture& on_gesture) {
    if (pointer.held_button.value_or(down.button) != down.button) return;
    pointer.held_button = down.button;
    pointer.position = pointer.press_position = down.position;
    pointer.has_exceeded_slop = false;
    pointer.slop_lag = Vec2{0};
    pointer.history.clear();
    pointer.history.add({pointer.event_time, down.position});
    on_gesture(DragBegin{down.position});
}

void move_pointer(Pointer& pointer, Vec2 position, const PanParams& params,
                  const OnGesture& on_gesture) {
    if (pointer.held_button) pointer.history.add({pointer.event_time, position});
    on_gesture(update_drag(pointer, position, params));
}

void release_pointer(Pointer& pointer, PointerUp up, const PanParams& params,
                     const OnGesture& on_gesture) {
    if (pointer.held_button != up.button) return;
    on_gesture(update_drag(pointer, up.position, params));
    on_gesture(DragEnd{pointer.position, estimate_release(pointer, params)});
    pointer.held_button.reset();
}

void cancel_pointer(Pointer& pointer, const OnGesture& on_gesture) {
    if (pointer.held_button) on_gesture(DragCancel{});
    pointer.held_button.reset();
    pointer.is_touch = false;
}

}  // namespace flingwalk
