// The task of an A/B test: the action, the camera and the target markers that expose the difference
// between two sets of values.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tuning/simulation/simulation.h"

namespace flingwalk {

/// Markers on the ground. Reaching them is not required.
struct TargetMarkers {
    std::optional<Vec3> ring;
    /// A dot then marks the point that should glide to the ring.
    bool is_pan_target = false;
    std::vector<Vec3> route;
};

/// How each attempt starts.
struct TaskSetup {
    TargetMarkers markers;
    Viewpoint view;         ///< Shows all of `markers`.
    Vec2 viewport_size{0};  ///< The viewport that `view` was fitted to, in points.
};

enum class TaskType {
    fling,
    turn,
    late_jump,
    steer_in_air,
    jump,
    short_jump,
    climb,
    walk,
    run,
    follow,
    orbit,
    zoom,
    reach_edge
};

/// What the user has done under one side, in one round.
struct TaskProgress {
    std::set<TaskType> performed_types;
    std::optional<Micros> jump_press_time;  ///< While the jump is held.
};

/// It requires each type of action in which the sides differ.
class Task {
public:
    Task(const Params& first, const Params& second, const Scene& scene);

    /// If so, the user switches between the cameras. Otherwise the task may fix the camera.
    [[nodiscard]] bool needs_both_cameras() const;

    /// `values` adjusted for the test, with the camera that shows the difference.
    [[nodiscard]] Params get_test_params(Params values, CameraMode current_camera) const;

    [[nodiscard]] TaskSetup make_setup(const InitialState& start, CameraMode current_camera,
                                       const Scene& scene) const;

    /// The next two actions, for a touch screen or for a mouse and keys.
    [[nodiscard]] std::string get_instructions(const TaskProgress& progress, CameraMode camera,
                                               const TargetMarkers& markers, bool is_touch) const;

    /// Adds what the tick from `before` to `world` has performed.
    void update_progress(TaskProgress& progress, const Mover& before, const World& world,
                         TickEvents tick) const;
    [[nodiscard]] bool is_complete(const TaskProgress& progress) const {
        return progress.performed_types.size() == types_.size();
    }

private:
    [[nodiscard]] bool has_type(TaskType type) const;
    [[nodiscard]] bool needs_camera(CameraMode camera) const;
    /// Without the actions that need the other camera.
    [[nodiscard]] Task restrict_to_camera(CameraMode camera) const;
    [[nodiscard]] TaskSetup fit_setup(const InitialState& start, CameraMode camera,
                                      const Scene& scene) const;
    /// `jump_held_s` is how long the jump has been held, or was until its release in this tick.
    [[nodiscard]] bool is_performed(TaskType type, const Mover& before, const World& world,
                                    TickEvents tick, double jump_held_s) const;
    [[nodiscard]] std::optional<CameraMode> get_required_camera() const;
    [[nodiscard]] std::optional<Vec3> find_target_box(const InitialState& start,
                                                      const Scene& scene) const;
    [[nodiscard]] TargetMarkers make_character_markers(const InitialState& start,
                                                       bool is_follow_camera,
                                                       const Scene& scene) const;

    std::array<Params, 2> sides_;
    std::vector<TaskType> types_;  ///< With the map camera's first.
};

}  // namespace flingwalk
