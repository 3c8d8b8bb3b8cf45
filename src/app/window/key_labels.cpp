#include "app/window/key_labels.h"

#include <algorithm>
#include <array>

#include "app/input/bindings.h"

namespace flingwalk {
namespace {

bool is_in_short_legend(const Binding& binding) {
    constexpr std::array<std::string_view, 7> keys{"Drag",  "Right-drag", "Wheel", "WASD",
                                                   "Space", "C",          "L"};
    return std::ranges::find(keys, binding.keys) != keys.end();
}

}  // namespace

KeyLabels make_key_labels(bool mouse_look, bool is_captured, bool shows_all) {
    KeyLabels labels{.focus = localize_key_names("F"),
                     .pause = localize_key_names("P"),
                     .step = localize_key_names("."),
                     .baseline_preview = localize_key_names("X"),
                     .walk = localize_key_names("WASD")};
    if (mouse_look)
        labels.legend.push_back(is_captured ? LegendEntry{"Esc", "free the mouse"}
                                            : LegendEntry{"Click", "look with the mouse"});
    for (const Binding& binding : get_bindings()) {
        if (!binding.legend_label.empty() && (shows_all || is_in_short_legend(binding)) &&
            !(mouse_look && (binding.keys == "Drag" || binding.keys == "Right-drag")))
            labels.legend.push_back(
                {localize_key_names(binding.keys), binding.legend_label, binding.keys != "WASD"});
    }
    return labels;
}

}  // namespace flingwalk
