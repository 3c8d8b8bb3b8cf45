#include "ui/activity_views.h"

#include <fmt/format.h>

#include "ui/ab_test_screen.h"
#include "ui/playback_controls.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

/// The next item continues on the same line.
void draw_state_label(std::string_view text) {
    ImGui::AlignTextToFramePadding();
    draw_text(text);
    ImGui::SameLine(em(8));
}

void draw_clock_rows(const PanelContext& context) {
    AppState& app_state = context.app_state;
    if (app_state.is_recording()) {
        draw_state_label(
            fmt::format("Recording {:.1f} s", to_seconds(app_state.get_simulation().get_time())));
        if (draw_button("Stop", 1)) app_state.stop();
        if (app_state.get_simulation().get_scene()->map_image)
            draw_wrapped_text("The recording will not carry your map image.");
    }
    if (app_state.clock.is_paused) {
        draw_state_label("Paused");
        if (draw_button("Resume", 2, is_touch() ? "" : context.keys.pause))
            app_state.toggle_pause();
        if (draw_button("Step", 1, is_touch() ? "" : context.keys.step)) app_state.step_once();
    }
}

ActivityViews get_activity_views(const AppState& app_state, const Live& /*live*/) {
    return {.status =
                app_state.is_recording() || app_state.clock.is_paused ? draw_clock_rows : nullptr};
}

ActivityViews get_activity_views(const AppState& /*app_state*/, const Playback& playback) {
    return {
        .overlay = [&](const PanelContext& context) { draw_playback_overlay(context, playback); },
        .status =
            [&](const PanelContext& context) { draw_playback_controls(context, playback, 0); },
        .bar = [&](const PanelContext& context) { draw_playback_controls(context, playback, 1); },
        .has_slider_row = !playback.get_recording().is_demo(),
        .get_shared_recording = [&] { return playback.make_overridden_recording(); }};
}

ActivityViews get_activity_views(const AppState& app_state, const AbTestSession& ab_test) {
    return {.panel = [&](const PanelContext& context) { draw_ab_test_screen(context, ab_test); },
            .status = app_state.clock.is_paused ? draw_clock_rows : nullptr};
}

}  // namespace

ActivityViews get_activity_views(const AppState& app_state) {
    return std::visit([&](const auto& activity) { return get_activity_views(app_state, activity); },
                      app_state.get_activity());
}

}  // namespace flingwalk
