#include "io/tuning_patch.h"

#include <utility>

namespace flingwalk {
namespace {

void merge_assignments(std::vector<Assignment>& values, std::span<const Assignment> later) {
    for (const Assignment value : later) {
        std::erase_if(values, [&](Assignment earlier) { return earlier.param == value.param; });
        values.push_back(value);
    }
}

}  // namespace

void TuningPatch::merge(const TuningPatch& later) {
    merge_assignments(values, later.values);
    if (later.baseline) {
        baseline = later.baseline;
        baseline_values.clear();
    }
    merge_assignments(baseline_values, later.baseline_values);
    if (later.start_view) start_view = later.start_view;
    if (later.unity_import) unity_import = later.unity_import;
    if (later.map) map = later.map;
}

Project apply_patch(Project project, const TuningPatch& patch) {
    project.params = apply_assignments(project.params, patch.values);
    if (patch.baseline) project.baseline = *patch.baseline;
    if (!patch.baseline_values.empty())
        project.baseline =
            apply_assignments(project.baseline.value_or(project.params), patch.baseline_values);
    if (patch.start_view) project.start_view = *patch.start_view;
    if (patch.unity_import) project.unity_import = *patch.unity_import;
    if (patch.map) project.map = *patch.map;

    if (project.baseline) project.baseline = copy_shared_params(*project.baseline, project.params);
    if (project.baseline && project.map)
        project.baseline =
            apply_assignments(*project.baseline, get_assignments(get_map_params(), project.params));
    return project;
}

TuningPatch diff_projects(const Project& from, const Project& to) {
    TuningPatch patch{diff_params(from.params, to.params)};
    if (from.baseline && to.baseline) {
        patch.baseline_values =
            diff_params(copy_shared_params(*from.baseline, *to.baseline), *to.baseline);
    } else if (from.baseline != to.baseline) {
        patch.baseline.emplace(to.baseline);
    }
    if (from.start_view != to.start_view) patch.start_view.emplace(to.start_view);
    if (from.unity_import != to.unity_import) patch.unity_import = to.unity_import;
    if (from.map != to.map) patch.map.emplace(to.map);
    return patch;
}

TuningPatch make_values_patch(std::vector<Assignment> values) {
    return {std::move(values)};
}

TuningPatch make_baseline_patch(const std::optional<Params>& values) {
    return {.baseline = Replacement<Params>(std::in_place, values)};
}

TuningPatch make_start_view_patch(const std::optional<Viewpoint>& view) {
    return {.start_view = Replacement<Viewpoint>(std::in_place, view)};
}

Assignment make_camera_assignment(CameraMode mode) {
    return {&get_param("camera.mode"), static_cast<double>(mode)};
}

TuningPatch make_camera_toggle_patch(CameraMode current) {
    return {{make_camera_assignment(current == CameraMode::map ? CameraMode::follow
                                                               : CameraMode::map)}};
}

}  // namespace flingwalk
