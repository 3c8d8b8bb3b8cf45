// Plays a recording on a separate simulation. It shows the recording's values, overridden by the
// edits since it began.
#pragma once

#include <optional>
#include <vector>

#include "io/tuning_patch.h"
#include "tuning/recording/chapters.h"
#include "tuning/recording/checkpoints.h"
#include "tuning/recording/recorded_values.h"

namespace flingwalk {

class Playback {
public:
    static constexpr bool allows_edits = true;
    [[nodiscard]] bool accepts_input() const { return interactive_copy_.has_value(); }

    /// `project` is the one that receives the edits. A recording with no baseline uses its
    /// baseline.
    Playback(Recording recording, const Project& project,
             std::shared_ptr<const MapImage> map_image);

    /// When it stops, the preview continues from its state and values.
    bool hands_over_to_preview = false;

    [[nodiscard]] const Simulation& get_simulation() const {
        return interactive_copy_ ? *interactive_copy_ : simulation_;
    }
    [[nodiscard]] Simulation& get_simulation() {
        return interactive_copy_ ? *interactive_copy_ : simulation_;
    }
    /// The recording's simulation, also while it waits.
    [[nodiscard]] const Simulation& get_recorded_simulation() const { return simulation_; }
    [[nodiscard]] const Recording& get_recording() const { return recording_; }
    /// With the overrides applied from its start.
    [[nodiscard]] Recording make_overridden_recording() const;
    [[nodiscard]] const std::vector<Chapter>& get_chapters() const { return chapters_; }

    /// The recording's values and baseline at this time, with the overrides.
    [[nodiscard]] const Project& get_project() const { return displayed_; }
    [[nodiscard]] const std::vector<Assignment>& get_overridden_values() const {
        return overrides_.values;
    }

    /// Adds `patch` to the overrides. `project` has received the same edit.
    void apply_edit(const TuningPatch& patch, const Project& project);
    /// After an undo or a redo has applied `patch` to `project`. A value that is back where it was
    /// when the playback began is no longer overridden.
    void apply_undo(const TuningPatch& patch, const Project& project);

    /// As `ProjectStore::show_baseline`.
    void show_baseline(bool should_show);
    [[nodiscard]] bool is_showing_baseline() const {
        return is_showing_baseline_ && displayed_.baseline;
    }

    void advance_to(Micros time, const Simulation::OnTick& on_tick);

    /// Pauses the recording, and gives the user control of a copy of its simulation.
    void wait();
    void resume() { interactive_copy_.reset(); }

    /// The next calls of `advance_to` run towards `time` in slices, and ignore their argument. If
    /// the playback is waiting, call `resume` first.
    void seek(Micros time);
    [[nodiscard]] bool is_seeking() const { return seek_target_.has_value(); }
    /// The seek target, or else the current time.
    [[nodiscard]] Micros get_target_time() const {
        return seek_target_.value_or(simulation_.get_time());
    }
    [[nodiscard]] bool has_ended() const {
        return simulation_.get_world().clock.get_time() >= recording_.duration;
    }

private:
    void update_displayed();
    /// Gives the simulations the displayed values. With `is_swap`, their trails change sides.
    void apply_displayed(bool is_swap = false);

    Recording recording_;
    Project initial_project_;
    TuningPatch overrides_;  ///< Only its `values` and `baseline` are used.
    RecordedValues recorded_values_;
    Project displayed_;
    bool is_showing_baseline_ = false;
    std::vector<Chapter> chapters_;
    Simulation simulation_;
    std::optional<Simulation> interactive_copy_;  ///< While it waits.
    /// Empty after an edit or a swap, until a backward seek.
    std::optional<Checkpoints> checkpoints_;
    std::optional<Micros> seek_target_;
};

}  // namespace flingwalk
