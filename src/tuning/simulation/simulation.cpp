#include "tuning/simulation/simulation.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "io/view_fields.h"

namespace flingwalk {

Simulation::Simulation(const Recording& recording, std::shared_ptr<const Scene> scene)
    : scene_(std::move(scene)),
      start_(recording.start),
      world_(create_world(recording.params, recording.start, *scene_)),
      queue_(recording.events),
      presentation_events_(
          std::make_shared<const std::vector<PresentationEvent>>(recording.presentation_events)) {
    world_.start = recording.reset_state.value_or(recording.start);
    if (recording.baseline) baseline_.emplace(world_).set_params(*recording.baseline);
}

void Simulation::advance_to(Micros time, const OnTick& on_tick) {
    run_due_ticks(world_.clock, time, [&] { run_tick(on_tick); });
    time_ = time;
    queue_.advance_to(time);
}

void Simulation::run_tick(const OnTick& on_tick) {
    time_ = world_.clock.get_next_tick_time();
    for (; next_presentation_index_ < presentation_events_->size() &&
           (*presentation_events_)[next_presentation_index_].time <= time_;
         ++next_presentation_index_)
        apply_presentation_event((*presentation_events_)[next_presentation_index_]);

    const std::span<const Event> events = queue_.advance_to(time_);
    step(world_, events, *scene_);
    history_.add(world_, events);
    last_turn_.add(world_);
    if (baseline_) baseline_->step_with(world_, events, *scene_);

    if (on_tick) on_tick(*this, {events, applied_presentation_events_});
    queue_.pop(events.size());
    applied_presentation_events_.clear();
}

void Simulation::set_params(const Params& values) {
    for (const Assignment change : diff_params(get_params(), values)) send_now(change.to_input());
}

void Simulation::set_baseline(const std::optional<Params>& values) {
    if (!values) return apply_action_now(ClearBaseline{});
    apply_action_now(CaptureBaseline{});
    change_baseline(world_.params, *values);
}

void Simulation::set_sides(const Params& live, const std::optional<Params>& baseline) {
    set_params(live);
    if (get_baseline() !=
        (baseline ? std::optional(to_ghost_params(*baseline, live)) : std::nullopt))
        set_baseline(baseline);
}

void Simulation::swap_sides(const Params& live, const Params& baseline) {
    if (!baseline_) return set_sides(live, baseline);
    std::swap(history_, baseline_->get_history());
    change_baseline(baseline_->get_params(), baseline);
    set_params(live);
}

void Simulation::drop_recorded_events() {
    queue_.drop_recorded_events();
    next_presentation_index_ = presentation_events_->size();
    caption_.reset();
    interpolation_override_.reset();
}

void Simulation::change_baseline(const Params& from, const Params& to) {
    for (const Assignment change : diff_params(from, to_ghost_params(to, from)))
        apply_action_now(SetBaselineParam{change});
}

void Simulation::apply_action_now(const PresentationAction& action) {
    const Micros last_tick = world_.clock.get_time();
    apply_presentation_event({last_tick == 0 ? 0 : last_tick + 1, action});
}

void Simulation::apply_presentation_event(const PresentationEvent& presentation_event) {
    std::visit(
        Overloaded{
            [&](const Caption& caption) { caption_ = caption.text; },
            [&](SetInterpolation interpolation) {
                interpolation_override_ = interpolation.is_enabled;
            },
            [&](CaptureBaseline) { baseline_.emplace(world_); },
            [&](ClearBaseline) { baseline_.reset(); },
            [&](SetBaselineParam set) {
                if (!baseline_) baseline_.emplace(world_);
                baseline_->set_params(apply_assignments(baseline_->get_params(), {&set.change, 1}));
            },
        },
        presentation_event.action);
    applied_presentation_events_.push_back(presentation_event);
}

Params Simulation::get_params() const {
    Params params = world_.params;
    for (const Event& event : queue_.get_pending()) {
        if (const auto* change = std::get_if<SetParam>(&event.input)) change->apply_to(params);
    }
    return params;
}

std::optional<Params> Simulation::get_baseline() const {
    return baseline_ ? std::optional(to_ghost_params(baseline_->get_params(), get_params()))
                     : std::nullopt;
}

bool Simulation::is_idle() const {
    return queue_.get_pending().empty() && applied_presentation_events_.empty() &&
           flingwalk::is_idle(world_, *scene_) &&
           (!baseline_ || flingwalk::is_idle(baseline_->get_world(), *scene_));
}

Viewpoint Simulation::get_viewpoint() const {
    return clamp_to_file_limits({.view = flingwalk::get_viewpoint(make_snapshot(true).rig)}).view;
}

/// An event that was moved to the next tick may lie a microsecond ahead.
Micros Simulation::get_frame_time() const {
    return queue_.get_pending().empty() ? time_ : std::max(time_, queue_.get_pending().back().time);
}

Snapshot Simulation::make_snapshot(bool is_interpolated) const {
    return is_interpolated
               ? make_frame_snapshot(world_, queue_.get_pending(), get_frame_time(), *scene_)
               : make_tick_snapshot(world_, *scene_);
}

std::optional<Snapshot> Simulation::make_baseline_snapshot(bool is_interpolated) const {
    if (!baseline_) return std::nullopt;
    return is_interpolated
               ? baseline_->make_snapshot(queue_.get_pending(), get_frame_time(), *scene_)
               : make_tick_snapshot(baseline_->get_world(), *scene_);
}

}  // namespace flingwalk
