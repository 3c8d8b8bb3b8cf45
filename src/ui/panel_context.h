#pragma once

#include "tuning/app_state.h"
#include "ui/file_dialog.h"
#include "ui/layout.h"
#include "ui/overlay.h"
#include "ui/slider_preview.h"
#include "ui/widgets/confirm_dialog.h"
#include "ui/widgets/host.h"
#include "ui/widgets/theme.h"

namespace flingwalk {

class ShareDialog;

/// The state that the parts of the panel use.
struct PanelContext {
    AppState& app_state;
    Preferences& preferences;
    Theme& theme;
    ConfirmDialog& confirm_dialog;
    ShareDialog& share_dialog;
    FileDialog& file_dialog;
    SliderPreview& slider_preview;
    const Host& host;
    const Layout& layout;
    const KeyLabels& keys;
    const Snapshot& snapshot;  ///< What is drawn in this frame.
};

}  // namespace flingwalk
