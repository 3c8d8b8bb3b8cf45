// The playback controls: over the scene in a large window, and in the bar of a small one.
#pragma once

#include "ui/panel_context.h"

namespace flingwalk {

/// The chapters, the progress bar and the buttons. `other_button_count` more buttons follow on
/// their line.
void draw_playback_controls(const PanelContext& context, const Playback& playback,
                            int other_button_count);

/// The recording's caption and pointer.
void draw_playback_overlay(const PanelContext& context, const Playback& playback);

}  // namespace flingwalk
