// Buttons that several parts of the panel use. Each is one of `remaining_count` on its line.
#pragma once

#include "ui/panel_context.h"

namespace flingwalk {

void draw_undo_button(AppState& app_state, int remaining_count);
void draw_redo_button(AppState& app_state, int remaining_count);
/// It has a fixed width, and its line continues.
void draw_reset_button(AppState& app_state);
void draw_tour_button(const PanelContext& context, int remaining_count);
void draw_share_button(const PanelContext& context, int remaining_count);
/// Picks a file, and opens it as a drop does.
void draw_open_button(const PanelContext& context, const char* label, int remaining_count,
                      std::string_view help);
void draw_copy_result_button(const PanelContext& context, int remaining_count);

/// Starts and ends a comparison.
void draw_compare_button(AppState& app_state, int remaining_count);
void draw_baseline_preview_button(const PanelContext& context, const char* label,
                                  int remaining_count);
void draw_revert_button(AppState& app_state, int remaining_count);

/// Shows `confirmation`, or an error, once the system has answered.
void copy_to_clipboard(const PanelContext& context, const std::string& text,
                       const std::string& confirmation);

}  // namespace flingwalk
