// A Project with its undo stack, and the simulation that runs under it. The user has one. A preview
// gets another, so its edits cannot affect the user's.
#pragma once

#include <memory>

#include "sim/camera/bounds.h"
#include "tuning/simulation/simulation.h"
#include "tuning/undo_stack.h"

namespace flingwalk {

class ProjectStore {
public:
    /// Only the start and the boxes of `initial` are used.
    ProjectStore(const Project& project, const Recording& initial,
                 std::shared_ptr<const MapImage> map_image);

    Simulation simulation;
    UndoStack undo_stack;

    [[nodiscard]] const Project& get_project() const { return project_; }

    /// Applies `patch` as part of an undo step.
    void apply_edit(const TuningPatch& patch);
    /// Applies `patch` with no undo step.
    void update_project(const TuningPatch& patch);

    /// Runs the simulation under the baseline's values, with the project's as its ghost. It
    /// modifies no value, and any change to the project ends it.
    void show_baseline(bool should_show);
    [[nodiscard]] bool is_showing_baseline() const { return is_showing_baseline_; }

    void restart(const InitialState& start, const InitialState& reset_state,
                 std::shared_ptr<const Scene> scene);

    /// If the bounds have moved away from the start since the last call, restarts inside them.
    void restart_if_out_of_bounds();

    /// Continues from the state of `other`, under this store's Project.
    void continue_from(const Simulation& other);

private:
    void apply_start_view(const Viewpoint& previous);

    Project project_;
    Bounds last_bounds_;
    bool is_showing_baseline_ = false;
};

}  // namespace flingwalk
