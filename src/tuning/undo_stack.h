// The user's edits, in steps that can be undone.
#pragma once

#include <vector>

#include "io/tuning_patch.h"

namespace flingwalk {

/// A step restores only the values that it changed, and only where nothing else has changed them
/// since. So it never reverts another window's edit. The camera mode is in no step, since a sudden
/// switch would be disorienting.
class UndoStack {
public:
    /// All changes until `end_step`, such as those of one drag, are one step.
    void record(const Project& before, const Project& after);
    void end_step();

    [[nodiscard]] bool can_undo() const { return !undo_steps_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_steps_.empty(); }

    // Each returns the patch to apply to `current`.
    [[nodiscard]] TuningPatch undo(const Project& current);
    [[nodiscard]] TuningPatch redo(const Project& current);

    /// All edits that are not undone.
    [[nodiscard]] TuningPatch get_edits() const;

private:
    struct Step {
        Project before;
        Project after;
    };

    std::vector<Step> undo_steps_;
    std::vector<Step> redo_steps_;
    bool is_step_open_ = false;
};

}  // namespace flingwalk
