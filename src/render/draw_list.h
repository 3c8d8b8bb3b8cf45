// Everything that one frame draws besides the boxes and the ground.
#pragma once

#include <optional>
#include <vector>

#include <glm/vec4.hpp>

#include "motion/view.h"

namespace flingwalk {

using Color = glm::vec4;

/// A segment with a radius. It is drawn as a 3D capsule or as a flat decal.
struct CapsuleInstance {
    Vec3 from{0};
    Vec3 to{0};
    double radius = 0;  ///< m
    Color color{1};
    double inner_radius = 0;  ///< m. Above 0, a decal is a ring.
    /// Draws a visor in that direction, and a chevron behind.
    std::optional<double> visor_yaw_deg;
};

struct DrawList {
    View view;
    /// The fraction of the width and height, from the top left, that no panel covers.
    Vec2 viewport_fraction{1};
    Color clear_color{0, 0, 0, 1};  ///< Fills the remainder.
    double slope_limit_deg = 45;    ///< Steeper faces are tinted.
    bool shows_patches = true;      ///< The boxes that only tint the ground.
    Vec2 map_center{0};             ///< Of the scene's map image, if any.
    Vec2 map_half_extents{1};       ///< m
    CapsuleInstance shadow_caster;
    glm::vec3 silhouette_color{0.99F, 0.7F, 0.5F};
    std::vector<CapsuleInstance>
        capsules;                        ///< Where a box occludes them, their silhouette is drawn.
    std::vector<CapsuleInstance> ghost;  ///< Translucent capsules, drawn as one shape.
    std::vector<CapsuleInstance> outlines;  ///< Of capsules, between `inner_radius` and `radius`.
    std::vector<CapsuleInstance> decals;
    std::vector<CapsuleInstance> overlay_decals;  ///< Drawn with no depth test.
};

}  // namespace flingwalk
