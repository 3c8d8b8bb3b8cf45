#include "tuning/undo_stack.h"

#include <utility>

namespace flingwalk {
namespace {

Project normalize_camera_mode(const Project& project) {
    return apply_patch(project, make_values_patch({make_camera_assignment(CameraMode::map)}));
}

void remove_assignments(std::vector<Assignment>& values, std::span<const Assignment> removed) {
    std::erase_if(values, [&](Assignment value) { return assigns_param(removed, *value.param); });
}

/// The changes from `from` to `to`, for the parts where `current` still equals `from`.
TuningPatch get_applicable_changes(const Project& current, const Project& from, const Project& to) {
    TuningPatch patch = diff_projects(from, to);
    const TuningPatch later = diff_projects(from, current);
    remove_assignments(patch.values, later.values);
    remove_assignments(patch.baseline_values, later.baseline_values);
    if (later.baseline) patch.baseline_values.clear();
    if (later.sets_baseline()) patch.baseline.reset();
    if (later.start_view) patch.start_view.reset();
    if (later.unity_import) patch.unity_import.reset();
    if (later.map) patch.map.reset();
    return patch;
}

}  // namespace

void UndoStack::record(const Project& before, const Project& after) {
    const Step step{normalize_camera_mode(before), normalize_camera_mode(after)};
    if (step.before == step.after) return;
    redo_steps_.clear();
    if (!std::exchange(is_step_open_, true)) return undo_steps_.push_back(step);
    undo_steps_.back().after = step.after;
}

void UndoStack::end_step() {
    if (std::exchange(is_step_open_, false) &&
        undo_steps_.back().before == undo_steps_.back().after)
        undo_steps_.pop_back();
}

TuningPatch UndoStack::undo(const Project& current) {
    end_step();
    if (undo_steps_.empty()) return {};
    const Step& step = redo_steps_.emplace_back(undo_steps_.back());
    undo_steps_.pop_back();
    return get_applicable_changes(current, step.after, step.before);
}

TuningPatch UndoStack::redo(const Project& current) {
    end_step();
    if (redo_steps_.empty()) return {};
    const Step& step = undo_steps_.emplace_back(redo_steps_.back());
    redo_steps_.pop_back();
    return get_applicable_changes(current, step.before, step.after);
}

TuningPatch UndoStack::get_edits() const {
    TuningPatch edits;
    for (const Step& step : undo_steps_) edits.merge(diff_projects(step.before, step.after));
    return edits;
}

}  // namespace flingwalk
