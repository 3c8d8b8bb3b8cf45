#include "ui/buttons.h"

#include <fmt/format.h>

#include "io/format/builtin.h"
#include "io/paths.h"
#include "ui/confirmations.h"
#include "ui/share_dialog.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

void draw_undo_button(AppState& app_state, int remaining_count) {
    if (draw_button("Undo", remaining_count, is_touch() ? "" : "Ctrl+Z",
                    get_button_style(app_state.can_undo())))
        app_state.undo();
}

void draw_redo_button(AppState& app_state, int remaining_count) {
    if (draw_button("Redo", remaining_count, is_touch() ? "" : "Ctrl+Shift+Z",
                    get_button_style(app_state.can_redo())))
        app_state.redo();
}

void draw_reset_button(AppState& app_state) {
    if (draw_sized_button("Reset view", em(5),
                          "Puts the camera and the character back at the start. The values stay.",
                          get_button_style(app_state.accepts_input())))
        app_state.send(Reset{});
    ImGui::SameLine();
}

void draw_tour_button(const PanelContext& context, int remaining_count) {
    AppState& app_state = context.app_state;
    // The pointer stays on the button, where its tooltip would cover the tour.
    const char* help =
        "Watch what the values do, and why the original scripts feel wrong. Your values are not "
        "changed.";
    if (draw_button("Tour", remaining_count, app_state.accepts_input() ? help : "",
                    ButtonStyle::primary))
        confirm_closing_preview(app_state, context.confirm_dialog, "Start the tour",
                                [&app_state] { app_state.play(load_builtin_tour()); });
}

void draw_share_button(const PanelContext& context, int remaining_count) {
    if (draw_button("Share", remaining_count, "Copies a link to what is on screen."))
        context.share_dialog.open(context);
}

void draw_open_button(const PanelContext& context, const char* label, int remaining_count,
                      std::string_view help) {
    if (!draw_button(label, remaining_count, help)) return;
    if (context.host.pick_file) return context.host.pick_file();
    const std::vector<std::string> files =
        context.app_state.get_user_project().unity_import.list_files();
    context.file_dialog.open(files.empty() ? to_path(context.preferences.unity_directory)
                                           : to_path(files.front()).parent_path());
}

void draw_copy_result_button(const PanelContext& context, int remaining_count) {
    const std::optional<TestResult>& result = context.app_state.get_last_result();
    if (draw_button("Copy result", remaining_count,
                    "Copies the last result, with a link to its values.",
                    get_button_style(result.has_value())) &&
        result)
        context.share_dialog.open_single(context, result->to_link_content());
}

void draw_compare_button(AppState& app_state, int remaining_count) {
    const bool is_on = app_state.get_baseline().has_value();
    const char* help =
        is_on ? "Ends the comparison, and keeps the current values."
              : "Keeps these values as the baseline. A blue ghost then runs under them on "
                "the same input, while you change yours.";
    if (draw_button("Compare", remaining_count, help, select_if(is_on)))
        app_state.commit_edit(
            make_baseline_patch(is_on ? std::nullopt : std::optional(app_state.get_params())));
}

void draw_baseline_preview_button(const PanelContext& context, const char* label,
                                  int remaining_count) {
    AppState& app_state = context.app_state;
    const std::string help =
        "Lets you drive under the baseline's values, and changes none of yours." +
        (is_touch() ? "" : fmt::format(" So does {}.", context.keys.baseline_preview));
    if (draw_button(label, remaining_count, help, select_if(app_state.is_showing_baseline())))
        app_state.toggle_baseline_preview();
}

void draw_revert_button(AppState& app_state, int remaining_count) {
    const std::optional<Params> baseline = app_state.get_baseline();
    if (draw_button("Revert to baseline", remaining_count,
                    "Replaces your values with the baseline's. Undo brings them back.",
                    get_button_style(baseline && baseline != app_state.get_params())))
        app_state.revert_to_baseline();
}

void copy_to_clipboard(const PanelContext& context, const std::string& text,
                       const std::string& confirmation) {
    context.host.copy(text, [&app_state = context.app_state, confirmation](bool is_copied) {
        is_copied ? app_state.messages.confirm(confirmation)
                  : app_state.messages.show_error(
                        "Cannot copy: the system denied access to the clipboard.");
    });
}

}  // namespace flingwalk
