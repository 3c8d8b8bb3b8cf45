#include <fmt/format.h>

#include "ui/tabs/sections.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

/// A list of numbers to pick from, where 0 is automatic.
void draw_number_dropdown(const char* label, double& value, std::initializer_list<double> choices,
                          std::string_view unit) {
    const auto format_choice = [&](double number) {
        return number == 0 ? "auto" : fmt::format("{:g}{}", number, unit);
    };
    std::vector<std::string> names;
    for (const double choice : choices) names.push_back(format_choice(choice));
    draw_row_heading(label);
    if (const auto picked = draw_dropdown(label, format_choice(value), names))
        value = std::data(choices)[*picked];
}

}  // namespace

void draw_display_section(const PanelContext& context, std::string_view event_time_source) {
    AppState& app_state = context.app_state;
    Preferences& preferences = context.preferences;
    if (draw_button(app_state.clock.is_paused ? "Resume" : "Pause", 2)) app_state.toggle_pause();
    if (draw_button("Step", 1, "Run one tick.")) app_state.step_once();
    draw_number_dropdown("Slow motion", app_state.clock.time_scale, {1, 0.5, 0.25, 0.1}, "×");
    draw_param_row(app_state, get_param("loop.tick_rate"));
    draw_number_dropdown("Frame cap", preferences.frame_cap, {0, 10, 20, 30, 60, 120, 240}, " fps");
    draw_checkbox("Blend between ticks", app_state.is_interpolating,
                  "Switch it off at a low tick rate to see the fixed timestep.");

    ImGui::Separator();
    draw_checkbox("Landing ring", preferences.show_landing_marker);
    ImGui::SameLine(em(9.5));
    draw_checkbox("Facing ring", preferences.show_arrows);
    draw_checkbox("Trail", preferences.show_trail);
    ImGui::SameLine(em(9.5));
    draw_checkbox("Footprints", preferences.show_footprints);
    if (!is_touch()) draw_checkbox("Legend", preferences.show_legend);
    if (context.layout.max_scale > 1)
        draw_number_dropdown("Panel scale", preferences.ui_scale, {0, 1, 1.25, 1.5, 2, 3}, "×");
    draw_wrapped_text(fmt::format("Event times come from {}.", event_time_source));
}

}  // namespace flingwalk
