// The source of event timestamps. Each system implements it in its file in platform/.
#pragma once

#include <string_view>
#include <vector>

#include <SDL.h>

#include "app/input/event_times.h"
#include "app/input/touch_router.h"

namespace flingwalk {

[[nodiscard]] inline bool is_input(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP ||
           (event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL) ||
           get_touch_phase(event);
}

/// This base class has no timestamps, so times are estimated. Each system's subclass supplies them.
class EventClock {
public:
    virtual ~EventClock() = default;

    /// Receives every event in order, and returns its wall time or `unknown_time`. SDL's queue was
    /// last empty at `frame_start`.
    virtual Micros get_event_time(const SDL_Event& /*event*/, Micros /*frame_start*/) {
        return unknown_time;
    }

    /// Receives the frame's events afterwards, and may correct their times.
    virtual void retime(std::vector<WindowEvent>& /*events*/, Micros /*frame_start*/,
                        Micros /*now*/) {}

    /// For the panel.
    [[nodiscard]] virtual std::string_view get_source_name() const {
        return "estimates, as this system gives none";
    }
};

/// For SDL events that carry the system's timestamp.
class TimestampEventClock : public EventClock {
public:
    Micros get_event_time(const SDL_Event& event, Micros frame_start) override {
        return is_input(event)
                   ? timestamps_.to_wall_time(event.common.timestamp, frame_start, get_wall_time())
                   : unknown_time;
    }
    [[nodiscard]] std::string_view get_source_name() const override {
        return "the system, through sdl2-compat";
    }

private:
    TimestampMapper timestamps_;
};

}  // namespace flingwalk
