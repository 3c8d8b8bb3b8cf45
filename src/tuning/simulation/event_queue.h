// The live and recorded events that wait for their tick.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "sim/event.h"

namespace flingwalk {

class EventQueue {
public:
    explicit EventQueue(std::vector<Event> recorded_events)
        : recorded_events_(std::make_shared<const std::vector<Event>>(std::move(recorded_events))) {
    }

    /// Adds a live event. One from before `earliest` is delayed until then, and a pointer event
    /// stores that latency.
    void add(Event event, Micros earliest);

    /// Enqueues the recorded events up to `time`, and returns all events that are due by then.
    std::span<const Event> advance_to(Micros time);
    void pop(std::size_t count);

    void drop_recorded_events() { played_count_ = recorded_events_->size(); }

    /// Drops each key that was both pressed and released since `time`.
    void drop_taps_since(Micros time);

    [[nodiscard]] std::span<const Event> get_pending() const { return pending_; }

private:
    std::shared_ptr<const std::vector<Event>>
        recorded_events_;  ///< Shared, so that a copy is cheap.
    std::size_t played_count_ = 0;
    std::vector<Event> pending_;
};

}  // namespace flingwalk
