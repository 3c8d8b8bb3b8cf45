#include "motion/view.h"

#include <algorithm>
#include <cmath>

namespace flingwalk {
namespace {

/// In focus distances. Towards the horizon, one screen point spans an unbounded ground distance.
constexpr double max_drag_depth = 8;

/// Ground metres per unit of a ray's tangent, at the center of the view.
double get_ground_scale(const View& view) {
    return view.focus_distance +
           view.perspective * view.focus_height / std::sin(glm::radians(view.pitch_deg));
}

/// The ground at the center of the view, as (right, forward) metres from the focus.
Vec2 get_view_center_offset(const View& view) {
    return {0, view.focus_height / std::tan(glm::radians(view.pitch_deg))};
}

}  // namespace

ViewAxes get_view_axes(double yaw_deg, double pitch_deg) {
    const Vec2 heading = get_heading(yaw_deg);
    const double sine = std::sin(glm::radians(pitch_deg));
    const double cosine = std::cos(glm::radians(pitch_deg));
    return {.right = {heading.y, 0, -heading.x},
            .up = from_xz(heading * sine, cosine),
            .forward = from_xz(heading * cosine, -sine)};
}

double get_half_fov_tangent(double fov_deg) {
    return std::tan(glm::radians(fov_deg) / 2);
}

Vec2 get_safe_half_fov_tangents(const View& view) {
    constexpr double safe_area_fraction = 0.9;
    return view.viewport_size / view.viewport_size.y *
           (safe_area_fraction * get_half_fov_tangent(view.fov_deg));
}

double get_frustum_half_height(const View& view, double depth) {
    return get_half_fov_tangent(view.fov_deg) *
           std::lerp(view.focus_distance, depth, view.perspective);
}

View widen_fov_to_fit(View view, Vec2 other_viewport_size) {
    constexpr double max_fov_deg = 150;
    const double aspect_ratio_scale = (other_viewport_size.x / other_viewport_size.y) /
                                      (view.viewport_size.x / view.viewport_size.y);
    if (aspect_ratio_scale > 1)
        view.fov_deg = std::min(
            2 * glm::degrees(std::atan(aspect_ratio_scale * get_half_fov_tangent(view.fov_deg))),
            max_fov_deg);
    return view;
}

Vec2 project_to_screen(const View& view, Vec3 point) {
    const ViewAxes axes = get_view_axes(view.yaw_deg, view.pitch_deg);
    const Vec3 offset = point - view.position;
    const double half_height =
        std::max(get_frustum_half_height(view, glm::dot(offset, axes.forward)), 1e-3);
    const Vec2 view_offset{glm::dot(offset, axes.right), -glm::dot(offset, axes.up)};
    return view.viewport_size / 2.0 + view_offset * (view.viewport_size.y / 2 / half_height);
}

bool is_on_screen(const View& view, Vec3 point) {
    const Vec2 screen_position = project_to_screen(view, point);
    return screen_position == glm::clamp(screen_position, Vec2{0}, view.viewport_size);
}

GroundRect get_visible_ground(const View& view) {
    // The view's top edge is then 4 focus distances away.
    constexpr double max_slant = 0.75;
    const double tangent = get_half_fov_tangent(view.fov_deg);
    const double sine = std::sin(glm::radians(view.pitch_deg));
    const double cosine = std::cos(glm::radians(view.pitch_deg));
    // At 1, the horizon is visible.
    const double slant = view.perspective * tangent * cosine / sine;
    const double top_tangent =
        slant > max_slant ? tangent * std::pow(max_slant / slant, 2) : tangent;

    const Vec2 center = rotate_by_yaw(get_view_center_offset(view), view.yaw_deg);
    GroundRect rect{center, center};
    for (const double ray_y : {-tangent, top_tangent}) {
        const double depth = 1 / (1 - view.perspective * ray_y * cosine / sine);
        for (const double ray_x : {-tangent, tangent}) {
            const Vec2 local_offset{ray_x * view.viewport_size.x / view.viewport_size.y,
                                    ray_y / sine};
            const Vec2 corner =
                center + rotate_by_yaw(local_offset * depth * get_ground_scale(view), view.yaw_deg);
            rect = {glm::min(rect.min, corner), glm::max(rect.max, corner)};
        }
    }
    return rect;
}

Vec2 unproject_to_local_ground(const View& view, Vec2 pointer) {
    // The pointer's ray is forward + right * ray_x + up * ray_y.
    const double tangent_per_point = 2 * get_half_fov_tangent(view.fov_deg) / view.viewport_size.y;
    const double ray_x = (pointer.x - view.viewport_size.x / 2) * tangent_per_point;
    const double ray_y = (view.viewport_size.y / 2 - pointer.y) * tangent_per_point;
    const double sine = std::sin(glm::radians(view.pitch_deg));
    const double cosine = std::cos(glm::radians(view.pitch_deg));
    if (view.perspective == 0)
        return get_view_center_offset(view) + Vec2{ray_x, ray_y / sine} * get_ground_scale(view);

    // Beyond `max_drag_depth` the mapping is linear, so a drag on the sky still pans.
    const double clamped_ray_y = std::min(ray_y, (1 - 1 / max_drag_depth) * sine / cosine);
    const double depth = sine / (sine - clamped_ray_y * cosine);
    const double forward = depth * clamped_ray_y / sine + (ray_y - clamped_ray_y);
    return get_view_center_offset(view) + Vec2{ray_x * depth, forward} * get_ground_scale(view);
}

double get_zoom_anchor_weight(const View& view, Vec2 pointer) {
    constexpr double max_anchor_depth = 2.5;  // In focus distances.
    const double forward_offset =
        (unproject_to_local_ground(view, pointer) - get_view_center_offset(view)).y;
    const double depth = 1 + view.perspective * std::cos(glm::radians(view.pitch_deg)) *
                                 forward_offset / get_ground_scale(view);
    return depth > max_anchor_depth ? std::pow(max_anchor_depth / depth, 2) : 1;
}

}  // namespace flingwalk
