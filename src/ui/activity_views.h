// What each activity draws. This is the only file in the UI that depends on the activity's type.
#pragma once

#include <functional>

#include "ui/panel_context.h"

namespace flingwalk {

/// A view is empty if the activity has none. Any view may end the activity, so get them again for
/// each.
struct ActivityViews {
    using Draw = std::function<void(const PanelContext&)>;

    Draw panel;    ///< Replaces the tabs.
    Draw overlay;  ///< Also while the panels are hidden.
    Draw status;   ///< Rows of the status bar.
    Draw bar;      ///< In a small window, replaces `status` and the whole bar except More.
    bool has_slider_row = false;                      ///< The wide slider stays, above `bar`.
    std::function<Recording()> get_shared_recording;  ///< The Share dialog's first choice.
};

[[nodiscard]] ActivityViews get_activity_views(const AppState& app_state);

}  // namespace flingwalk
