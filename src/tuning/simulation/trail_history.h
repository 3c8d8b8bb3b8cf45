// The recent past of one World, for the trail and the footprints.
#pragma once

#include <span>

#include "sim/world.h"
#include "tuning/simulation/ring_buffer.h"

namespace flingwalk {

struct TrailHistory {
    RingBuffer<Vec3, 160> trail;
    RingBuffer<Foot, 24> footprints;
    RingBuffer<Vec2, 64> object_markers;  ///< The dragged object's last glide, every 0.1 s.
    Micros next_marker_time = 0;

    /// Records the tick that has just run.
    void add(const World& world, std::span<const Event> events);
};

}  // namespace flingwalk
