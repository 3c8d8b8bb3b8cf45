#include "app/window/file_opening.h"

#include <algorithm>

#include "io/paths.h"
#include "io/text.h"
#include "ui/confirmations.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

void open_in_window(const ImportBatch& batch, AppState& app_state, Ui& ui) {
    if (!batch.items.empty()) {
        // An open dialog refers to the previous values.
        ui.confirm_dialog.cancel();
        ui.share_dialog.close();
        ui.file_dialog.close();
    }
    confirm_and_open(app_state, ui.confirm_dialog, batch);
}

std::string extract_export_directory(std::vector<std::filesystem::path>& files,
                                     Preferences& preferences) {
    const auto directory = std::ranges::find_if(files, [](const std::filesystem::path& file) {
        std::error_code ignored_error;
        return std::filesystem::is_directory(file, ignored_error);
    });
    if (directory == files.end()) return {};
    preferences.unity_directory = to_utf8(*directory);
    files.erase(directory);
    std::string notice = "The Unity package will be written to " + preferences.unity_directory;
    if (!is_utf8(notice)) notice += "\nIts name is not UTF-8, so it will not be remembered.";
    return notice;
}

bool open_link(std::string_view text, AppState& app_state, Ui& ui) {
    bool was_read = false;
    run_and_report_errors(app_state, [&] {
        open_in_window(make_batch(to_document(parse_link(text))), app_state, ui);
        was_read = true;
    });
    return was_read;
}

}  // namespace flingwalk
