// A box's instance data for the shaders, and visibility culling.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <glm/mat3x3.hpp>

#include "render/draw_list.h"
#include "render/frame_uniforms.h"
#include "sim/collision/box.h"

namespace flingwalk {

/// One bit per face, in the order of `get_cube_corner` in shaders/common.glsl: +x, -x, +y, -y, +z,
/// -z.
using FaceMask = unsigned;
inline constexpr FaceMask all_faces = 0b111111;

struct BoxInstance {
    // The attributes of shaders/box_instance.glsl.
    glm::vec3 center;
    glm::mat3 half_axes;
    glm::vec3 color;
    glm::vec3 roof_color;
    float drawn_faces = all_faces;  ///< A `FaceMask`.

    FaceMask shadowed_faces = all_faces;  ///< Those that other boxes may shadow.
    float bounding_radius;                ///< m
    bool is_building;
};

[[nodiscard]] BoxInstance to_instance(const Box& box);

[[nodiscard]] inline BoxInstance set_face_mask(BoxInstance box, FaceMask faces) {
    box.drawn_faces = static_cast<float>(faces);
    return box;
}

/// The boxes that may be visible. With `light_direction`, those whose ground shadows may be
/// visible. It saves 11 to 14% of a frame.
[[nodiscard]] std::vector<BoxInstance> cull_boxes(std::span<const BoxInstance> boxes,
                                                  const FrameUniforms& frame,
                                                  std::optional<glm::vec3> light_direction = {});

/// Such a box would show only its edges. An orthographic camera is outside every box.
[[nodiscard]] bool contains_camera(const BoxInstance& box, const View& view);

/// False only if `box` certainly occludes no part of `capsule`. Skipping the other silhouettes
/// saves 4% of a frame of the follow camera.
[[nodiscard]] bool can_occlude(const BoxInstance& box, const CapsuleInstance& capsule,
                               const View& view);

}  // namespace flingwalk
