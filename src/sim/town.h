// Generates the town around the obstacle course from a character grid.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/collision/box.h"

namespace flingwalk {

/// `layout` is a square character grid with north at the top, centered on the origin. Each
/// character is a block:
///
///     h houses   H apartments   T towers   p park   ~ water   . open ground
///
/// Streets run between the blocks, and the sea surrounds them. Nothing is built over an existing
/// box. Buildings get lower towards the origin, where the first flings end,
/// and the lawns in `boxes` get small trees.
void add_town(std::vector<Box>& boxes, std::string_view layout);

/// The roof color, if `box` is a building. It is derived from the wall color, so the town in a
/// stored recording has roofs too.
[[nodiscard]] std::optional<std::uint32_t> get_roof_color(const Box& box);

}  // namespace flingwalk
