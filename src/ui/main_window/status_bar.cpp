#include "ui/main_window/status_bar.h"

#include <algorithm>

#include <fmt/format.h>

#include "io/text.h"
#include "tuning/patches/change_summary.h"
#include "ui/ab_test_screen.h"
#include "ui/activity_views.h"
#include "ui/buttons.h"
#include "ui/confirmations.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

namespace {

/// One of the user's recordings needs a Keep button only if its values differ from theirs.
bool has_keep_row(const PanelContext& context) {
    const AppState& app_state = context.app_state;
    if (context.layout.panel_mode == PanelMode::ab_test)
        return false;  // That screen has the result.
    const TuningPatch patch = app_state.get_keep_patch();
    return app_state.get_preview() != nullptr ||
           (!patch.is_empty() &&
            apply_patch(app_state.get_user_project(), patch) != app_state.get_user_project());
}

/// As after a reload of the web page while the result was on screen.
bool is_previewing_last_result(const AppState& app_state) {
    return app_state.get_preview() != nullptr && app_state.get_last_result() &&
           app_state.get_preview()->recording.has_keep_list &&
           app_state.get_preview()->recording.params ==
               app_state.get_last_result()->recording.params;
}

/// The only UI that keeps the values of a link or a recording.
void draw_keep_row(const PanelContext& context) {
    AppState& app_state = context.app_state;
    const TuningPatch patch = app_state.get_keep_patch();
    const bool is_preview = app_state.get_preview() != nullptr;
    const bool is_recording =
        !is_preview || !app_state.accepts_input() || !app_state.get_preview()->recording.is_empty();
    const int button_count = patch.is_empty() ? 2 : 3;
    const bool should_play = is_preview && is_recording && app_state.accepts_input() &&
                             draw_button("Play again", button_count);
    if (is_previewing_last_result(app_state)) draw_copy_result_button(context, button_count);

    const Project& user_project = app_state.get_user_project();
    const std::string changes =
        format_list(list_changes(user_project, apply_patch(user_project, patch), user_project),
                    max_listed_changes);
    const bool should_keep =
        !patch.is_empty() && draw_button("Keep values", is_preview ? 2 : 1,
                                         changes.empty() ? "" : "Changes " + changes + '.');
    const char* source = app_state.is_showing_link() ? "link" : is_recording ? "recording" : "file";
    const bool should_leave = is_preview && draw_button("Back to mine", 1);
    draw_wrapped_text(
        fmt::format("A {}'s values. {}", source,
                    is_preview ? "Yours are not changed." : "What you edit now is saved in yours."),
        palette::text);
    if (is_preview && !app_state.get_preview()->verdict.empty())
        draw_verdict(context, app_state.get_preview()->verdict, context.layout.viewport_size.y / 4);
    const std::string losses = describe_overwritten_values(user_project, patch, "Keep values");
    if (!losses.empty()) draw_wrapped_text(losses, palette::warning);

    if (should_play) app_state.play(app_state.get_preview()->recording);
    if (should_keep) app_state.keep_values();
    if (should_leave)
        confirm_closing_preview(app_state, context.confirm_dialog, "Go back",
                                [&app_state] { app_state.return_to_user_project(); });
}

void draw_baseline_preview_row(const PanelContext& context) {
    draw_wrapped_text(
        "You are driving under the baseline's values. The ghost has yours, which are not changed.",
        palette::baseline);
    register_item("Previewing the baseline");
    if (draw_button("Back to my values", 2, is_touch() ? "" : context.keys.baseline_preview))
        context.app_state.toggle_baseline_preview();
    draw_revert_button(context.app_state, 1);
}

/// In a small window, the bar may have the activity's controls, so that the scene stays clear.
ActivityViews::Draw get_activity_rows(const PanelContext& context) {
    const ActivityViews views = get_activity_views(context.app_state);
    return views.bar && context.layout.panel_mode == PanelMode::bar ? nullptr : views.status;
}

void draw_all_changes(const PanelContext& context, const std::vector<std::string>& changes) {
    const double total_height =
        static_cast<double>(changes.size()) * ImGui::GetTextLineHeightWithSpacing();
    ImGui::BeginChild(
        "Changes", to_imgui(Vec2{0, std::min(total_height, context.layout.viewport_size.y / 2)}));
    scroll_by_touch();
    for (const std::string& change : changes) {
        draw_wrapped_text(change);
        register_item(change);
    }
    ImGui::EndChild();
}

void draw_messages(const PanelContext& context) {
    Messages& messages = context.app_state.messages;
    std::string errors = messages.warning;
    errors += (errors.empty() || messages.error.empty() ? "" : "\n") + messages.error;
    if (const std::size_t offset = errors.find(context.host.hidden_directory);
        offset != std::string::npos)
        errors.erase(offset, context.host.hidden_directory.size());
    context.theme.require_glyphs(messages.confirmation + errors);

    if (!messages.confirmation.empty()) draw_wrapped_text(messages.confirmation, palette::text);
    if (!errors.empty()) draw_wrapped_text(errors, palette::warning);
    if (errors.empty() && !has_buttons(messages)) return;

    if (draw_sized_button("OK", em(3.5))) messages = {};
    if (!has_buttons(messages)) return;
    if (messages.shows_undo_button) {
        ImGui::SameLine();
        if (draw_sized_button("Undo", em(4))) context.app_state.undo();
        register_item("Undo that");
    }
    if (messages.has_unlisted_changes) {
        ImGui::SameLine();
        if (draw_sized_button("Show all", em(5), "", select_if(messages.shows_all_changes)))
            messages.shows_all_changes = !messages.shows_all_changes;
    }
    if (messages.shows_copy_result_button) {
        ImGui::SameLine();
        draw_copy_result_button(context, 1);
    }
    if (messages.shows_all_changes) draw_all_changes(context, messages.changes);
}

}  // namespace

bool has_buttons(const Messages& messages) {
    return !messages.confirmation.empty() &&
           (messages.shows_undo_button || messages.shows_copy_result_button ||
            messages.has_unlisted_changes);
}

bool has_status(const PanelContext& context) {
    const Messages& messages = context.app_state.messages;
    return !messages.warning.empty() || !messages.error.empty() || !messages.confirmation.empty() ||
           has_keep_row(context) || get_activity_rows(context) ||
           context.app_state.is_showing_baseline();
}

void draw_status(const PanelContext& context) {
    // Longer-lived rows are higher, so that no button moves when a row disappears.
    const bool is_preview = context.app_state.get_preview() != nullptr;
    if (is_preview && has_keep_row(context)) draw_keep_row(context);
    if (const auto draw = get_activity_rows(context)) draw(context);
    if (!is_preview && has_keep_row(context)) draw_keep_row(context);
    if (context.app_state.is_showing_baseline()) draw_baseline_preview_row(context);
    draw_messages(context);
}

}  // namespace flingwalk
