#include "render/frame_uniforms.h"

#include <algorithm>
#include <cmath>

#include <glm/matrix.hpp>

namespace flingwalk {
namespace {

constexpr double sunlight_yaw_deg = 58;
constexpr double sunlight_pitch_deg = 52;
constexpr double grid_period = 10;  // m

glm::mat4 from_rows(glm::dvec4 x, glm::dvec4 y, glm::dvec4 z, glm::dvec4 w) {
    return glm::mat4{glm::transpose(glm::dmat4{x, y, z, w})};
}

/// Unity's axes are left-handed, and so is OpenGL's clip space. The conventional OpenGL view and
/// projection matrices mirror twice. This one does not mirror, and front faces wind clockwise.
glm::mat4 make_view_projection(const View& view) {
    const ViewAxes axes = get_view_axes(view.yaw_deg, view.pitch_deg);
    const double tangent = get_half_fov_tangent(view.fov_deg);
    const double w_at_camera = (1 - view.perspective) * view.focus_distance;
    const auto get_w = [&](double depth) { return w_at_camera + view.perspective * depth; };

    // An orthographic view also shows the ground behind the camera.
    const double far = 2 * get_fog_radius(view);
    const double min_w = get_near_distance(view);
    const double near = std::max(-far, (min_w - w_at_camera) / std::max(view.perspective, 1e-9));
    const double z_per_meter = (get_w(far) + get_w(near)) / (far - near);

    return from_rows({axes.right / (tangent * view.viewport_size.x / view.viewport_size.y), 0},
                     {axes.up / tangent, 0},
                     {axes.forward * z_per_meter, get_w(far) - far * z_per_meter},
                     {axes.forward * view.perspective, w_at_camera});
}

glm::mat4 make_shadow_projection(Vec3 camera, Vec2 center) {
    constexpr double half_depth = 100;  // m
    constexpr double texel = 2 * shadow_map_half_extent / shadow_map_texels;
    const ViewAxes light = get_view_axes(sunlight_yaw_deg, sunlight_pitch_deg);
    const auto make_row = [&](Vec3 axis, double half_extent) {
        // Snap to texels, so that shadows do not shimmer when the shadow map moves.
        const double snapped_center =
            std::round(glm::dot(axis, from_xz(center, 0)) / texel) * texel;
        return glm::dvec4{axis, glm::dot(axis, camera) - snapped_center} / half_extent;
    };
    return from_rows(make_row(light.right, shadow_map_half_extent),
                     make_row(light.up, shadow_map_half_extent),
                     make_row(light.forward, half_depth), {0, 0, 0, 1});
}

/// In clip space. It is far above the screen in an orthographic view.
double get_horizon_y(const View& view) {
    const double horizon_y =
        std::tan(glm::radians(view.pitch_deg)) / get_half_fov_tangent(view.fov_deg);
    return std::clamp(horizon_y / std::max(view.perspective, 1e-9), -1e3, 1e3);
}

}  // namespace

Vec2 get_ground_focus(const View& view) {
    return to_xz(view.position +
                 get_view_axes(view.yaw_deg, view.pitch_deg).forward * view.focus_distance);
}

double get_near_distance(const View& view) {
    return std::max(0.05, 0.01 * view.focus_distance);
}

double get_fog_radius(const View& view) {
    return 130 + 6 * std::max(view.focus_distance, view.position.y);
}

FrameUniforms make_frame_uniforms(const DrawList& draw_list, int height_pixels,
                                  Vec2 shadow_map_center) {
    const View& view = draw_list.view;
    const CapsuleInstance& caster = draw_list.shadow_caster;
    return {.to_clip = make_view_projection(view),
            .to_shadow_map = make_shadow_projection(view.position, shadow_map_center),
            .camera_position = view.position,
            .pixel_size_per_w =
                static_cast<float>(2 * get_half_fov_tangent(view.fov_deg) / height_pixels),
            .camera_forward = get_view_axes(view.yaw_deg, view.pitch_deg).forward,
            .perspective = static_cast<float>(view.perspective),
            .sun_direction = -get_view_axes(sunlight_yaw_deg, sunlight_pitch_deg).forward,
            .min_walkable_normal_y =
                static_cast<float>(std::cos(glm::radians(draw_list.slope_limit_deg))),
            .caster_bottom = caster.from - view.position,
            .caster_radius = static_cast<float>(caster.radius),
            .caster_top = caster.to - view.position,
            .horizon_clip_y = static_cast<float>(get_horizon_y(view)),
            .fog_center = get_ground_focus(view) - to_xz(view.position),
            .grid_offset = glm::mod(to_xz(view.position), grid_period),
            .inverse_fog_radius = static_cast<float>(1 / get_fog_radius(view))};
}

}  // namespace flingwalk
