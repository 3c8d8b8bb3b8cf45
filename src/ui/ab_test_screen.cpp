#include "ui/ab_test_screen.h"

#include <algorithm>

#include <fmt/format.h>

#include "io/text.h"
#include "tuning/patches/change_summary.h"
#include "ui/buttons.h"
#include "ui/confirmations.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

std::string describe_next_step(const AbTestSession& ab_test) {
    if (ab_test.can_pick())
        return fmt::format("Show the one that feels better, and press Pick{}.",
                           is_touch() ? "" : " or Enter");
    if (ab_test.has_tried(ab_test.get_side_number()))
        return fmt::format("Now press {}, and do the same.", 3 - ab_test.get_side_number());
    return "Try both 1 and 2. They are shuffled in each round.";
}

float get_answers_bottom() {
    return std::min(ImGui::GetWindowHeight(), em(23)) - em(0.4);
}

/// Returns whether the test is still running.
bool draw_result(const PanelContext& context, const AbTestSession& ab_test) {
    AppState& app_state = context.app_state;
    const TuningPatch patch = app_state.get_keep_patch();
    draw_copy_result_button(context, 3);
    const bool is_accepted = draw_button(
        "Use result", 2, "",
        ab_test.is_significant() ? ButtonStyle::primary : get_button_style(!patch.is_empty()));
    const bool is_declined = draw_button("Keep mine", 1);
    const std::string losses =
        describe_overwritten_values(app_state.get_user_project(), patch, "Use result");
    const double losses_height = losses.empty() ? 0 : get_wrapped_text_height(losses);
    draw_verdict(context, ab_test.get_verdict(),
                 get_answers_bottom() - ImGui::GetFrameHeightWithSpacing() - losses_height -
                     ImGui::GetCursorPosY() - em(0.7));
    if (!losses.empty()) draw_wrapped_text(losses, palette::warning);

    if (is_accepted) app_state.keep_values();
    if (is_declined)
        confirm_closing_preview(app_state, context.confirm_dialog, "Go back",
                                [&app_state] { app_state.return_to_user_project(); });
    return !is_accepted && !is_declined;
}

bool draw_round(const PanelContext& context, const AbTestSession& ab_test) {
    AppState& app_state = context.app_state;
    const bool is_stopped = draw_sized_button("Stop", em(4));
    ImGui::SameLine();
    draw_text(fmt::format("{}: round {} of {}", ab_test.is_search() ? "Find by feel" : "Blind test",
                          ab_test.get_pick_count() + 1, ab_test.get_round_count()));
    if (ab_test.get_task().needs_both_cameras()) {
        align_right(em(4));
        if (draw_sized_button("Camera", em(4), "The sides differ under both cameras."))
            app_state.commit_edit(make_camera_toggle_patch(app_state.get_params().camera.mode));
    }
    std::string task = ab_test.get_instructions(is_touch());
    if (const std::size_t offset = task.find("WASD"); offset != std::string::npos)
        task.replace(offset, 4, context.keys.walk);
    draw_wrapped_text(task, palette::live);
    draw_wrapped_text(describe_next_step(ab_test));

    if (is_stopped)
        confirm_losing_picks(app_state, context.confirm_dialog, "Stop",
                             [&app_state] { app_state.stop(); });
    return !is_stopped || context.confirm_dialog.is_open();
}

void draw_answers(AppState& app_state, const AbTestSession& ab_test) {
    const float row_height = ImGui::GetFrameHeightWithSpacing();
    const float bottom = get_answers_bottom();
    if (ab_test.is_over()) {
        ImGui::SetCursorPosY(std::max(bottom - row_height, ImGui::GetCursorPosY()));
        if (draw_sized_button("Undo pick", get_item_width(3), "Undoes the last pick."))
            app_state.submit_answer(AppState::TestAnswer::undo);
        return;
    }
    ImGui::SetCursorPosY(bottom - 2 * row_height);
    if (draw_button("Undo pick", 2, "Undoes the last pick.",
                    get_button_style(ab_test.get_pick_count() > 0)))
        app_state.submit_answer(AppState::TestAnswer::undo);
    if (draw_button("About the same", 1, "", get_button_style(ab_test.can_pick())))
        app_state.submit_answer(AppState::TestAnswer::tie);
    if (draw_button("1", 3, "", select_if(ab_test.get_side_number() == 1))) app_state.show_side(1);
    if (draw_button("2", 2, "", select_if(ab_test.get_side_number() == 2))) app_state.show_side(2);
    if (draw_button("Pick", 1, "",
                    ab_test.can_pick() ? ButtonStyle::primary : ButtonStyle::disabled))
        app_state.submit_answer(AppState::TestAnswer::pick);
}

}  // namespace

void draw_verdict(const PanelContext& context, const std::string& verdict, double max_height) {
    context.theme.require_glyphs(verdict);
    draw_scrolling_text("Verdict", verdict, max_height);
}

void draw_ab_test_screen(const PanelContext& context, const AbTestSession& ab_test) {
    const bool is_running =
        ab_test.is_over() ? draw_result(context, ab_test) : draw_round(context, ab_test);
    if (is_running)
        run_and_report_errors(context.app_state, [&] { draw_answers(context.app_state, ab_test); });
}

}  // namespace flingwalk
