#pragma once

#include "sim/snapshot.h"
#include "ui/widgets/theme.h"

namespace flingwalk {

/// Draws the label on top of each box that is near the character or the pointer, unless it is
/// occluded or too small.
void draw_box_labels(const Scene& scene, const Snapshot& snapshot, Theme& theme);

}  // namespace flingwalk
