#include "ui/widgets/touch_mouse.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "motion/glide.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

constexpr Vec2 offscreen_position{-1e6};
constexpr GlideDecay scroll_decay{.rate = 0.1, .stop_speed = 20};

}  // namespace

void TouchMouse::add(Touch touch, Micros time) {
    if (touch.phase == TouchPhase::down) touch_down(touch.position);
    if (touch.phase == TouchPhase::cancel) cancel_gesture();
    touch_move(touch.position);
    if (touch.phase == TouchPhase::down || touch.phase == TouchPhase::move)
        return history_.add({time, touch.position});
    touch_up(time);
}

void TouchMouse::touch_down(Vec2 position) {
    gesture_ = Gesture::undecided;
    has_caught_glide_ = velocity_ != Vec2{0} && scrolled_rect.contains(position);
    velocity_ = Vec2{0};
    scrolled_rect = {};
    press_position_ = position_ = position;
    press_time_.reset();
    history_.clear();
    states_.push_back({position, false});
}

void TouchMouse::touch_move(Vec2 position) {
    const Vec2 displacement = position - press_position_;
    if (gesture_ == Gesture::undecided && glm::length(displacement) > tap_slop) {
        const bool is_slider_drag = std::abs(displacement.x) > 1.5 * std::abs(displacement.y) &&
                                    std::ranges::any_of(sliders, [&](Rect slider) {
                                        return slider.contains(press_position_);
                                    });
        gesture_ = is_slider_drag ? Gesture::sliding : Gesture::scrolling;
        slop_offset_ = tap_slop * glm::normalize(displacement).x;
        states_.push_back({is_slider_drag ? press_position_ : offscreen_position, is_slider_drag});
    }

    if (gesture_ == Gesture::scrolling) pending_drag_ += position.y - position_.y;
    position_ = position;
    if (gesture_ != Gesture::sliding) return;
    // Moves are merged, but never into the press, which must be at the touch-down position.
    if (states_.size() > 1 && states_.back().is_down && states_.end()[-2].is_down)
        states_.pop_back();
    states_.push_back({position - Vec2{slop_offset_, 0}, true});
}

void TouchMouse::touch_up(Micros time) {
    if (gesture_ == Gesture::undecided && !has_caught_glide_ && !is_long_press_at(time))
        states_.insert(states_.end(), {{press_position_, true}, {press_position_, false}});
    if (gesture_ == Gesture::scrolling)
        velocity_.y = estimate_release_velocity(history_, time, {}).velocity.y;
    states_.push_back({offscreen_position, false});
    gesture_ = Gesture::idle;
}

void TouchMouse::cancel_gesture() {
    if (is_down()) gesture_ = Gesture::ignored;
    stop_glide();
}

bool TouchMouse::is_long_press_at(Micros time) const {
    constexpr Micros long_press_duration = 600'000;
    return gesture_ == Gesture::undecided &&
           time - press_time_.value_or(time) > long_press_duration;
}

bool TouchMouse::is_busy() const {
    return !states_.empty() || gesture_ == Gesture::undecided || velocity_ != Vec2{0};
}

void TouchMouse::begin_frame(Micros now) {
    const double dt = std::min(to_seconds(now - std::exchange(now_, now)), 0.1);
    press_time_ = press_time_.value_or(now);
    scroll_delta_ = std::exchange(pending_drag_, 0) + step_glide(velocity_, scroll_decay, dt).y;
    // When the phone rotates, the finger's coordinates change meaning, and its slider has moved.
    ImGuiIO& io = ImGui::GetIO();
    const Vec2 previous_size = std::exchange(window_size_, to_vec2(io.DisplaySize));
    if (is_down() && previous_size != Vec2{0} && previous_size.x != window_size_.x) {
        cancel_gesture();
        states_ = {{offscreen_position, false}};
    }
    if (!states_.empty()) {
        current_state_ = states_.front();
        states_.pop_front();
    }
    if (!current_state_) return;

    const ImVec2 position = to_imgui(current_state_->position);
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = position;
    io.MouseDown[0] = current_state_->is_down;
#else
    io.AddMousePosEvent(position.x, position.y);
    io.AddMouseButtonEvent(0, current_state_->is_down);
#endif
}

}  // namespace flingwalk
