#include "ui/playback_controls.h"

#include <algorithm>

#include <fmt/format.h>

#include "ui/buttons.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

/// Leaves `reserved_width` at the right of its line.
void draw_playback_progress(const PanelContext& context, const Playback& playback,
                            float reserved_width) {
    const Micros time = playback.get_recorded_simulation().get_time();
    const std::vector<Chapter>& chapters = playback.get_chapters();
    std::vector<std::string> titles;
    std::string current_title = "Chapters";
    for (const Chapter& chapter : chapters) {
        context.theme.require_glyphs(titles.emplace_back(chapter.title));
        if (chapter.start <= time) current_title = chapter.title;
    }
    if (!chapters.empty()) {
        ImGui::SetNextItemWidth(em(8.5));
        if (const auto picked = draw_dropdown("Chapter", current_title, titles))
            context.app_state.seek(chapters[*picked].start);
        ImGui::SameLine();
    }

    const double duration_s = std::max(to_seconds(playback.get_recording().duration), 1e-3);
    ImGui::SetNextItemWidth(-std::max(reserved_width, 1.0F));
    if (const auto fraction = draw_slider("Progress", to_seconds(time) / duration_s,
                                          fmt::format("{:.1f} s", to_seconds(time))))
        context.app_state.seek(to_micros(*fraction * duration_s));
}

}  // namespace

void draw_playback_controls(const PanelContext& context, const Playback& playback,
                            int other_button_count) {
    AppState& app_state = context.app_state;
    const bool is_one_row =
        context.layout.panel_mode == PanelMode::bar && context.layout.bar_rows == 1;
    draw_playback_progress(context, playback, is_one_row ? em(21) : 0);
    if (is_one_row) ImGui::SameLine();
    if (!playback.get_chapters().empty() &&
        draw_button(
            "Wait", other_button_count + 4,
            fmt::format("Waits at the end of each chapter, so that you can fling or walk under "
                        "its values. {} goes on.",
                        is_touch() ? "Resume" : context.keys.pause),
            select_if(app_state.waits_after_chapters)))
        app_state.waits_after_chapters = !app_state.waits_after_chapters;
    if (draw_button(app_state.clock.is_paused || playback.accepts_input() ? "Resume" : "Pause",
                    other_button_count + 3))
        app_state.toggle_pause();
    if (draw_button("Stop", other_button_count + 2)) app_state.stop();
    draw_share_button(context, other_button_count + 1);
}

void draw_playback_overlay(const PanelContext& context, const Playback& playback) {
    const Layout& layout = context.layout;
    CaptionText caption = playback.get_recorded_simulation().get_caption();
    // The key also works while the panels are hidden.
    if (playback.accepts_input())
        caption.body += fmt::format("\nTry it yourself, then press {}.",
                                    is_touch() ? "Resume" : context.keys.pause);
    context.theme.require_glyphs(caption.body + caption.buggy_code + caption.fixed_code);
    if (!playback.accepts_input()) draw_playback_pointer(context.snapshot);
    // Above a raised panel it would hide the little that remains of the scene.
    const bool is_cramped = layout.panel_mode == PanelMode::raised && layout.panel_corner.x == 0;
    const double bottom =
        layout.touch_controls ? layout.touch_controls->get_top() : layout.viewport_size.y;
    if (!is_cramped) draw_caption(caption, {layout.viewport_size.x, bottom});
}

}  // namespace flingwalk
