// The height of a camera's target above the feet of the character that carries it.
#pragma once

#include <optional>

#include "io/unity/component_finder.h"

namespace flingwalk {

struct TargetHeight {
    double height;   ///< m
    ObjectRef body;  ///< The Transform that has the character's capsule.
};

/// Empty if `target` has no fixed position relative to a capsule. The player's camera target counts
/// as the player's, wherever it is.
[[nodiscard]] std::optional<TargetHeight> measure_target_height(
    const std::optional<ObjectRef>& target, const ComponentFinder& finder,
    const Hierarchy& hierarchy);

}  // namespace flingwalk
