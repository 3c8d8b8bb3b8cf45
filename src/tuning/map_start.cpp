#include "tuning/map_start.h"

#include <algorithm>

#include "io/format/builtin.h"
#include "sim/camera/map_camera.h"
#include "sim/camera/orbit.h"

namespace flingwalk {
namespace {

InitialState move_start_to(InitialState start, Vec2 position) {
    start.character = from_xz(position, 0);
    start.view.focus = position;
    start.object = position + InitialState{}.object;
    start.focus_height = 0;
    return start;
}

}  // namespace

bool are_all_boxes_outside(const Bounds& bounds, std::span<const Box> boxes) {
    return std::ranges::none_of(
        boxes, [&](const Box& box) { return box.is_solid && bounds.contains(to_xz(box.center)); });
}

InitialState move_start_into_bounds(InitialState start, const PanParams& pan,
                                    std::span<const Box> boxes) {
    const Bounds bounds = get_map_rect(pan);
    if (bounds.contains(to_xz(start.character))) return start;
    if (are_all_boxes_outside(bounds, boxes))
        return move_start_to(start, {pan.bounds_center_x, pan.bounds_center_z});
    return bounds.contains(Vec2{0}) ? move_start_to(start, Vec2{0}) : start;
}

Recording make_default_recording(const Project& project) {
    const PanParams& pan = project.params.pan;
    Recording recording{
        .params = project.params, .start = default_window_start, .baseline = project.baseline};
    InitialState& start = recording.start;
    if (project.map) start = move_start_to({}, {pan.bounds_center_x, pan.bounds_center_z});
    start.view = project.start_view.value_or(fit_view_to_import(start.view, project));
    if (!project.unity_import.is_empty() && project.params.camera.mode == CameraMode::follow)
        start.facing_deg = start.view.yaw_deg;
    if (!project.map) recording.boxes = load_builtin_course();
    start = move_start_into_bounds(start, pan, recording.boxes);
    return recording;
}

Viewpoint fit_view_to_import(Viewpoint view, const Project& project) {
    const Params& params = project.params;
    if (project.unity_import.is_empty()) return view;
    if (params.follow.rig == FollowRig::shoulder)
        view.follow_orbit = to_follow_orbit(0, params.shoulder);
    const double size_ratio = project.unity_import.camera.is_empty()
                                  ? params.controller.height / ControllerParams{}.height
                                  : 1;
    view.follow_zoom = std::clamp(size_ratio, 1.0, max_follow_zoom);
    return view;
}

}  // namespace flingwalk
