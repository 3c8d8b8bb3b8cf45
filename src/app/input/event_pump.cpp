#include "app/input/event_pump.h"

#include <algorithm>
#include <utility>

namespace flingwalk {

FrameInput EventPump::pump(const InputContext& context, double dead_zone) {
    FrameInput input;
    const Micros frame_start = now_;
    const auto calendar_time = std::chrono::system_clock::now();
    if (is_suspend(calendar_time - std::exchange(calendar_time_, calendar_time)))
        router_.cancel(frame_start, input);
    if (std::exchange(viewport_size_, context.viewport_size) != context.viewport_size)
        input.events.push_back({frame_start, Resize{context.viewport_size}});

    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        controllers_.handle_device_event(event);
        router_.route(event, clock_->get_event_time(event, frame_start), context, input);
    }
    router_.release_mouse_unless(context.mouse_look);
    if (has_captured_mouse() != (SDL_GetRelativeMouseMode() == SDL_TRUE))
        SDL_SetRelativeMouseMode(has_captured_mouse() ? SDL_TRUE : SDL_FALSE);

    now_ = get_wall_time();
    clock_->retime(input.events, frame_start, now_);
    time_estimator_.assign_times(input.events, frame_start, now_);

    if (std::ranges::any_of(input.events, is_event<Cancel, WindowEvent>))
        controllers_.reset_sticks();
    controllers_.read_sticks(dead_zone, frame_start, input.events);
    return input;
}

void EventPump::wait(Micros timeout) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(std::max<Micros>(timeout / 1000, 1)));
}

}  // namespace flingwalk
