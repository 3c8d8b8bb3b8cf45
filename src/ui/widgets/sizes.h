// The sizes that the theme and the layout share, in points.
#pragma once

namespace flingwalk {

/// The height of the font at a scale of 1, which all sizes follow.
inline constexpr double font_points = 16;

/// The height of a button at a scale of 1.
[[nodiscard]] constexpr double get_row_height(bool is_touch) {
    return is_touch ? 44 : 22;
}

}  // namespace flingwalk
