#include "ui/layout.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/sizes.h"

namespace flingwalk {

Layout compute_layout(Vec2 window_size, LayoutOptions options) {
    Layout layout{window_size};
    // Never so large that the panel is narrower than in the smallest window, or hides a slider.
    const Vec2 size_ratio = window_size / Vec2{min_window_size};
    layout.max_scale =
        std::max(std::floor(4 * std::min(size_ratio.x, 1.4 * size_ratio.y)) / 4, 1.0);
    layout.scale = std::clamp(options.scale, 0.5, layout.max_scale);

    const double font_height = font_points * layout.scale;
    const double row_height = (get_row_height(options.is_touch) + 5) * layout.scale;
    const double panel_width = std::round(21 * font_height);
    if (window_size.x < 2.5 * panel_width || window_size.y < 16 * row_height + font_height)
        layout.panel_mode = options.is_raised ? PanelMode::raised : PanelMode::bar;
    if (options.is_ab_test) layout.panel_mode = PanelMode::ab_test;

    layout.viewport_size = {window_size.x - panel_width, window_size.y};
    if (layout.panel_mode == PanelMode::bar) {
        layout.bar_rows = window_size.x < 44 * font_height ? 2 : 1;
        const double height =
            (layout.bar_rows + (options.has_slider_row ? 1 : 0)) * row_height + 15 * layout.scale;
        layout.viewport_size = {window_size.x, std::max(window_size.y - std::ceil(height), 1.0)};
    } else if (layout.panel_mode == PanelMode::ab_test && window_size.x < 1.8 * panel_width) {
        layout.viewport_size = {
            window_size.x,
            std::max(window_size.y - std::ceil(3 * row_height + 6.5 * font_height), 1.0)};
    } else if (layout.panel_mode == PanelMode::raised && window_size.x < 1.8 * panel_width) {
        layout.viewport_size = {window_size.x, std::ceil(0.35 * window_size.y)};
    }
    layout.panel_corner = layout.viewport_size.x == window_size.x ? Vec2{0, layout.viewport_size.y}
                                                                  : Vec2{layout.viewport_size.x, 0};

    const double radius = 3.2 * font_height;
    const double y = layout.viewport_size.y - radius - font_height;
    if (options.is_touch)
        layout.touch_controls = {{radius + font_height, y},
                                 {layout.viewport_size.x - radius - font_height / 2, y},
                                 radius};
    return layout;
}

}  // namespace flingwalk
