// Opens what is dropped on the window, picked or pasted. An error becomes a message.
#pragma once

#include "tuning/import_batch.h"
#include "ui/main_window/ui.h"

namespace flingwalk {

/// Closes any dialog, and asks first if work would be lost. Throws as `open_batch` does.
void open_in_window(const ImportBatch& batch, AppState& app_state, Ui& ui);

/// A directory among `files` is removed, and becomes the export's target. Returns the message, or
/// empty.
[[nodiscard]] std::string extract_export_directory(std::vector<std::filesystem::path>& files,
                                                   Preferences& preferences);

/// Returns whether `text` parsed.
bool open_link(std::string_view text, AppState& app_state, Ui& ui);

}  // namespace flingwalk
