#include <fmt/format.h>

#include "io/errors.h"
#include "ui/tabs/sections.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

namespace {

/// Always one line, so that the list below does not move.
void draw_selected_row(const RecordingLibrary& recordings) {
    ImGui::AlignTextToFramePadding();
    if (recordings.get_selected() == nullptr) return draw_text("No recording is selected.");
    draw_text(fmt::format("Selected, {:.1f} s:", to_seconds(recordings.get_selected()->duration)));
    ImGui::SameLine(0, 0);
    ImGui::Dummy({get_item_width(1), ImGui::GetFrameHeight()});
    draw_item_label(recordings.get_selected_name().empty() ? "not saved"
                                                           : recordings.get_selected_name());
}

}  // namespace

void draw_recordings_section(const PanelContext& context, SavedList& saved_list) {
    AppState& app_state = context.app_state;
    RecordingLibrary& recordings = app_state.recordings;
    const bool is_busy = !app_state.accepts_input() || app_state.is_recording();

    if (draw_button("Record", 4,
                    "Records your input from here on, with the values and the baseline.",
                    get_button_style(!is_busy)))
        app_state.start_recording();
    if (draw_button("Play", 3, "Plays the selected recording, with its own values.",
                    get_button_style(!is_busy && recordings.get_selected() != nullptr)))
        app_state.play(*recordings.get_selected());
    if (draw_button("Stop", 2, "", get_button_style(is_busy))) app_state.stop();
    if (draw_button(
            "Loop", 1,
            "Repeats the recording. Move a slider meanwhile to see the same gesture under another "
            "value.",
            select_if(app_state.is_looping)))
        app_state.is_looping = !app_state.is_looping;

    if (!app_state.is_recording()) recordings.deselect_if_deleted();
    draw_selected_row(recordings);

    saved_list.draw_save_field(
        context, "Recording name", recordings.get_file_store(),
        [&app_state](const std::string& name) {
            if (app_state.recordings.get_selected() == nullptr || app_state.is_recording())
                throw InputError(
                    "No recording to save. Record and stop one first, or choose one in the list.");
            app_state.recordings.save_as(name);
        });
    SavedList::draw_list(context, recordings.get_file_store(), recordings.get_selected_name(),
                         [&](const std::string& name) {
                             app_state.stop();
                             recordings.select_saved(name);
                             app_state.play(*recordings.get_selected());
                         });
}

}  // namespace flingwalk
