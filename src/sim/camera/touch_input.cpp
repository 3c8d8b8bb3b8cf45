#include "sim/camera/touch_input.h"

#include <algorithm>

namespace flingwalk {

namespace {

constexpr Micros simultaneous_release_window = 120'000;
constexpr std::size_t max_finger_count = 10;

/// The state that one touch event reads and modifies.
struct TouchHandler {
    TouchState& touches;
    Pointer& pointer;
    const PanParams& params;
    const OnGesture& on_gesture;

    /// With only one finger down, returns that finger.
    [[nodiscard]] const Finger& get_second_finger() const {
        return touches.fingers[touches.fingers.size() > 1 ? 1 : 0];
    }
    [[nodiscard]] FingerPair get_first_pair() const {
        return {touches.fingers[0].position, get_second_finger().position};
    }

    void restart_drag() const {
        press_pointer(pointer, {get_midpoint(get_first_pair())}, on_gesture);
        pointer.has_exceeded_slop = true;
    }

    void touch_down(Touch touch) const {
        if (touches.fingers.size() == max_finger_count ||
            (touches.fingers.empty() && pointer.held_button))
            return;
        touches.fingers.push_back({touch.finger_id, touch.position});
        pointer.is_touch = true;
        if (touches.fingers.size() == 1) press_pointer(pointer, {touch.position}, on_gesture);
        if (touches.fingers.size() == 2) restart_drag();
    }

    void touch_move(std::ptrdiff_t index, Vec2 position) const {
        const FingerPair from = get_first_pair();
        const bool was_stale = touches.fingers[0].is_stale || get_second_finger().is_stale;
        touches.fingers[index] = {touches.fingers[index].id, position};
        if (index >= 2) return;
        if (was_stale) return restart_drag();
        if (touches.fingers.size() == 1) return move_pointer(pointer, position, params, on_gesture);
        if (from == get_first_pair()) return;
        pointer.position = get_midpoint(get_first_pair());
        on_gesture(TwoFingerDrag{from, get_first_pair()});
    }

    void touch_up(std::ptrdiff_t index, Touch touch) const {
        if (touches.fingers.size() > 1) {
            if (touch.phase == TouchPhase::up) touch_move(index, touch.position);
            touches.fingers.erase(touches.fingers.begin() + index);
            touches.pinch_end_time = pointer.event_time;
            if (index < 2) restart_drag();
            return;
        }
        // Two fingers are never released at the same instant, and the later one's last motion must
        // not count as a fling.
        const bool ends_pinch =
            touches.pinch_end_time &&
            pointer.event_time - *touches.pinch_end_time < simultaneous_release_window;
        if (touch.phase == TouchPhase::up && !ends_pinch && !touches.fingers[0].is_stale)
            release_pointer(pointer, {touch.position}, params, on_gesture);
        cancel_pointer(pointer, on_gesture);
        touches = {};
    }
};

}  // namespace

void apply_touch(TouchState& touches, Pointer& pointer, Touch touch, const PanParams& params,
                 const OnGesture& on_gesture) {
    const TouchHandler handler{touches, pointer, params, on_gesture};
    const auto index =
        std::ranges::find(touches.fingers, touch.finger_id, &Finger::id) - touches.fingers.begin();
    if (index < std::ssize(touches.fingers)) {
        if (touch.phase == TouchPhase::move) return handler.touch_move(index, touch.position);
        // A second `down` of the same finger means that its `up` was lost.
        handler.touch_up(index, touch);
    }
    if (touch.phase == TouchPhase::down) handler.touch_down(touch);
}

}  // namespace flingwalk
