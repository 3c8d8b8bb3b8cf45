// Emulates a mouse from a finger on the panel. A tap clicks, a long press shows a tooltip, and a
// drag scrolls. Only a drag that starts sideways on a slider holds the button down, and no list has
// a slider.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "motion/release_velocity.h"
#include "sim/event.h"

namespace flingwalk {

/// Points that a finger may move, and still tap.
inline constexpr double tap_slop = 10;

struct Rect {
    Vec2 min{0};
    Vec2 max{-1};

    [[nodiscard]] bool contains(Vec2 point) const {
        return glm::max(point, min) == glm::min(point, max);
    }
};

class TouchMouse {
public:
    std::vector<Rect> sliders;  ///< Of the last frame.
    Rect scrolled_rect;         ///< A tap here only stops the scroll's glide.

    void add(Touch touch, Micros time);

    /// Call before each Dear ImGui frame. It sets the mouse state, unless no finger is in use.
    void begin_frame(Micros now);

    /// Whether it needs more frames, even with no more input.
    [[nodiscard]] bool is_busy() const;
    [[nodiscard]] bool has_pending_states() const { return !states_.empty(); }
    [[nodiscard]] bool is_down() const { return gesture_ != Gesture::idle; }
    [[nodiscard]] bool is_long_press() const { return is_long_press_at(now_); }

    [[nodiscard]] bool is_driving_mouse() const { return current_state_.has_value(); }

    /// The touch-down position, and the points that the finger or its glide scrolls down in this
    /// frame.
    [[nodiscard]] Vec2 get_press_position() const { return press_position_; }
    [[nodiscard]] double get_scroll_delta() const { return scroll_delta_; }
    void stop_glide() { velocity_ = Vec2{0}; }

    /// Points that a scrolling finger has moved down since touch down.
    [[nodiscard]] double get_vertical_drag() const {
        return gesture_ == Gesture::scrolling ? position_.y - press_position_.y : 0;
    }

    /// Ignores the remainder of the gesture.
    void cancel_gesture();

private:
    enum class Gesture { idle, undecided, scrolling, sliding, ignored };

    struct State {
        Vec2 position;
        bool is_down;
    };

    void touch_down(Vec2 position);
    void touch_move(Vec2 position);
    void touch_up(Micros time);
    [[nodiscard]] bool is_long_press_at(Micros time) const;

    Gesture gesture_ = Gesture::idle;
    bool has_caught_glide_ = false;
    Vec2 press_position_{0};
    Vec2 position_{0};
    double slop_offset_ = 0;  ///< Horizontal points within the slop, which move no slider.
    Vec2 window_size_{0};
    /// Of the first frame that saw it. A tap during a stall, as at startup, must not be a long
    /// press.
    std::optional<Micros> press_time_;
    Micros now_ = 0;
    PointerHistory history_;
    Vec2 velocity_{0};         ///< Points per second, of the glide.
    double pending_drag_ = 0;  ///< Points since the last frame.
    double scroll_delta_ = 0;
    std::deque<State> states_;  ///< One per frame, so that Dear ImGui sees a quick tap.
    std::optional<State> current_state_;
};

}  // namespace flingwalk
