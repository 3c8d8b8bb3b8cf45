// State that all widgets share. Like Dear ImGui's own state, it is reached through its context.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "ui/widgets/host.h"
#include "ui/widgets/slider_binding.h"
#include "ui/widgets/touch_mouse.h"

namespace flingwalk {

/// A drawn widget's name and rectangle, in window points.
struct Widget {
    std::string name;
    Vec2 min;
    Vec2 max;

    [[nodiscard]] Vec2 get_center() const { return (min + max) / 2.0; }
    [[nodiscard]] bool contains(Vec2 point) const { return Rect{min, max}.contains(point); }
};

/// A number that is being typed.
struct TextEdit {
    std::string initial_text;
    std::string text;
};

/// Of the slider that is held.
struct SliderDrag {
    double offset = 0;  ///< Points from its handle to the pointer.
    double pointer_x = 0;
};

struct WidgetState {
    bool is_touch = false;  ///< The last input was a finger instead of a mouse.
    TouchMouse touch_mouse;
    SliderDrag slider_drag;
    SliderBindingFactory
        wide_binding;  ///< What the wide slider sets. If empty, the glide's parameter.
    bool was_wide_binding_used = false;  ///< By the chosen models, when it was last drawn.
    bool was_row_tapped = false;         ///< In this frame.
    Host host;
    std::vector<Widget> drawn;  ///< Those of the last frame whose center is visible.
    /// Minimum and maximum, by title.
    std::map<std::string, std::pair<Vec2, Vec2>> chart_scales;
    std::map<ImGuiID, TextEdit> text_edits;
    std::map<ImGuiID, TypedText> host_results;  ///< Since the last frame.

    [[nodiscard]] const Widget* find(std::string_view name) const {
        const auto found = std::ranges::find(drawn, name, &Widget::name);
        return found == drawn.end() ? nullptr : &*found;
    }
};

[[nodiscard]] inline WidgetState& get_widget_state() {
    return *static_cast<WidgetState*>(ImGui::GetIO().UserData);
}

}  // namespace flingwalk
