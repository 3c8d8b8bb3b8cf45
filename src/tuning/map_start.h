// The initial state for a map whose bounds may not contain the town.
#pragma once

#include <span>

#include "io/recording.h"
#include "sim/camera/bounds.h"

namespace flingwalk {

/// Whether no solid box has its center inside `bounds`.
[[nodiscard]] bool are_all_boxes_outside(const Bounds& bounds, std::span<const Box> boxes);

/// Moves `start` if its character is outside the bounds: to their center if they contain no box, or
/// else to the origin if they contain that.
[[nodiscard]] InitialState move_start_into_bounds(InitialState start, const PanParams& pan,
                                                  std::span<const Box> boxes);

/// A recording with no events: the default start under `project`, and the town unless it has a map.
[[nodiscard]] Recording make_default_recording(const Project& project);

/// An imported shoulder camera starts level, as Starter Assets' script does. With no imported
/// camera, the zoom grows with a large character.
[[nodiscard]] Viewpoint fit_view_to_import(Viewpoint view, const Project& project);

}  // namespace flingwalk
