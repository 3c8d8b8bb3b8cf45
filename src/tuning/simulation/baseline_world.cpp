#include "tuning/simulation/baseline_world.h"

#include <algorithm>
#include <iterator>

namespace flingwalk {
namespace {

/// The ghost is drawn through the live camera, so it also has the live field of view.
bool is_shared_with_ghost(const ParamInfo& info) {
    return info.is_shared_with_baseline || info.key == "camera.fov";
}

bool is_shared(const Event& event) {
    const auto* change = std::get_if<SetParam>(&event.input);
    return change == nullptr || is_shared_with_ghost(get_event_param(*change));
}

bool is_movement_start(const Event& event) {
    const auto* key = std::get_if<KeyPress>(&event.input);
    return (key != nullptr && is_movement(key->action)) ||
           std::holds_alternative<MoveStick>(event.input);
}

bool is_standing(const World& world) {
    return world.mover.animator.get_track(AnimState::idle).weight == 1 && !is_steered(world.mover);
}

}  // namespace

Params to_ghost_params(Params values, const Params& live) {
    for (const ParamInfo& info : get_param_table()) {
        if (is_shared_with_ghost(info)) assign(values, {&info, info.get(live)});
    }
    return values;
}

void BaselineWorld::set_params(const Params& values) {
    copy_part(world_, {.params = to_ghost_params(values, world_.params)}, WorldPart::params);
}

void BaselineWorld::step_with(const World& live, std::span<const Event> events,
                              const Scene& scene) {
    sync_on_new_gesture(events);
    shared_events_.clear();
    std::ranges::copy_if(events, std::back_inserter(shared_events_), is_shared);
    step(world_, shared_events_, scene);
    history_.add(world_, shared_events_);
    live_before_ = live;
}

Snapshot BaselineWorld::make_snapshot(std::span<const Event> pending, Micros time,
                                      const Scene& scene) const {
    std::vector<Event> shared;
    std::ranges::copy_if(pending, std::back_inserter(shared), is_shared);
    return make_frame_snapshot(world_, shared, time, scene);
}

/// Each new gesture starts both Worlds from the same position. Otherwise their differences would
/// accumulate, and the ghost would soon be off screen.
void BaselineWorld::sync_on_new_gesture(std::span<const Event> events) {
    if (std::ranges::any_of(events, is_press, &Event::input))
        copy_part(world_, live_before_, WorldPart::camera);
    if (std::ranges::any_of(events, is_movement_start) && is_standing(live_before_) &&
        is_standing(world_)) {
        copy_part(world_, live_before_, WorldPart::character);
        history_.trail.clear();
    }
}

}  // namespace flingwalk
