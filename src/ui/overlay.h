// Overlays on the scene that receive no clicks.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/presentation_event.h"
#include "sim/snapshot.h"
#include "ui/layout.h"
#include "ui/widgets/touch_mouse.h"

namespace flingwalk {

struct LegendEntry {
    std::string keys;
    std::string_view action;
    bool can_fade = true;
};

/// The controls, labeled as on the user's keyboard layout.
struct KeyLabels {
    std::vector<LegendEntry> legend;
    std::string focus;
    std::string pause;
    std::string step;
    std::string baseline_preview;
    std::string walk = "WASD";
};

/// Along the bottom of the scene. Entries fade near the character's feet. Returns its top y.
double draw_legend(std::span<const LegendEntry> legend, const Snapshot& snapshot);

void draw_touch_controls(const TouchControls& touch_controls, const InputState& input_state);

/// In the center of the viewport. Its bar sweeps, since the duration is unknown.
void draw_progress_indicator(const char* text, Vec2 viewport_size);

/// A recording's caption, at the bottom of `viewport_size`.
void draw_caption(const CaptionText& caption, Vec2 viewport_size);

/// Marks where a recording's pointer is pressed.
void draw_playback_pointer(const Snapshot& snapshot);

/// If `target` is off screen, draws an arrow with `text` at the viewport's edge, between `top` and
/// `bottom`. It avoids the `other` arrow. Returns the rectangle that it covers.
[[nodiscard]] std::optional<Rect> draw_offscreen_arrow(
    const View& view, Vec3 target, std::string_view text, double top, double bottom,
    const std::optional<Rect>& other = std::nullopt);

}  // namespace flingwalk
