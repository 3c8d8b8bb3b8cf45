// A change to a Project, as plain data.
#pragma once

#include <optional>
#include <vector>

#include "io/param_table.h"
#include "io/project.h"

namespace flingwalk {

/// Empty keeps the current value. Otherwise it holds the new value, or nullopt to clear it.
template <class Value>
using Replacement = std::optional<std::optional<Value>>;

/// The parts of a Project that a slider, a preset, a file, a link or a test result sets.
struct TuningPatch {
    std::vector<Assignment> values;
    Replacement<Params> baseline;
    /// Applied after `baseline`. If there is none, it starts as a copy of the patched values.
    std::vector<Assignment> baseline_values;
    Replacement<Viewpoint> start_view;
    std::optional<UnityImport> unity_import;
    Replacement<UserMap> map;

    /// Adds `later` to this patch. `later` wins where both set a value.
    void merge(const TuningPatch& later);
    [[nodiscard]] bool is_empty() const { return *this == TuningPatch{}; }
    [[nodiscard]] bool sets_baseline() const { return baseline || !baseline_values.empty(); }

    bool operator==(const TuningPatch&) const = default;
};

/// The baseline also gets the parameters that it shares with the live values, and a map's bounds.
[[nodiscard]] Project apply_patch(Project project, const TuningPatch& patch);

/// The smallest patch that turns `from` into `to`.
[[nodiscard]] TuningPatch diff_projects(const Project& from, const Project& to);

[[nodiscard]] TuningPatch make_values_patch(std::vector<Assignment> values);

/// With no `values`, it clears the baseline.
[[nodiscard]] TuningPatch make_baseline_patch(const std::optional<Params>& values);

/// With no `view`, it restores the default start view.
[[nodiscard]] TuningPatch make_start_view_patch(const std::optional<Viewpoint>& view);

[[nodiscard]] Assignment make_camera_assignment(CameraMode mode);
[[nodiscard]] TuningPatch make_camera_toggle_patch(CameraMode current);

}  // namespace flingwalk
