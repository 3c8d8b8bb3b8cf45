#include "tuning/project_store.h"

#include <utility>

#include "sim/camera/map_camera.h"
#include "tuning/map_start.h"

namespace flingwalk {
namespace {

Simulation create_simulation(const Project& project, const InitialState& start,
                             const InitialState& reset_state, std::shared_ptr<const Scene> scene) {
    return {{.params = project.params,
             .start = start,
             .baseline = project.baseline,
             .reset_state = reset_state},
            std::move(scene)};
}

}  // namespace

ProjectStore::ProjectStore(const Project& project, const Recording& initial,
                           std::shared_ptr<const MapImage> map_image)
    : simulation(create_simulation(project, initial.start,
                                   initial.reset_state.value_or(initial.start),
                                   make_scene(initial.boxes, std::move(map_image)))),
      project_(apply_patch(project, {})),
      last_bounds_(get_map_rect(project.params.pan)) {}

void ProjectStore::apply_edit(const TuningPatch& patch) {
    undo_stack.record(project_, apply_patch(project_, patch));
    update_project(patch);
}

void ProjectStore::update_project(const TuningPatch& patch) {
    show_baseline(false);
    const std::optional<Viewpoint> previous_view = project_.start_view;
    project_ = apply_patch(project_, patch);
    simulation.set_sides(project_.params, project_.baseline);
    if (project_.start_view != previous_view)
        apply_start_view(previous_view.value_or(default_window_start.view));
}

void ProjectStore::apply_start_view(const Viewpoint& previous) {
    // If the start view's focus does not change, the camera keeps its current focus.
    const Viewpoint start = project_.start_view.value_or(default_window_start.view);
    Viewpoint view = start;
    if (start.focus == previous.focus) view.focus = simulation.get_viewpoint().focus;
    // A start view from another map keeps its angles, but not its focus.
    const Vec2 start_focus =
        last_bounds_.contains(start.focus) ? start.focus : simulation.get_world().start.view.focus;
    if (view.focus == start.focus) view.focus = start_focus;
    simulation.send_now(SetView{view});
    simulation.send_now(SetResetView{start_focus});
}

void ProjectStore::show_baseline(bool should_show) {
    if (!project_.baseline || should_show == is_showing_baseline_) return;
    is_showing_baseline_ = should_show;
    should_show ? simulation.swap_sides(*project_.baseline, project_.params)
                : simulation.swap_sides(project_.params, *project_.baseline);
}

void ProjectStore::restart(const InitialState& start, const InitialState& reset_state,
                           std::shared_ptr<const Scene> scene) {
    simulation = create_simulation(project_, start, reset_state, std::move(scene));
    last_bounds_ = get_map_rect(project_.params.pan);
    is_showing_baseline_ = false;
}

void ProjectStore::restart_if_out_of_bounds() {
    const Bounds bounds = get_map_rect(project_.params.pan);
    if (std::exchange(last_bounds_, bounds) == bounds) return;
    const InitialState& before = simulation.get_world().start;
    const InitialState reset_state =
        move_start_into_bounds(before, project_.params.pan, simulation.get_scene()->boxes);
    if (reset_state == before) return;
    InitialState start = reset_state;
    start.viewport_size = simulation.make_snapshot(false).rig.viewport_size;
    start.view = simulation.get_viewpoint();
    start.view.focus = reset_state.view.focus;
    restart(start, reset_state, simulation.get_scene());
}

void ProjectStore::continue_from(const Simulation& other) {
    simulation = other;
    simulation.drop_recorded_events();
    is_showing_baseline_ = false;
    simulation.set_sides(project_.params, project_.baseline);
}

}  // namespace flingwalk
