#include "app/window/commands.h"

#include <memory>

#include "app/window/file_opening.h"
#include "ui/confirmations.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

void execute_command(Command command, AppState& app_state, Ui& ui, GlWindow& window) {
    ui.slider_preview.dismiss();
    switch (command) {
        case Command::show_first: app_state.show_side(1); break;
        case Command::show_second: app_state.show_side(2); break;
        case Command::pick:
            run_and_report_errors(app_state,
                                  [&] { app_state.submit_answer(AppState::TestAnswer::pick); });
            break;
        case Command::switch_camera:
            app_state.commit_edit(make_camera_toggle_patch(app_state.get_params().camera.mode));
            break;
        case Command::preview_baseline: app_state.toggle_baseline_preview(); break;
        case Command::pause: app_state.toggle_pause(); break;
        case Command::step: app_state.step_once(); break;
        case Command::toggle_ui:
            ui.visibility =
                ui.visibility == UiVisibility::all ? UiVisibility::captions : UiVisibility::all;
            break;
        case Command::toggle_keys: ui.shows_all_keys = !ui.shows_all_keys; break;
        case Command::toggle_full_screen: window.toggle_full_screen(); break;
        case Command::next_chapter: app_state.skip_chapters(1); break;
        case Command::previous_chapter: app_state.skip_chapters(-1); break;
        case Command::undo: app_state.undo(); break;
        case Command::redo: app_state.redo(); break;
        case Command::paste:
            open_link(
                std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get(),
                app_state, ui);
            break;
        case Command::stop:
            if (ui.confirm_dialog.is_open()) return ui.confirm_dialog.cancel();
            if (ui.share_dialog.is_open()) return ui.share_dialog.close();
            if (ui.file_dialog.is_open()) return ui.file_dialog.close();
            app_state.messages = {};
            confirm_losing_picks(app_state, ui.confirm_dialog, "Stop",
                                 [&app_state] { app_state.stop(); });
            break;
    }
}

}  // namespace flingwalk
