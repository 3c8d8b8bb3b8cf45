#include "tuning/patches/map_patch.h"

#include <algorithm>

#include "io/param_text.h"
#include "io/text.h"
#include "motion/view.h"

namespace flingwalk {
namespace {

// Map art has its perspective drawn in, so the view is top-down and orthographic.
constexpr Viewpoint top_down_view{.pitch_deg = max_pitch_deg};

/// Metres. With no bounds, the image has the default width.
double get_half_width(const PanParams& pan) {
    return pan.bounds > 0 ? pan.bounds : PanParams{}.bounds;
}

Assignment make_depth_assignment(const PanParams& pan, const UserMap& map) {
    const ParamInfo& info = get_param("pan.bounds_z");
    return {&info, std::min(round_to_digits(get_half_width(pan) * map.aspect_ratio, 6), info.max)};
}

/// Raises the zoom limit until the whole image fits. One that is below its default is the user's
/// choice.
std::vector<Assignment> fit_zoom_limit(const Params& params, const UserMap& map,
                                       Vec2 viewport_size) {
    constexpr double margin_scale = 1.1;
    const ParamInfo& info = get_param("camera.max_distance");
    const double half_height = margin_scale * get_half_width(params.pan) *
                               std::max(map.aspect_ratio, viewport_size.y / viewport_size.x);
    const double distance = std::min(
        round_to_digits(half_height / get_half_fov_tangent(params.camera.fov), 2), info.max);
    if (info.get(params) < info.get_default() || info.get(params) >= distance) return {};
    return {{&info, distance}};
}

/// Over the center of the image, and near enough for a fling in any direction.
Viewpoint fit_view(Viewpoint view, const Params& params, const UserMap& map, Vec2 viewport_size) {
    const double half_height = get_half_width(params.pan) *
                               std::min(map.aspect_ratio, viewport_size.y / viewport_size.x) / 2;
    view.distance = std::clamp(half_height / get_half_fov_tangent(params.camera.fov),
                               params.camera.min_distance, params.camera.max_distance);
    view.focus = {params.pan.bounds_center_x, params.pan.bounds_center_z};
    return view;
}

}  // namespace

TuningPatch make_map_patch(const Project& project, const MapImage& image, const std::string& file,
                           Vec2 viewport_size) {
    const Params& params = project.params;
    UserMap map =
        project.map.value_or(UserMap{.previous_values = get_assignments(get_map_params(), params),
                                     .previous_view = project.start_view});
    map.file = file;
    map.name = is_utf8(image.name) ? image.name : file;
    map.aspect_ratio = static_cast<double>(image.size.y) / image.size.x;

    const std::vector<Assignment> zoom_limit = fit_zoom_limit(params, map, viewport_size);
    TuningPatch patch = make_start_view_patch(
        fit_view(top_down_view, apply_assignments(params, zoom_limit), map, viewport_size));
    patch.values = {
        {&get_param("pan.bounds"), get_half_width(params.pan)},
        make_depth_assignment(params.pan, map),
        {&get_param("camera.projection"), static_cast<double>(Projection::orthographic)},
        make_camera_assignment(CameraMode::map)};
    patch.merge(make_values_patch(zoom_limit));
    patch.map.emplace(map);
    return patch;
}

TuningPatch make_map_removal_patch(const Project& project) {
    if (!project.map) return {};
    TuningPatch patch = make_start_view_patch(project.map->previous_view);
    patch.values = project.map->previous_values;
    const ParamInfo& zoom_limit = get_param("camera.max_distance");
    if (zoom_limit.get(project.params) <= zoom_limit.get_default())  // The image has not raised it.
        std::erase_if(patch.values, [&](Assignment value) { return value.param == &zoom_limit; });
    if (project.baseline) patch.baseline_values = patch.values;
    patch.map.emplace(std::nullopt);
    return patch;
}

TuningPatch fit_patch_to_map(TuningPatch patch, const Project& project, Vec2 viewport_size) {
    if (!project.map || patch.map) return patch;
    const PanParams& before = project.params.pan;
    Params after = apply_assignments(project.params, patch.values);
    const bool is_resized = after.pan.bounds != before.bounds;
    const bool is_moved = after.pan.bounds_center_x != before.bounds_center_x ||
                          after.pan.bounds_center_z != before.bounds_center_z;
    if (is_resized && !assigns_param(patch.values, get_param("pan.bounds_z")))
        patch.values.push_back(make_depth_assignment(after.pan, *project.map));
    if (is_resized && !assigns_param(patch.values, get_param("camera.max_distance"))) {
        patch.merge(make_values_patch(fit_zoom_limit(after, *project.map, viewport_size)));
        after = apply_assignments(after, patch.values);
    }

    const bool clears_view = patch.start_view && !*patch.start_view;
    if (clears_view) {
        patch.start_view.emplace(fit_view(top_down_view, after, *project.map, viewport_size));
    } else if ((is_resized || is_moved) && !patch.start_view) {
        patch.start_view.emplace(fit_view(project.start_view.value_or(top_down_view), after,
                                          *project.map, viewport_size));
    }
    return patch;
}

TuningPatch preserve_map_view(TuningPatch patch, const Project& project) {
    if (!project.map) return patch;
    ParamList map_params = get_map_params();
    // These change the zoom, also in an orthographic view.
    for (const char* key : {"camera.fov", "camera.min_distance"})
        map_params.push_back(&get_param(key));
    std::erase_if(patch.values, [&](Assignment value) {
        return std::ranges::count(map_params, value.param) > 0;
    });
    patch.start_view.reset();
    return patch;
}

bool is_full_preset(const TuningPatch& patch) {
    return patch.values.size() >= get_param_table().size() / 4;
}

}  // namespace flingwalk
