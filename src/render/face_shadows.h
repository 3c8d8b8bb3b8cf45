// Finds the faces of a box that may receive a shadow. On a software driver, shadow sampling
// dominates a box's cost, and few faces have a shadow. It saves 5% of a frame.
#pragma once

#include <span>

#include "render/box_instance.h"

namespace flingwalk {

/// Conservative: it omits only faces that `casters` cannot shadow. `sun` points towards the sun.
[[nodiscard]] FaceMask find_shadowed_faces(const BoxInstance& box,
                                           std::span<const BoxInstance> casters, glm::vec3 sun);

/// Stores in each box which faces the others may shadow, within the shadow map.
void update_shadowed_faces(std::span<BoxInstance> boxes, const FrameUniforms& frame);

/// A box that contains `caster` and the blur of its shadow.
[[nodiscard]] BoxInstance get_caster_bounds(const CapsuleInstance& caster);

}  // namespace flingwalk
