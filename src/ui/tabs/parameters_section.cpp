#include <fmt/format.h>

#include "io/name_matching.h"
#include "io/unity_fields.h"
#include "ui/tabs/sections.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

std::string get_search_text(const ParamInfo& info) {
    std::string text = fmt::format("{} {} {}", info.key, info.label, info.help);
    if (const UnityField* field = find_unity_field(info))
        text += fmt::format(" m_{} {}", field->name, field->label);
    return normalize_name(text);
}

}  // namespace

void draw_parameters_section(AppState& app_state, std::string& search) {
    ImGui::SetNextItemWidth(-em(4.4));
    draw_text_field("Search", search, 60);
    ImGui::SameLine();
    if (draw_button("Clear", 1, "", get_button_style(!search.empty()))) search.clear();

    const std::string query = normalize_name(search);
    std::string_view section;
    for (const ParamInfo& info : get_param_table()) {
        if (query.empty() && !info.is_used(app_state.get_params())) continue;
        if (!query.empty() && get_search_text(info).find(query) == std::string::npos) continue;
        if (std::exchange(section, info.get_section()) != info.get_section())
            draw_wrapped_text(section);
        draw_param_row(app_state, info);
    }
    if (section.empty()) draw_wrapped_text("No parameter matches.");
}

}  // namespace flingwalk
