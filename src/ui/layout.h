// Divides the window between the scene and the panels. All lengths are points.
#pragma once

#include <optional>

#include "motion/math.h"

namespace flingwalk {

/// Only `--size` and a browser can make a smaller window.
inline constexpr glm::ivec2 min_window_size{640, 480};

enum class PanelMode {
    full,     ///< At the side of a large window.
    bar,      ///< Along the bottom of a small one.
    raised,   ///< That bar, expanded to the full panel.
    ab_test,  ///< Only the text and buttons of an A/B test, beside the scene or below it.
};

/// The on-screen stick and jump button.
struct TouchControls {
    Vec2 stick;
    Vec2 jump;
    double radius;  ///< Of the stick.

    static constexpr double jump_radius_scale = 0.66;

    /// The y above which no touch reaches them.
    [[nodiscard]] double get_top() const { return stick.y - 1.2 * radius; }
};

struct Layout {
    Vec2 window_size;
    Vec2 viewport_size{1};  ///< The scene's, from the window's top left.
    Vec2 panel_corner{0};   ///< The panel fills the window from here.
    PanelMode panel_mode = PanelMode::full;
    int bar_rows = 1;
    std::optional<TouchControls> touch_controls;
    double scale = 1;
    double max_scale = 1;  ///< That fits this window.
};

struct LayoutOptions {
    double scale = 1;
    bool is_touch = false;
    bool is_raised = false;
    bool is_ab_test = false;
    bool has_slider_row = false;  ///< Above the rows of the bar.
};

[[nodiscard]] Layout compute_layout(Vec2 window_size, LayoutOptions options);

}  // namespace flingwalk
