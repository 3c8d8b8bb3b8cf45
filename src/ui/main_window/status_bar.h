// The bar at the top of the scene: a link's buttons, playback controls, the pause, and messages.
#pragma once

#include "ui/panel_context.h"

namespace flingwalk {

[[nodiscard]] bool has_buttons(const Messages& messages);
[[nodiscard]] bool has_status(const PanelContext& context);

/// Fills the current window.
void draw_status(const PanelContext& context);

}  // namespace flingwalk
