// The camera and the light, as the shaders receive them.
#pragma once

#include <glm/mat4x4.hpp>

#include "render/draw_list.h"

namespace flingwalk {

/// `Frame` of shaders/common.glsl, in the std140 layout. Other positions are relative to the
/// camera's.
struct alignas(16) FrameUniforms {
    glm::mat4 to_clip;
    glm::mat4 to_shadow_map;
    glm::vec3 camera_position;
    float pixel_size_per_w;  ///< Metres that a pixel covers where clip w is 1.
    glm::vec3 camera_forward;
    float perspective;        ///< 1 for a perspective view, and 0 for an orthographic one.
    glm::vec3 sun_direction;  ///< Towards the sun.
    float min_walkable_normal_y;
    glm::vec3 caster_bottom;  ///< The caster is the character's capsule, for its shadow.
    float caster_radius;      ///< m
    glm::vec3 caster_top;
    float horizon_clip_y;
    glm::vec2 fog_center;      ///< On the ground.
    glm::vec2 grid_offset;     ///< The camera's position modulo the grid's period.
    float inverse_fog_radius;  ///< 1/m
};

inline constexpr int shadow_map_texels = 2048;
inline constexpr double shadow_map_half_extent = 22;  // m

/// The ground that the camera looks at, or stands over if it looks up.
[[nodiscard]] Vec2 get_ground_focus(const View& view);

/// Metres from a perspective camera to its near plane.
[[nodiscard]] double get_near_distance(const View& view);

/// Metres from the ground focus to full fog.
[[nodiscard]] double get_fog_radius(const View& view);

[[nodiscard]] FrameUniforms make_frame_uniforms(const DrawList& draw_list, int height_pixels,
                                                Vec2 shadow_map_center);

}  // namespace flingwalk
