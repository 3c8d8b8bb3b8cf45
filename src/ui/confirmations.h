// Asks before a command loses work that Undo cannot bring back, or values that are not applied.
#pragma once

#include "tuning/document_import.h"
#include "ui/widgets/confirm_dialog.h"

namespace flingwalk {

/// Calls `on_confirm` at once, or after a confirmation if picks would be lost. `verb` names the
/// action, such as "Stop".
void confirm_losing_picks(const AppState& app_state, ConfirmDialog& confirm_dialog,
                          std::string_view verb, const std::function<void()>& on_confirm);

/// The same, for a command that also closes the preview and so would lose its edits.
void confirm_closing_preview(const AppState& app_state, ConfirmDialog& confirm_dialog,
                             std::string_view verb, const std::function<void()>& on_confirm);

/// Calls `open_batch`, at once or after a confirmation.
void confirm_and_open(AppState& app_state, ConfirmDialog& confirm_dialog, const ImportBatch& batch);

}  // namespace flingwalk
