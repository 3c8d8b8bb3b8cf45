#include "sim/world.h"

#include "sim/camera/camera_controller.h"
#include "sim/camera/target_framing.h"

namespace flingwalk {
namespace {

FollowTarget get_follow_target(const World& world) {
    return {world.visual.position, world.mover.controller.position};
}

void apply_initial_state(World& world, const Scene& scene) {
    world.rig = create_rig(world.start, world.params);
    world.mover = create_mover(world.start.character, world.start.facing_deg, world.params, scene);
    world.visual = world.previous_visual = create_visual(world.mover, world.params, scene);
    world.follow = world.previous_follow = {.anchor = world.start.character};
}

void reset(World& world, const Scene& scene) {
    const Micros time = world.rig.time;
    const Vec2 viewport_size = world.rig.viewport_size;
    const double time_scale = world.rig.pointer.time_scale;
    apply_initial_state(world, scene);
    world.rig.time = time;
    world.rig.viewport_size = viewport_size;
    world.rig.pointer.time_scale = time_scale;
}

void set_param(CameraRig& rig, Params& params, SetParam change) {
    const Params before = params;
    change.apply_to(params);
    // A glide must not carry over to another object or another camera.
    if (params.pan.mode != before.pan.mode || params.camera.mode != before.camera.mode)
        clear_momentum(rig);
    const bool has_new_clamp = params.shoulder.top_clamp != before.shoulder.top_clamp ||
                               params.shoulder.bottom_clamp != before.shoulder.bottom_clamp;
    if (has_new_clamp && params.follow.rig == FollowRig::shoulder)
        rig.orbit.follow_orbit = to_follow_orbit(
            to_shoulder_pitch(rig.orbit.follow_orbit, before.shoulder), params.shoulder);
}

}  // namespace

World create_world(const Params& params, const InitialState& start, const Scene& scene) {
    World world{.params = params, .start = start, .clock = TickClock(params.loop.tick_rate)};
    apply_initial_state(world, scene);
    return world;
}

void apply_event(CameraRig& rig, InputState& input_state, Params& params, const Event& event) {
    advance_rig(rig, params, get_look_input(input_state), event.time);
    if (const auto* change = std::get_if<SetParam>(&event.input)) set_param(rig, params, *change);
    apply_input(input_state, event.input);
    apply_input(rig, params, event);
}

void step(World& world, std::span<const Event> events, const Scene& scene) {
    const double dt = world.clock.get_dt();
    const Params& params = world.params;
    CameraRig& rig = world.rig;
    world.previous_visual = world.visual;
    world.previous_follow = world.follow;

    for (const Event& event : events) {
        apply_event(rig, world.input_state, world.params, event);
        if (is_event<Reset>(event)) reset(world, scene);
        if (const auto* reset_view = std::get_if<SetResetView>(&event.input)) {
            world.start.view = get_viewpoint(rig);
            world.start.view.focus = reset_view->focus.value_or(rig.map.focus);
        }
    }
    const Vec2 look = get_look_input(world.input_state);
    advance_rig(rig, params, look, world.clock.get_next_tick_time());
    tick_classic_pan(rig, params, dt);

    const Mover before = world.mover;
    step_mover(world.mover, world.input_state, rig.orbit.yaw_deg, params, scene, dt);
    step_visual(world.visual, before, world.mover, params, scene, dt);

    rig.character_position = world.visual.position;
    const Vec2 velocity = to_xz(world.visual.position - world.previous_visual.position) / dt;
    step_framing(rig, params, world.input_state, velocity, world.mover.controller.grounded, dt);
    const RecenteringInput recentering{
        .facing_deg = world.mover.facing_deg,
        .is_steered = is_steered(world.mover),
        .is_user_orbiting = rig.pointer.held_button || look != Vec2{0}};
    step_recentering(rig.orbit, recentering, params, dt);
    step_follow(world.follow, rig, get_follow_target(world), params, scene.collision, dt);

    world.input_state.pressed.reset();
    world.clock.advance(params.loop.tick_rate);
}

void copy_part(World& world, const World& source, WorldPart part) {
    switch (part) {
        case WorldPart::params: world.params = source.params; break;
        case WorldPart::camera: world.rig = source.rig; break;
        case WorldPart::character: {
            // A classic mover keeps its stale turn velocity. That is the bug being compared, so it
            // is not copied between the two Worlds.
            const double turn_velocity = world.mover.turn_velocity;
            world.mover = source.mover;
            world.mover.turn_velocity = turn_velocity;
            world.visual = source.visual;
            world.rig.orbit = source.rig.orbit;  // The keys are relative to its yaw.
            break;
        }
    }
}

bool is_idle(const World& world, const Scene& scene) {
    const InputState& input_state = world.input_state;
    const bool has_input = world.rig.pointer.held_button || input_state.held.any() ||
                           input_state.stick != Vec2{0} || input_state.look != Vec2{0};
    if (has_input) return false;

    World next = world;
    step(next, {}, scene);
    next.clock = world.clock;
    next.rig.time = world.rig.time;
    return next == world;
}

InitialState capture_initial_state(const CameraRig& rig, const Mover& mover) {
    return {.viewport_size = rig.viewport_size,
            .view = get_viewpoint(rig),
            .character = mover.controller.position,
            .facing_deg = mover.facing_deg,
            .object = rig.pan.object_position,
            .focus_height = rig.map.focus_height};
}

}  // namespace flingwalk
