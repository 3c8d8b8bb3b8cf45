#include "sim/camera/map_camera.h"

#include <algorithm>

#include "sim/initial_state.h"

namespace flingwalk {

namespace {

constexpr double edge_elasticity =
    0.02;  // In camera distances, so that it looks the same at any zoom.

double clamp_distance(double distance, const Params& params) {
    return std::clamp(distance, params.camera.min_distance, params.camera.max_distance);
}

/// The rigid focus bounds that keep the `visible` ground inside `map_rect`. On an axis where it
/// does not fit, it is centered, provided that the focus stays on the map.
Bounds get_view_confined_bounds(const Bounds& map_rect, GroundRect visible) {
    Bounds inner{map_rect.min - visible.min, map_rect.max - visible.max, 0};
    for (const int axis : {0, 1}) {
        if (inner.min[axis] <= inner.max[axis]) continue;
        inner.min[axis] = inner.max[axis] = std::clamp((inner.min[axis] + inner.max[axis]) / 2,
                                                       map_rect.min[axis], map_rect.max[axis]);
    }
    return inner;
}

/// Extends `focus_bounds` towards a character whose capsule reaches out of `map_rect`. It does so
/// gradually, so that the rigid edge does not jump.
Bounds extend_towards_character(Bounds focus_bounds, const Bounds& map_rect, Vec2 character,
                                double radius) {
    constexpr double extension_per_overshoot = 3;
    const Vec2 overshoot = glm::max(character + radius - map_rect.max, 0.0) +
                           glm::min(character - radius - map_rect.min, 0.0);
    const Vec2 extension = extension_per_overshoot * overshoot;
    const Bounds limit = focus_bounds.expand_to_include(character);
    focus_bounds.min = glm::clamp(focus_bounds.min + extension, limit.min, focus_bounds.min);
    focus_bounds.max = glm::clamp(focus_bounds.max + extension, focus_bounds.max, limit.max);
    return focus_bounds;
}

/// The minimum distance that shows the whole character, with its feet at the center of the view.
double get_distance_to_fit(const View& view, const ControllerParams& capsule) {
    const Vec2 pitch_sin_cos = get_heading(view.pitch_deg);
    return capsule.height * pitch_sin_cos.x +
           (capsule.height * pitch_sin_cos.y + capsule.radius * pitch_sin_cos.x) /
               get_safe_half_fov_tangents(view).y;
}

}  // namespace

View get_map_view(const MapCamera& map, const MapContext& context) {
    const CameraParams& camera = context.params.camera;
    const Vec3 forward = get_view_axes(context.yaw_deg, map.pitch_deg).forward;
    return {.position = from_xz(map.focus, map.focus_height) - forward * map.distance,
            .yaw_deg = context.yaw_deg,
            .pitch_deg = map.pitch_deg,
            .fov_deg = camera.fov,
            .focus_distance = map.distance,
            .perspective = camera.projection == Projection::perspective ? 1.0 : 0.0,
            .viewport_size = context.viewport_size,
            .focus_height = map.focus_height};
}

Bounds get_map_rect(const PanParams& params) {
    const Vec2 center{params.bounds_center_x, params.bounds_center_z};
    Vec2 half_extents{params.bounds > 0 ? params.bounds : infinity};
    if (params.bounds_z > 0) half_extents.y = params.bounds_z;
    return {center - half_extents, center + half_extents};
}

Bounds get_pan_bounds(const MapCamera& map, const MapContext& context, PanMode mode) {
    Bounds bounds = get_map_rect(context.params.pan);
    bounds.elasticity = edge_elasticity * map.distance;
    if (mode == PanMode::obj) return bounds;
    const Vec2 character = to_xz(context.character_position);
    if (context.params.pan.bounds_hold == BoundsConfinement::focus)
        return bounds.expand_to_include(character);
    const Bounds confined =
        get_view_confined_bounds(bounds, get_visible_ground(get_map_view(map, context)));
    return context.params.camera.keep_in_view
               ? extend_towards_character(confined, bounds, character,
                                          context.params.controller.radius)
               : confined;
}

double limit_zoom_distance(const MapCamera& map, double distance, Vec2 pointer,
                           const MapContext& context) {
    const View view = get_map_view(map, context);
    const double half_height = context.params.controller.height / 2;
    const Vec3 chest = context.character_position + Vec3{0, half_height, 0};
    const double to_chest = glm::distance(pointer, project_to_screen(view, chest));
    const double to_feet =
        glm::distance(pointer, project_to_screen(view, context.character_position));
    const double screen_radius = glm::distance(
        project_to_screen(view, chest),
        project_to_screen(view, chest + get_view_axes(view.yaw_deg, 0).right * half_height));
    if (to_chest < screen_radius && to_chest < to_feet - 1)
        distance = std::max(
            distance, std::min(map.distance, get_distance_to_fit(view, context.params.controller)));
    return clamp_distance(distance, context.params);
}

void constrain_map_camera(MapCamera& map, const MapContext& context) {
    map.distance = clamp_distance(map.distance, context.params);
    map.target_distance = clamp_distance(map.target_distance, context.params);
    if (context.params.pan.bounds_hold == BoundsConfinement::view) {
        map.focus = get_pan_bounds(map, context, PanMode::cam).clamp(map.focus);
    } else {
        map.confinement_offset = Vec2{0};
    }
}

void tilt_map_camera(MapCamera& map, double pitch_delta_deg, const MapContext& context) {
    map.pitch_deg = std::clamp(map.pitch_deg + pitch_delta_deg, min_pitch_deg, max_pitch_deg);
    // The bounds may displace the focus. Undo the last offset first, so that tilting back restores
    // it.
    const Vec2 unconfined_focus = map.focus -= map.confinement_offset;
    constrain_map_camera(map, context);
    map.confinement_offset = map.focus - unconfined_focus;
}

void shift_focus(MapCamera& map, Vec2 shift, const MapContext& context) {
    map.focus = get_pan_bounds(map, context, PanMode::cam)
                    .expand_to_include(map.focus)
                    .clamp(map.focus + shift);
}

}  // namespace flingwalk
