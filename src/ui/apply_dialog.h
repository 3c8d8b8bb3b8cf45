#pragma once

#include "ui/panel_context.h"

namespace flingwalk {

/// Shows the changes and their files, and applies them after a confirmation. In a browser it
/// downloads the updated files instead. Throws `InputError` for a conflict or an unreadable file.
void confirm_and_apply(AppState& app_state, ConfirmDialog& confirm_dialog, const Host& host);

}  // namespace flingwalk
