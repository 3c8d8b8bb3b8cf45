#include "sim/character/mover.h"

#include <algorithm>
#include <cmath>

#include "motion/acceleration.h"
#include "motion/damping.h"
#include "motion/jump_arc.h"
#include "motion/turn.h"

namespace flingwalk {
namespace {

/// The arguments of a model's step function.
struct MoverTick {
    Vec2 input;
    const InputState& input_state;
    double camera_yaw_deg;
    const Params& params;
    const Scene& scene;
    double dt;
};

/// Returns whether input turned it.
bool step_turn(Mover& mover, const MoverTick& tick) {
    if (!is_steered(mover)) return false;
    mover.target_deg =
        wrap_degrees(glm::degrees(std::atan2(tick.input.x, tick.input.y)) + tick.camera_yaw_deg);
    mover.facing_deg =
        wrap_degrees(smooth_damp_angle(mover.facing_deg, mover.target_deg, mover.turn_velocity,
                                       tick.params.move.rotation_smooth_time, tick.dt));
    return true;
}

/// Returns the tick's vertical displacement.
double step_starter_vertical(Mover& mover, const MoverTick& tick) {
    const Params& params = tick.params;
    const double dt = tick.dt;
    const double radius = params.controller.radius;
    const Capsule sphere{mover.controller.position - Vec3{0, starter_ground_check_depth, 0}, radius,
                         2 * radius};
    const bool is_sliding = mover.controller.on_steep_slope || mover.slide_velocity != Vec2{0};
    // With no jump height or no headroom, it would retry indefinitely.
    if (mover.controller.hit_ceiling || params.move.jump_height == 0)
        mover.starter_jump.is_requested = false;
    const double delta_y =
        step_starter_jump(mover.starter_jump, mover.vertical_speed,
                          {.is_pressed = tick.input_state.was_pressed(Action::jump) &&
                                         !is_action(mover.animator.state),
                           .is_near_ground = !is_sliding && tick.scene.collision.overlaps(sphere),
                           .takeoff_speed = params.move.get_takeoff_speed(),
                           .gravity = params.move.gravity,
                           .timeout_s = params.move.jump_timeout},
                          dt);
    // Unity's controller does not slide. Ours does, along the exact arc as in the other models.
    return is_sliding ? delta_y + params.move.gravity * dt * dt / 2 : delta_y;
}

void step_takeoff(Mover& mover, const MoverTick& tick) {
    const MoveParams& params = tick.params.move;
    if (mover.controller.on_steep_slope) mover.jump_timers.coyote_remaining_s = 0;
    const JumpInput jump_input{.is_pressed = tick.input_state.was_pressed(Action::jump),
                               .is_grounded = mover.controller.grounded,
                               .is_allowed = !is_action(mover.animator.state)};
    if (step_jump_timers(mover.jump_timers, jump_input, params.jump_buffer, params.coyote_time,
                         tick.dt))
        mover.vertical_speed = params.get_takeoff_speed();
}

/// Returns the tick's vertical displacement.
double step_gravity(Mover& mover, const MoverTick& tick) {
    const MoveParams& params = tick.params.move;
    const double jump_cut_factor = tick.input_state.is_held(Action::jump) ? 1 : params.jump_cut;
    return step_jump_arc(mover.vertical_speed, params.gravity * jump_cut_factor,
                         params.gravity * params.fall_gravity, tick.dt);
}

bool is_on_ground(const Mover& mover) {
    return mover.controller.grounded && mover.vertical_speed <= 0;
}

AnimInputs make_anim_inputs(const Mover& mover, const InputState& input_state, double speed) {
    return {.speed = speed,
            .attack = input_state.was_pressed(Action::attack),
            .hit = input_state.was_pressed(Action::hit),
            .hurt = input_state.is_hurt,
            .grounded = is_on_ground(mover),
            .vertical_speed = mover.vertical_speed};
}

/// Returns the clips' root motion, with the Animator's parameter at `speed`.
Vec2 step_root_motion(Mover& mover, double speed, const MoverTick& tick) {
    const MoveParams& params = tick.params.move;
    const double root_motion =
        step_root_motion_animator(mover.animator, make_anim_inputs(mover, tick.input_state, speed),
                                  tick.params, tick.scene.clips, tick.dt);

    Vec2 displacement{0};
    if (params.root_motion) displacement += get_heading(mover.facing_deg) * root_motion;
    if (is_steered(mover) || (mover.has_input && mover.animator.is_action_airborne))
        displacement += get_heading(mover.target_deg) * (params.scripted_speed * tick.dt);
    mover.velocity = displacement / tick.dt;
    return displacement;
}

/// In m/s.
double get_target_speed(const Mover& mover, const MoverTick& tick) {
    const MoveParams& params = tick.params.move;
    const double input_magnitude = glm::length(tick.input);
    if (is_action(mover.animator.state) && !mover.animator.is_action_airborne) return 0;
    if (tick.input_state.is_hurt)
        return std::min(2 * input_magnitude, 1.0) * params.walk_speed *
               get_limp_speed_ratio(tick.scene.clips);
    return map_input_to_speed(input_magnitude, params.walk_speed, params.run_speed);
}

/// Plays the clips at the speed of `displacement`, and adds an action's root motion to it.
Vec2 animate_displacement(Mover& mover, Vec2 displacement, const MoverTick& tick) {
    const MoveParams& params = tick.params.move;
    const double ground_speed = glm::length(displacement) / tick.dt;
    const AnimInputs inputs =
        make_anim_inputs(mover, tick.input_state,
                         map_speed_to_input(ground_speed, params.walk_speed, params.run_speed));
    return displacement + get_heading(mover.facing_deg) *
                              step_speed_driven_animator(mover.animator, inputs, ground_speed,
                                                         tick.params, tick.scene.clips, tick.dt);
}

// Each model's step function returns the displacement to attempt.

Vec3 step_refined(Mover& mover, const MoverTick& tick) {
    if (!step_turn(mover, tick)) mover.turn_velocity = 0;
    step_takeoff(mover, tick);
    const Vec2 displacement = step_root_motion(mover, std::min(glm::length(tick.input), 1.0), tick);
    return from_xz(displacement, step_gravity(mover, tick));
}

/// With no input the script returns early. So its turn velocity and the Animator's `speed` go
/// stale.
Vec3 step_classic(Mover& mover, const MoverTick& tick) {
    step_turn(mover, tick);
    step_takeoff(mover, tick);
    const double speed = mover.has_input ? glm::length(tick.input) : mover.animator.inputs.speed;
    const Vec2 displacement = step_root_motion(mover, speed, tick);
    return from_xz(displacement, step_gravity(mover, tick));
}

Vec3 step_direct(Mover& mover, const MoverTick& tick) {
    const MoveParams& params = tick.params.move;
    if (!step_turn(mover, tick)) mover.turn_velocity = 0;
    step_takeoff(mover, tick);
    const double control_factor = is_on_ground(mover) ? 1 : params.air_control;
    const Vec2 accelerated = accelerate_along_wall(
        mover.into_wall, mover.velocity,
        get_heading(mover.target_deg) * get_target_speed(mover, tick),
        control_factor * params.acceleration, control_factor * params.deceleration, tick.dt);
    const Vec2 displacement = animate_displacement(mover, accelerated, tick);
    return from_xz(displacement, step_gravity(mover, tick));
}

/// As in Starter Assets, the turn velocity goes stale, and it moves along the last target direction
/// instead of its facing.
Vec3 step_starter(Mover& mover, const MoverTick& tick) {
    step_turn(mover, tick);
    const double delta_y = step_starter_vertical(mover, tick);
    mover.velocity = get_heading(mover.target_deg) *
                     step_starter_speed(glm::length(mover.velocity), get_target_speed(mover, tick),
                                        tick.params.move.speed_change_rate, tick.dt);
    return from_xz(animate_displacement(mover, mover.velocity * tick.dt, tick), delta_y);
}

Vec3 step_model(Mover& mover, const MoverTick& tick) {
    switch (tick.params.move.model) {
        case MoveModel::refined: break;
        case MoveModel::classic: return step_classic(mover, tick);
        case MoveModel::direct: return step_direct(mover, tick);
        case MoveModel::starter: return step_starter(mover, tick);
    }
    return step_refined(mover, tick);
}

/// Removes the velocity into an obstacle, so that running into a wall accumulates no speed.
void clip_velocity(Mover& mover, Vec2 blocked_displacement) {
    mover.into_wall =
        glm::length(blocked_displacement) < 1e-7 ? Vec2{0} : glm::normalize(blocked_displacement);
    mover.velocity -= mover.into_wall * std::max(glm::dot(mover.velocity, mover.into_wall), 0.0);
}

/// A steep slope redirects the fall's velocity along itself, so it continues past the slope's edge.
/// Any other obstacle only removes the slide velocity into it.
void deflect_slide(Mover& mover, Vec3 deflection, bool is_leaving_slope) {
    if (glm::length(deflection) < 1e-9) return;
    const Vec3 normal = glm::normalize(deflection);
    const bool is_sliding =
        (mover.controller.on_steep_slope || is_leaving_slope) && mover.vertical_speed < 0;
    Vec3 velocity = from_xz(mover.slide_velocity, is_sliding ? mover.vertical_speed : 0);
    velocity -= normal * std::min(glm::dot(velocity, normal), 0.0);
    mover.slide_velocity = to_xz(velocity);
    if (is_sliding) mover.vertical_speed = velocity.y;
}

}  // namespace

Mover create_mover(Vec3 position, double facing_deg, const Params& params, const Scene& scene) {
    CharacterController probe{.position = position};
    move(probe, {0, -1e-3, 0}, params.controller, scene.collision);
    return {.controller = {.position = position,
                           .grounded = probe.grounded,
                           .ground_plane = probe.ground_plane},
            .facing_deg = wrap_degrees(facing_deg),
            .target_deg = wrap_degrees(facing_deg)};
}

void step_mover(Mover& mover, InputState& input_state, double camera_yaw_deg, const Params& params,
                const Scene& scene, double dt) {
    const Vec2 input = step_movement_input(input_state, params.move, dt);
    mover.has_input = input != Vec2{0};
    const Vec3 motion = step_model(mover, {input, input_state, camera_yaw_deg, params, scene, dt});
    const Vec2 displacement = to_xz(motion);

    const Vec3 from = mover.controller.position;
    const Vec2 slide_displacement = mover.slide_velocity * dt;
    const bool was_sliding = mover.controller.on_steep_slope;
    const Vec3 deflection =
        move(mover.controller, motion, params.controller, scene.collision, slide_displacement);
    deflect_slide(mover, deflection, was_sliding && !mover.controller.grounded);

    const Vec2 actual_displacement =
        to_xz(mover.controller.position - from - deflection) - slide_displacement;
    clip_velocity(mover, displacement - actual_displacement);
    const double actual_distance = glm::length(actual_displacement);
    mover.progress = actual_distance < 0.99 * glm::length(displacement)
                         ? actual_distance / glm::length(displacement)
                         : 1;

    // Starter Assets ignore a ceiling, so the character stays under it until gravity wins.
    const bool stops_rising =
        mover.controller.hit_ceiling && params.move.model != MoveModel::starter;
    if (mover.controller.grounded || stops_rising) mover.vertical_speed = 0;
    if (mover.controller.grounded) mover.slide_velocity = Vec2{0};
}

bool is_steered(const Mover& mover) {
    return mover.has_input && mover.animator.state != AnimState::attack;
}

}  // namespace flingwalk
