#include "sim/character/animator.h"

#include <algorithm>
#include <cmath>

#include "motion/damping.h"

namespace flingwalk {
namespace {

constexpr auto all_states = enum_values<AnimState>;

// The run key changes `speed` at once, so the gait blends.
constexpr double gait_blend_s = 0.25;
constexpr double air_acceleration = 12;  // m/s²
constexpr double air_clip_speed = 6;  // m/s upwards at the air clip's start, and down at its end.

struct WeightedClip {
    const Clip* clip = nullptr;
    double weight = 0;
};

/// The clips of one state. They share its phase, so a walk and a run stay synchronized.
using ClipBlend = std::array<WeightedClip, 3>;

ClipBlend get_clip_blend(AnimState state, const Animator& animator, const Clips& clips) {
    const double hurt = animator.hurt_weight;
    const double run = animator.gait.run_weight;
    switch (state) {
        case AnimState::idle: return {{{&clips.idle, 1 - hurt}, {&clips.hurt_idle, hurt}}};
        case AnimState::move:
            return {{{&clips.walk, (1 - hurt) * (1 - run)},
                     {&clips.run, (1 - hurt) * run},
                     {&clips.limp, hurt}}};
        case AnimState::air: return {{{&clips.air, 1}}};
        case AnimState::attack: return {{{&clips.attack, 1}}};
        case AnimState::hit: return {{{&clips.hit, 1}}};
    }
    return {};
}

double get_duration(const ClipBlend& blend) {
    double duration_s = 0;
    for (const auto& [clip, weight] : blend) {
        if (weight > 0) duration_s += clip->duration_s * weight;
    }
    return duration_s;
}

double get_root_motion(const ClipBlend& blend, double from_phase, double to_phase) {
    double distance = 0;
    for (const auto& [clip, weight] : blend) {
        if (weight > 0)
            distance +=
                (clip->get_root_distance(to_phase) - clip->get_root_distance(from_phase)) * weight;
    }
    return distance;
}

Pose sample_pose(const ClipBlend& blend, double phase) {
    Pose pose;
    for (const auto& [clip, weight] : blend) {
        if (weight > 0) add_weighted(pose, clip->sample_pose(phase), weight);
    }
    return pose;
}

void choose_state(Animator& animator, bool is_moving) {
    const AnimInputs& inputs = animator.inputs;
    const bool is_action_playing =
        is_action(animator.state) && animator.get_track(animator.state).phase < 1;
    if (is_action_playing && !inputs.hit) return;

    AnimState next = is_moving ? AnimState::move : AnimState::idle;
    if (!inputs.grounded) next = AnimState::air;
    if (inputs.attack) next = AnimState::attack;
    if (inputs.hit) next = AnimState::hit;

    // A state that is still fading out continues from its phase, or the pose would pop.
    if (is_action(next) || animator.get_track(next).weight == 0) animator.get_track(next).phase = 0;
    animator.is_action_airborne = is_action(next) && !inputs.grounded;
    animator.state = next;
}

/// The other weights shrink in proportion, so a fade can be interrupted at any point.
void cross_fade(Animator& animator, const AnimatorParams& params, double dt) {
    const double fade_s = is_action(animator.state) ? params.cross_fade / 3 : params.cross_fade;
    const double before = animator.get_track(animator.state).weight;
    if (before == 1) return;
    const double after = move_towards(before, 1, fade_s > 0 ? dt / fade_s : 1);
    for (Animator::Track& track : animator.tracks) track.weight *= (1 - after) / (1 - before);
    animator.get_track(animator.state).weight = after;
}

/// No clip contains the takeoff speed, so it is kept in the air and moved towards the gait's speed.
void steer_in_air(Animator& animator, const AnimatorParams& params, const Clips& clips, double dt) {
    const ClipBlend gait = get_clip_blend(AnimState::move, animator, clips);
    const double speed = get_root_motion(gait, 0, 1) / get_duration(gait) * animator.gait.stride *
                         animator.gait.cadence;
    const bool has_input = animator.inputs.speed > params.move_threshold;
    animator.air_speed =
        move_towards(animator.air_speed, has_input ? speed : 0, air_acceleration * dt);
}

/// Advances `state` by `dt`, and returns its root motion in metres.
double advance_state(Animator& animator, AnimState state, const Clips& clips, double dt) {
    double& phase = animator.get_track(state).phase;
    if (state == AnimState::air) {
        if (!animator.inputs.grounded) {
            phase =
                std::clamp(0.5 - animator.inputs.vertical_speed / (2 * air_clip_speed), 0.0, 1.0);
        }
        return animator.air_speed * dt;
    }
    const ClipBlend blend = get_clip_blend(state, animator, clips);
    const bool is_looping = state == AnimState::move;
    const Gait gait = is_looping ? animator.gait : Gait{};
    const double from = phase;
    const double to = from + dt * gait.cadence / get_duration(blend);
    phase = is_looping ? to - std::floor(to) : std::min(to, 1.0);
    return get_root_motion(blend, from, is_looping ? to : phase) * gait.stride;
}

/// Selects the state, and advances every blend weight.
void step_blends(Animator& animator, const AnimInputs& inputs, bool is_moving,
                 const AnimatorParams& params, double dt) {
    animator.inputs = inputs;
    choose_state(animator, is_moving);
    cross_fade(animator, params, dt);

    const double run =
        std::max(inputs.speed - params.walk_threshold, 0.0) / (1 - params.walk_threshold);
    animator.run_weight = move_towards(animator.run_weight, std::min(run, 1.0), dt / gait_blend_s);
    animator.hurt_weight =
        move_towards(animator.hurt_weight, inputs.hurt ? 1 : 0, dt / gait_blend_s);
    if (inputs.grounded) animator.is_action_airborne = false;
}

struct RootMotion {
    double total = 0;         ///< m
    double from_actions = 0;  ///< m
};

RootMotion advance_all_states(Animator& animator, const Clips& clips, double dt) {
    RootMotion motion;
    for (const AnimState state : all_states) {
        const double weight = animator.get_track(state).weight;
        const double distance = weight > 0 ? weight * advance_state(animator, state, clips, dt) : 0;
        motion.total += distance;
        if (is_action(state)) motion.from_actions += distance;
    }
    return motion;
}

}  // namespace

double step_root_motion_animator(Animator& animator, const AnimInputs& inputs, const Params& params,
                                 const Clips& clips, double dt) {
    step_blends(animator, inputs, inputs.speed > params.animator.move_threshold, params.animator,
                dt);
    animator.gait = fit_gait(animator.run_weight, animator.hurt_weight, params.move, clips);
    if (animator.is_action_airborne || animator.get_track(AnimState::air).weight > 0)
        steer_in_air(animator, params.animator, clips, dt);
    const double root_motion = advance_all_states(animator, clips, dt).total;

    // An action's root motion applies only on the ground. In the air, the jump keeps its speed.
    if (animator.is_action_airborne) return animator.air_speed * dt;
    if (animator.state != AnimState::air) animator.air_speed = root_motion / dt;
    return root_motion;
}

double step_speed_driven_animator(Animator& animator, const AnimInputs& inputs, double ground_speed,
                                  const Params& params, const Clips& clips, double dt) {
    constexpr double min_walk_speed = 0.01;  // m/s
    step_blends(animator, inputs, ground_speed > min_walk_speed, params.animator, dt);
    animator.gait = get_gait_for_speed(ground_speed, animator.hurt_weight, clips);
    animator.air_speed = ground_speed;
    const double action_root_motion = advance_all_states(animator, clips, dt).from_actions;
    return animator.is_action_airborne ? 0 : action_root_motion;
}

Pose sample_blended_pose(const Animator& animator, const Clips& clips, double stride_scale) {
    Pose pose;
    for (const AnimState state : all_states) {
        const Animator::Track& track = animator.get_track(state);
        if (track.weight == 0) continue;
        Pose state_pose = sample_pose(get_clip_blend(state, animator, clips), track.phase);
        if (state == AnimState::move) {
            const Pose idle_pose = sample_pose(get_clip_blend(AnimState::idle, animator, clips), 1);
            state_pose = scale_stride(state_pose, idle_pose, animator.gait.stride * stride_scale);
        }
        add_weighted(pose, state_pose, track.weight);
    }
    return pose;
}

}  // namespace flingwalk
