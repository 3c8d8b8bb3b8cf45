// Input events. The mouse, the keyboard, the panel and recordings all reach the simulation as
// these.
#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "motion/math.h"
#include "sim/initial_state.h"
#include "sim/params.h"

namespace flingwalk {

NAMED_ENUM(Button, left, right)
NAMED_ENUM(TouchPhase, down, move, up, cancel)
NAMED_ENUM(Action, forward, back, left, right, run, jump, attack, hit, hurt, focus, orbit_left,
           orbit_right)

[[nodiscard]] constexpr bool is_movement(Action action) {
    return action == Action::forward || action == Action::back || action == Action::left ||
           action == Action::right;
}

// clang-format off
struct PointerDown { Vec2 position; Button button = Button::left; };
struct PointerUp { Vec2 position; Button button = Button::left; };
struct PointerMove { Vec2 position; };
struct Touch { int finger_id; TouchPhase phase; Vec2 position; };
struct MouseLook { Vec2 delta; };  ///< Points that a captured mouse moved.
struct Wheel { double notches; };  ///< Positive zooms in, about the last pointer position.
/// Scales the view by `factor` about `position`, with no damping.
struct Pinch { Vec2 position; double factor; };
struct SlowMotion { double time_scale; };  ///< Simulated seconds per real second.
struct SetView { Viewpoint view; };
struct SetParam {
    std::size_t param_index;  ///< In the parameter table, which is in a higher layer.
    void (*set)(Params&, double);
    double value;
    void apply_to(Params& params) const { set(params, value); }
};
/// Makes `Reset` restore the current view, optionally centered on another `focus`.
struct SetResetView { std::optional<Vec2> focus; };
struct KeyPress { Action action; };
struct KeyRelease { Action action; };
struct MoveStick { Vec2 value; };  ///< -1 to 1, past the dead zone; +y is forward.
struct LookStick { Vec2 value; };  ///< -1 to 1, past the dead zone; +y looks up.
struct Resize { Vec2 size; };     ///< Window points.
/// The window lost focus: releases all input, and ends a drag with no glide.
struct Cancel {};
struct Reset {};                  ///< Restores the initial state. Parameters do not change.
// clang-format on

using Input = std::variant<PointerDown, PointerUp, PointerMove, Wheel, KeyPress, KeyRelease,
                           MoveStick, LookStick, SetParam, Resize, Cancel, Reset, Pinch, SlowMotion,
                           SetView, SetResetView, Touch, MouseLook>;

struct Event {
    Micros time = 0;  ///< Simulation time.
    Input input;
    Micros latency = 0;  ///< How long before `time` it occurred. Fling velocity uses this.
};

/// Input as the window receives it, before it has a simulation time.
struct WindowEvent {
    Micros wall_time = 0;
    Input input;
};

template <class InputType, class AnyEvent = Event>
[[nodiscard]] bool is_event(const AnyEvent& event) {
    return std::holds_alternative<InputType>(event.input);
}

/// Whether `input` is a mouse press or a touch down.
[[nodiscard]] inline bool is_press(const Input& input) {
    const auto* touch = std::get_if<Touch>(&input);
    return std::holds_alternative<PointerDown>(input) ||
           (touch != nullptr && touch->phase == TouchPhase::down);
}

/// Joins lambdas into one visitor for `std::visit`.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace flingwalk
