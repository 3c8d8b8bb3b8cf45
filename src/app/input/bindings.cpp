#include "app/input/bindings.h"

namespace flingwalk {

std::span<const Binding> get_bindings() {
    constexpr auto none = SDL_CONTROLLER_BUTTON_INVALID;
    // clang-format off
    static const std::vector<Binding> table{
        {"Drag", "Pan and fling; orbit the follow camera", "", {}, none, "fling"},
        {"Right-drag", "Orbit; so do Ctrl+drag and Alt+drag", "Right stick", {}, none, "orbit"},
        {"Q E", "Orbit left and right", "",
         {{SDL_SCANCODE_Q, Action::orbit_left}, {SDL_SCANCODE_E, Action::orbit_right}}},
        {"Wheel", "Zoom about the pointer", "", {}, none, "zoom"},
        {"WASD", "Walk; so do the arrows", "Left stick",
         {{SDL_SCANCODE_W, Action::forward}, {SDL_SCANCODE_UP, Action::forward},
          {SDL_SCANCODE_S, Action::back}, {SDL_SCANCODE_DOWN, Action::back},
          {SDL_SCANCODE_A, Action::left}, {SDL_SCANCODE_LEFT, Action::left},
          {SDL_SCANCODE_D, Action::right}, {SDL_SCANCODE_RIGHT, Action::right}}, none, "walk"},
        {"Shift", "Run", "Left trigger", {{SDL_SCANCODE_LSHIFT, Action::run}, {SDL_SCANCODE_RSHIFT, Action::run}},
         none, "run"},
        {"Space", "Jump", "A", {{SDL_SCANCODE_SPACE, Action::jump}}, SDL_CONTROLLER_BUTTON_A, "jump"},
        {"J", "Strike", "X", {{SDL_SCANCODE_J, Action::attack}}, SDL_CONTROLLER_BUTTON_X, "strike"},
        {"K", "Stagger from a hit", "B", {{SDL_SCANCODE_K, Action::hit}}, SDL_CONTROLLER_BUTTON_B, "stagger"},
        {"H", "Limp, on and off", "Y", {{SDL_SCANCODE_H, Action::hurt}}, SDL_CONTROLLER_BUTTON_Y, "limp"},
        {"C", "Switch between the map and follow cameras", "Back",
         {{SDL_SCANCODE_C, Command::switch_camera}}, SDL_CONTROLLER_BUTTON_BACK, "camera"},
        {"F", "Fly back to the character", "Right stick click",
         {{SDL_SCANCODE_F, Action::focus}}, SDL_CONTROLLER_BUTTON_RIGHTSTICK, "find"},
        {"R", "Put everything back at the start", "", {{SDL_SCANCODE_R, Reset{}}}, none, "reset"},
        {"X", "Drive under the baseline's values, or under yours again", "", {{SDL_SCANCODE_X, Command::preview_baseline}}, none, "preview baseline"},
        {"1 2", "In blind rounds, show that side", "",
         {{SDL_SCANCODE_1, Command::show_first}, {SDL_SCANCODE_KP_1, Command::show_first},
          {SDL_SCANCODE_2, Command::show_second}, {SDL_SCANCODE_KP_2, Command::show_second}}},
        {"Enter", "Pick the side that is shown", "", {{SDL_SCANCODE_RETURN, Command::pick}, {SDL_SCANCODE_KP_ENTER, Command::pick}}},
        {"P", "Pause", "Start", {{SDL_SCANCODE_P, Command::pause}}, SDL_CONTROLLER_BUTTON_START, "pause"},
        {".", "Run one step of the simulation", "", {{SDL_SCANCODE_PERIOD, Command::step}}},
        {"Esc", "Stop what is playing, or close a message", "", {{SDL_SCANCODE_ESCAPE, Command::stop}}},
        {"PageDown PageUp", "The tour's next or previous chapter", "",
         {{SDL_SCANCODE_PAGEDOWN, Command::next_chapter}, {SDL_SCANCODE_PAGEUP, Command::previous_chapter}}},
        {"F1", "Hide or show the panels", "", {{SDL_SCANCODE_F1, Command::toggle_ui}}},
        {"F11 M", "Fill the screen. A Mac keeps F11 for itself.", "",
         {{SDL_SCANCODE_F11, Command::toggle_full_screen}, {SDL_SCANCODE_M, Command::toggle_full_screen}}},
        {"L", "Show more or fewer keys", "", {{SDL_SCANCODE_L, Command::toggle_keys}}, none, "more keys"},
        {"Ctrl+Z", "Undo an edit", "", {{SDL_SCANCODE_Z, Command::undo}}, none, "", true},
        {"Ctrl+Shift+Z", "Redo it", "", {{SDL_SCANCODE_Z, Command::redo}}, none, "", true},
        {"Ctrl+V", "Open a copied link", "", {{SDL_SCANCODE_V, Command::paste}}, none, "", true},
    };
    // clang-format on
    return table;
}

std::string localize_key_names(std::string_view keys) {
    if (keys.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ. ") != std::string_view::npos)
        return std::string(keys);
    std::string localized;
    for (const char key : keys) {
        const SDL_Scancode scancode = SDL_GetScancodeFromName(std::string(1, key).c_str());
        localized += key == ' ' ? " " : SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    }
    return localized;
}

std::optional<Effect> find_effect(SDL_Keysym key, bool is_dragging) {
    // In a drag, Ctrl means orbit, so the keys keep their unmodified meaning.
    const int chord_keys = is_dragging ? KMOD_GUI : KMOD_CTRL | KMOD_GUI;
    const bool is_chord = (key.mod & chord_keys) != 0 && !is_modifier(key.scancode);
    const bool has_shift = (key.mod & KMOD_SHIFT) != 0;
    // A non-Latin layout, such as Russian, has its shortcuts at the US positions.
    const bool uses_key_code = is_chord && key.sym > 0 && key.sym < SDLK_DELETE;
    const SDL_Scancode target_scancode =
        uses_key_code ? SDL_GetScancodeFromName(SDL_GetKeyName(key.sym)) : key.scancode;
    for (const Binding& binding : get_bindings()) {
        const bool needs_shift = binding.keys.find("+Shift") != std::string_view::npos;
        if (binding.is_chord != is_chord || (is_chord && needs_shift != has_shift)) continue;
        for (const auto& [scancode, effect] : binding.scancodes) {
            if (scancode == target_scancode) return effect;
        }
    }
    return std::nullopt;
}

std::optional<Effect> find_effect(SDL_GameControllerButton button) {
    for (const Binding& binding : get_bindings()) {
        if (binding.button == button && !binding.scancodes.empty())
            return binding.scancodes.front().second;
    }
    return std::nullopt;
}

}  // namespace flingwalk
