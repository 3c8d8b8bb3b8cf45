// The table of all key bindings. It drives the input, the legend and the manual.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <SDL.h>

#include "sim/event.h"

namespace flingwalk {

/// What a key does outside the simulation.
enum class Command {
    switch_camera,
    preview_baseline,
    pause,
    step,
    stop,
    toggle_ui,
    toggle_keys,
    toggle_full_screen,
    next_chapter,
    previous_chapter,
    undo,
    redo,
    paste,
    show_first,
    show_second,
    pick
};

using Effect = std::variant<Action, Reset, Command>;

struct Binding {
    std::string_view keys;
    std::string_view description;
    std::string_view controller_input;
    /// By physical position, in any layout.
    std::vector<std::pair<SDL_Scancode, Effect>> scancodes;
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;  ///< Acts as the first key.
    /// A shorter `description`, for those that the legend shows.
    std::string_view legend_label;
    /// With Ctrl or Cmd. It matches the key's character instead of its position.
    bool is_chord = false;
};

[[nodiscard]] std::span<const Binding> get_bindings();
/// Translates US key names to the user's layout: "WASD" is "ZQSD" on AZERTY.
[[nodiscard]] std::string localize_key_names(std::string_view keys);

[[nodiscard]] std::optional<Effect> find_effect(SDL_Keysym key, bool is_dragging = false);
[[nodiscard]] std::optional<Effect> find_effect(SDL_GameControllerButton button);

[[nodiscard]] inline bool is_modifier(SDL_Scancode key) {
    return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

}  // namespace flingwalk
