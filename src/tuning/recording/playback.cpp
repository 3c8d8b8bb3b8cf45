#include "tuning/recording/playback.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace flingwalk {

Playback::Playback(Recording recording, const Project& project,
                   std::shared_ptr<const MapImage> map_image)
    : recording_(std::move(recording)),
      initial_project_(project),
      overrides_(recording_.has_baseline() ? TuningPatch{} : make_baseline_patch(project.baseline)),
      recorded_values_(recording_),
      chapters_(list_chapters(recording_)),
      simulation_(make_overridden_recording(), make_scene(recording_.boxes, std::move(map_image))),
      checkpoints_(simulation_) {
    update_displayed();
}

Recording Playback::make_overridden_recording() const {
    Recording recording = recording_;
    recording.params = apply_assignments(recording.params, overrides_.values);
    remove_set_events(overrides_.values, recording.events);
    if (overrides_.baseline) {
        recording.baseline = *overrides_.baseline;
        std::erase_if(recording.presentation_events, is_baseline_event);
    }
    return recording;
}

void Playback::update_displayed() {
    recorded_values_.advance_to(simulation_.get_time(), recording_, overrides_.values);
    displayed_ = apply_patch(recorded_values_.get_project(), overrides_);
}

void Playback::apply_displayed(bool is_swap) {
    update_displayed();
    checkpoints_.reset();
    Params live = displayed_.params;
    std::optional<Params> ghost = displayed_.baseline;
    if (ghost && is_showing_baseline_) std::swap(live, *ghost);
    const auto apply = [&](Simulation& simulation) {
        is_swap&& ghost ? simulation.swap_sides(live, *ghost) : simulation.set_sides(live, ghost);
    };
    apply(simulation_);
    if (interactive_copy_) apply(*interactive_copy_);
}

void Playback::apply_edit(const TuningPatch& patch, const Project& project) {
    show_baseline(false);
    if (!recording_.has_baseline()) {
        overrides_.baseline.emplace(project.baseline);
    } else if (patch.sets_baseline()) {
        overrides_.baseline.emplace(apply_patch(displayed_, patch).baseline);
    }
    overrides_.merge(make_values_patch(patch.values));
    apply_displayed();
}

void Playback::apply_undo(const TuningPatch& patch, const Project& project) {
    apply_edit(patch, project);
    const TuningPatch edits = diff_projects(initial_project_, project);
    std::erase_if(overrides_.values, [&](Assignment value) {
        return assigns_param(patch.values, *value.param) &&
               !assigns_param(edits.values, *value.param);
    });
    if (recording_.has_baseline() && patch.sets_baseline() && !edits.sets_baseline())
        overrides_.baseline.reset();
    apply_displayed();
}

void Playback::show_baseline(bool should_show) {
    should_show = should_show && displayed_.baseline;
    if (std::exchange(is_showing_baseline_, should_show) != should_show) apply_displayed(true);
}

void Playback::wait() {
    interactive_copy_.emplace(simulation_).drop_recorded_events();
}

/// After an edit, a backward seek restarts the recording with the edit applied from its beginning.
void Playback::seek(Micros time) {
    seek_target_ = time = std::clamp<Micros>(time, 0, std::max<Micros>(recording_.duration - 1, 0));
    const bool is_backward = time < simulation_.get_time();
    if (is_backward && !checkpoints_)
        checkpoints_.emplace(Simulation(make_overridden_recording(), simulation_.get_scene()));
    if (!checkpoints_) return;
    const Simulation& nearest = checkpoints_->find_last_before(time);
    if (is_backward || nearest.get_time() > simulation_.get_time()) simulation_ = nearest;
    if (is_backward) recorded_values_ = RecordedValues(recording_);
    is_showing_baseline_ ? apply_displayed(true) : update_displayed();
}

void Playback::advance_to(Micros time, const Simulation::OnTick& on_tick) {
    if (interactive_copy_) return interactive_copy_->advance_to(time);
    // Long enough that drawing adds little to a seek, and short enough to keep the window
    // responsive.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    time = seek_target_.value_or(time);
    std::size_t event_count = 0;
    const auto count_events = [&](const Simulation& ticked, TickEvents tick) {
        event_count = tick.events.size() + tick.presentation_events.size();
        if (on_tick) on_tick(ticked, tick);
    };
    for (const TickClock& clock = simulation_.get_world().clock;
         clock.get_next_tick_time() <= time;) {
        if (std::chrono::steady_clock::now() > deadline) return update_displayed();
        simulation_.advance_to(clock.get_next_tick_time(), count_events);
        if (checkpoints_) {
            checkpoints_->record_tick(simulation_, event_count);
        } else if (event_count > 0) {
            // The recording's own `set` events must not revert an override.
            apply_displayed();
        }
    }
    simulation_.advance_to(time);
    update_displayed();
    seek_target_.reset();
}

}  // namespace flingwalk
