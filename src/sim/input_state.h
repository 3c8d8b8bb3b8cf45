// The state of the keys and sticks, and the movement vector that results.
#pragma once

#include <bitset>
#include <cstddef>

#include "sim/event.h"
#include "sim/params.h"

namespace flingwalk {

struct InputState {
    using Actions = std::bitset<enum_count<Action>>;
    static constexpr Actions movement_keys{
        1U << static_cast<unsigned>(Action::forward) | 1U << static_cast<unsigned>(Action::back) |
        1U << static_cast<unsigned>(Action::left) | 1U << static_cast<unsigned>(Action::right)};

    Actions held;
    Actions pressed;  ///< In this tick, even if released again.
    bool is_hurt = false;
    Vec2 axes{0};  ///< The keys' smoothed (horizontal, vertical) axes.
    Vec2 stick{0};
    Vec2 look{0};

    [[nodiscard]] bool is_held(Action action) const {
        return held[static_cast<std::size_t>(action)];
    }
    [[nodiscard]] bool was_pressed(Action action) const {
        return pressed[static_cast<std::size_t>(action)];
    }
    [[nodiscard]] bool was_movement_key_pressed() const { return (pressed & movement_keys).any(); }
    [[nodiscard]] bool has_movement_input() const {
        return ((held | pressed) & movement_keys).any() || stick != Vec2{0};
    }

    bool operator==(const InputState&) const = default;
};

void apply_input(InputState& input_state, const Input& input);

/// Smooths the key axes for one tick, in the root-motion models. Returns (horizontal, vertical),
/// with a magnitude of at most 1. The classic model clamps each axis separately, so a diagonal has
/// magnitude 1.41.
[[nodiscard]] Vec2 step_movement_input(InputState& input_state, const MoveParams& params,
                                       double dt);

/// The right stick plus the orbit keys. +x turns the view to the right and +y turns it up.
[[nodiscard]] Vec2 get_look_input(const InputState& input_state);

}  // namespace flingwalk
