// The two main sliders, and the charts that explain their values.
#pragma once

#include "ui/panel_context.h"

namespace flingwalk {

/// Each previews its effect in the scene while it is held.
void draw_glide_slider(const PanelContext& context);
void draw_turn_slider(const PanelContext& context);

/// The wide slider, between a button that selects a main parameter and a reset button. It leaves
/// `reserved_width` on its line.
void draw_wide_slider_row(const PanelContext& context, float reserved_width);

/// A chart, and its editable metric.
void draw_glide_details(const PanelContext& context);
void draw_turn_details(const PanelContext& context);

}  // namespace flingwalk
