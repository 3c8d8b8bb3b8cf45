#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

#include "app/input/event_times.h"

namespace flingwalk {

/// Caps the frame rate. Vsync alone is not enough, because some drivers ignore it.
class FrameLimiter {
public:
    void wait(Micros period) {
        const Micros now = get_wall_time();
        // No catch-up after a late frame.
        next_frame_time_ = std::clamp(next_frame_time_ + period, now, now + period);
        std::this_thread::sleep_for(std::chrono::microseconds(next_frame_time_ - now));
    }

private:
    Micros next_frame_time_ = 0;
};

}  // namespace flingwalk
