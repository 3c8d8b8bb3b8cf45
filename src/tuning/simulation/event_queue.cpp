#include "tuning/simulation/event_queue.h"

#include <algorithm>

#include "io/file_limits.h"
#include "sim/input_state.h"

namespace flingwalk {
namespace {

/// Whether `later` makes `earlier` redundant. During a pause, such events would accumulate.
bool is_superseding(const Event& later, const Event& earlier) {
    if (later.time != earlier.time || later.latency != earlier.latency ||
        later.input.index() != earlier.input.index())
        return false;
    if (const auto* change = std::get_if<SetParam>(&later.input))
        return change->param_index == std::get<SetParam>(earlier.input).param_index;
    return is_event<PointerMove>(later) || is_event<MoveStick>(later) || is_event<LookStick>(later);
}

}  // namespace

void EventQueue::add(Event event, Micros earliest) {
    const Micros original_time = event.time;
    event.time = std::max(event.time, earliest);
    advance_to(event.time);
    if (!pending_.empty()) event.time = std::max(event.time, pending_.back().time);
    if (is_event<PointerDown>(event) || is_event<PointerMove>(event) ||
        is_event<PointerUp>(event) || is_event<Touch>(event))
        event.latency = std::min(event.time - original_time, max_duration);
    if (!pending_.empty() && is_superseding(event, pending_.back())) pending_.pop_back();
    pending_.push_back(event);
}

std::span<const Event> EventQueue::advance_to(Micros time) {
    const std::vector<Event>& recorded_events = *recorded_events_;
    for (; played_count_ < recorded_events.size() && recorded_events[played_count_].time <= time;
         ++played_count_)
        pending_.push_back(recorded_events[played_count_]);
    return {pending_.begin(), std::ranges::upper_bound(pending_, time, {}, &Event::time)};
}

void EventQueue::pop(std::size_t count) {
    pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(count));
}

void EventQueue::drop_taps_since(Micros time) {
    InputState::Actions released_later;
    for (std::size_t i = pending_.size(); i-- > 0 && pending_[i].time >= time;) {
        if (const auto* key = std::get_if<KeyRelease>(&pending_[i].input))
            released_later.set(static_cast<std::size_t>(key->action));
        const auto* key = std::get_if<KeyPress>(&pending_[i].input);
        if (key != nullptr && released_later[static_cast<std::size_t>(key->action)])
            pending_.erase(pending_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace flingwalk
