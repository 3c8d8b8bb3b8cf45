// Drains SDL's queue once per frame, and timestamps each event.
#pragma once

#include <chrono>
#include <memory>
#include <utility>

#include "app/input/event_clock.h"
#include "app/input/game_controllers.h"
#include "app/input/input_router.h"

namespace flingwalk {

class EventPump {
public:
    explicit EventPump(std::unique_ptr<EventClock> clock) : clock_(std::move(clock)) {}

    /// Every event in the result has a wall time, no later than `get_time()`.
    [[nodiscard]] FrameInput pump(const InputContext& context, double dead_zone);

    /// Sleeps until there is an event, or for `timeout`.
    static void wait(Micros timeout);

    /// When the last pump ended.
    [[nodiscard]] Micros get_time() const { return now_; }
    /// For the panel.
    [[nodiscard]] std::string_view get_time_source_name() const {
        return clock_->get_source_name();
    }
    void release_mouse() { router_.release_mouse_unless(false); }
    [[nodiscard]] bool has_captured_mouse() const { return router_.has_captured_mouse(); }
    [[nodiscard]] bool is_dragging_world() const { return router_.is_dragging_world(); }

private:
    InputRouter router_;
    GameControllers controllers_;
    std::unique_ptr<EventClock> clock_;
    MoveTimeEstimator time_estimator_;
    Vec2 viewport_size_{0};
    Micros now_ = get_wall_time();
    std::chrono::system_clock::time_point calendar_time_ = std::chrono::system_clock::now();
};

/// Whether the time between two pumps is too long for a stall. It uses the system clock, since the
/// steady clock stops during a suspend on some systems.
[[nodiscard]] inline bool is_suspend(std::chrono::system_clock::duration between_pumps) {
    return between_pumps > std::chrono::seconds(5);
}

}  // namespace flingwalk
