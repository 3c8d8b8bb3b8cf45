#include "sim/camera/camera_rig.h"

namespace flingwalk {

Bounds get_pan_bounds(const CameraRig& rig, const Params& params) {
    return get_pan_bounds(rig.map, make_map_context(rig, params), params.pan.mode);
}

PanContext make_pan_context(const CameraRig& rig, const Params& params) {
    return {get_map_view(rig, params), get_pan_bounds(rig, params), params.pan};
}

bool is_panning(const CameraRig& rig, const Params& params) {
    return rig.pointer.held_button == Button::left && params.camera.mode == CameraMode::map;
}

PanState get_pan_state(const CameraRig& rig, const Params& params) {
    if (is_panning(rig, params)) return PanState::drag;
    const bool is_moving = rig.pan.velocity != Vec2{0} ||
                           !get_pan_bounds(rig, params).contains(get_pan_position(rig, params));
    return is_moving ? PanState::glide : PanState::idle;
}

Vec2 get_pan_velocity(const CameraRig& rig, const Params& params) {
    if (!is_panning(rig, params) || params.pan.model == PanModel::classic) return rig.pan.velocity;
    const FlingLimits unlimited{0, infinity, params.pan.release_window};
    const ReleaseEstimate estimate = estimate_release_velocity(
        rig.pointer.history, rig.pointer.to_real_time(rig.time), unlimited);
    const PanContext context = make_pan_context(rig, params);
    return apply_edge_resistance(
        context.bounds, get_pan_position(rig, params),
        to_ground_velocity(context, rig.pointer.position, estimate.velocity));
}

Viewpoint get_viewpoint(const CameraRig& rig) {
    return {rig.map.focus,    rig.orbit.yaw_deg,      rig.map.pitch_deg,
            rig.map.distance, rig.orbit.follow_orbit, rig.orbit.zoom};
}

}  // namespace flingwalk
