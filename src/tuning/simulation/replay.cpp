#include "tuning/simulation/replay.h"

#include <algorithm>

#include <fmt/format.h>

#include "tuning/simulation/frame_clock.h"

namespace flingwalk {
namespace {

bool has_ended(const Simulation& simulation, Micros duration) {
    return simulation.get_world().clock.get_time() >= std::max<Micros>(duration, 1);
}

}  // namespace

void replay_ticks(Simulation& simulation, Micros duration, const std::function<void()>& on_row) {
    while (true) {
        if (on_row) on_row();
        if (has_ended(simulation, duration)) return;
        simulation.advance_to(simulation.get_world().clock.get_next_tick_time());
    }
}

void replay_frames(Simulation& simulation, Micros duration, double fps,
                   const std::function<void()>& on_row) {
    TickClock display(fps);
    FrameClock clock;
    clock.frame_period = display.get_next_tick_time();
    on_row();
    while (!has_ended(simulation, duration)) {
        display.advance(fps);
        const Micros time = simulation.get_time() + clock.begin_frame(display.get_time());
        // The last frame is shortened, so that every frame rate ends on the same tick.
        simulation.advance_to(std::max(simulation.get_time(), std::min(time, duration - 1)));
        if (time >= duration)
            simulation.advance_to(
                std::min(time, simulation.get_world().clock.get_next_tick_time()));
        on_row();
    }
}

std::string summarize(const World& world) {
    const Vec2 focus = world.rig.map.focus;
    const Vec3 character = world.mover.controller.position;
    return fmt::format(
        "Ran {:.3f} s.\n"
        "Camera: focus ({:.3f}, {:.3f}) m, yaw {:.1f}°, distance {:.2f} m.\n"
        "Object: ({:.3f}, {:.3f}) m.\n"
        "Character: ({:.3f}, {:.3f}, {:.3f}) m, facing {:.1f}°.\n",
        to_seconds(world.clock.get_time()), focus.x, focus.y, world.rig.orbit.yaw_deg,
        world.rig.map.distance, world.rig.pan.object_position.x, world.rig.pan.object_position.y,
        character.x, character.y, character.z, world.mover.facing_deg);
}

}  // namespace flingwalk
