#include "tuning/simulation/trail_history.h"

#include <algorithm>

#include "sim/camera/camera_rig.h"

namespace flingwalk {
namespace {

constexpr Micros marker_interval = 100'000;
constexpr double trail_spacing = 0.1;  // m

}  // namespace

void TrailHistory::add(const World& world, std::span<const Event> events) {
    if (std::ranges::any_of(events, is_event<Reset>)) {
        trail.clear();
        footprints.clear();
        object_markers.clear();
    }
    const PanState pan = get_pan_state(world.rig, world.params);
    if (pan == PanState::drag || world.params.pan.mode != PanMode::obj) {
        object_markers.clear();
    } else if (pan == PanState::glide && world.clock.get_time() >= next_marker_time) {
        if (object_markers.empty()) object_markers.push(world.rig.pan.last_fling.origin);
        object_markers.push(world.rig.pan.object_position);
        next_marker_time = world.clock.get_time() + marker_interval;
    }
    const Vec3 position = world.mover.controller.position;
    if (trail.empty() || glm::distance(trail.back(), position) >= trail_spacing)
        trail.push(position);

    for (const std::size_t side : {0U, 1U}) {
        const Foot& foot = world.visual.feet.at(side);
        if (foot.is_planted && !world.previous_visual.feet.at(side).is_planted)
            footprints.push(foot);
    }
}

}  // namespace flingwalk
