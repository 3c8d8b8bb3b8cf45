#include <fmt/format.h>

#include "tuning/metrics/equivalents.h"
#include "ui/buttons.h"
#include "ui/tabs/tabs.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

void draw_find_button(AppState& app_state, const ParamInfo& info, const char* label) {
    if (draw_button(label, 1, "Finds your value in twelve rounds of: one, or two?"))
        app_state.start_search(info);
    register_item(fmt::format("Find {}", info.key));
}

void draw_tests_section(const PanelContext& context) {
    AppState& app_state = context.app_state;
    if (draw_button("Blind test", 1,
                    "Pick between the baseline and your values six times, without knowing which is "
                    "which."))
        app_state.start_blind_test();
    draw_find_button(app_state, get_glide_param(app_state.get_params()), "Find the glide by feel");
    draw_find_button(app_state, get_param("move.rotation_smooth_time"), "Find the turn by feel");
    if (const auto& result = app_state.get_last_result()) {
        draw_wrapped_text(result->verdict);
        draw_copy_result_button(context, 1);
    }
}

/// Two sections have a Save button, so each needs its own id.
template <class Draw>
void draw_closed_section(const char* title, Draw draw) {
    if (!draw_section_header(title, false)) return;
    const IdScope id(title);
    draw();
}

}  // namespace

void ToolsTab::draw(const PanelContext& context, std::string_view event_time_source) {
    draw_closed_section("Recordings", [&] { draw_recordings_section(context, recordings_); });
    draw_closed_section("Saved presets", [&] { presets_.draw(context); });
    draw_closed_section("Blind test and Find by feel", [&] { draw_tests_section(context); });
    draw_closed_section("Display", [&] { draw_display_section(context, event_time_source); });
    draw_closed_section("All parameters",
                        [&] { draw_parameters_section(context.app_state, search_); });
}

}  // namespace flingwalk
