#include "sim/camera/follow_camera.h"

#include <algorithm>
#include <cmath>

#include "motion/orbits.h"
#include "motion/shoulder.h"
#include "motion/turn.h"
#include "sim/character/controller.h"

namespace flingwalk {
namespace {

constexpr double camera_radius = 0.18;  // m

/// The camera's collider is a sphere that contains the near plane and fits inside the character.
auto make_camera_cast(const Params& params, const CollisionWorld& collision) {
    return [radius = std::min(camera_radius, 0.8 * params.controller.radius), &collision](
               Vec3 from, Vec3 to) { return collision.cast_sphere(from, to, radius); };
}

/// The camera's pose with no collision.
FollowPose get_unobstructed_pose(const CameraRig& rig, const FollowState& state,
                                 Vec3 character_position, const Params& params) {
    const FollowParams& follow = params.follow;
    const Vec3 to_chest{0, follow.look_height, 0};
    if (follow.rig == FollowRig::shoulder) {
        const ShoulderParams& shoulder_params = params.shoulder;
        const Vec3 shoulder_offset{shoulder_params.offset_x * (2 * shoulder_params.camera_side - 1),
                                   shoulder_params.offset_y, shoulder_params.offset_z};
        const ShoulderRig shoulder_rig{shoulder_offset, shoulder_params.arm_length,
                                       shoulder_params.camera_distance * rig.orbit.zoom};
        const double pitch_deg = to_shoulder_pitch(rig.orbit.follow_orbit, shoulder_params);
        return {get_shoulder_camera_position(state.anchor + to_chest,
                                             add_shoulder_lag(shoulder_rig, state.shoulder_lag),
                                             rig.orbit.yaw_deg, pitch_deg),
                {0, pitch_deg}};
    }
    const Vec2 orbit = interpolate_orbits(
        {follow.bottom_radius, follow.bottom_height}, {follow.middle_radius, follow.middle_height},
        {follow.top_radius, follow.top_height}, rig.orbit.follow_orbit);
    const Framing framing{follow.look_height, params.controller.height,
                          get_safe_half_fov_tangents(get_map_view(rig, params)).y};
    const Vec3 position = get_orbit_position(zoom_orbit(orbit, rig.orbit.zoom, framing),
                                             rig.orbit.yaw_deg, state.anchor, character_position);
    return {position, get_aim_angles(position, character_position + to_chest, rig.orbit.yaw_deg)};
}

void step_damping(FollowState& follow, Vec3 character_position, double yaw_deg,
                  const Params& params, double dt) {
    if (params.follow.rig == FollowRig::orbits) {
        follow.anchor = damp(follow.anchor, character_position, params.follow.damping, dt);
        follow.shoulder_lag = Vec3{0};
        return;
    }
    const ShoulderParams& shoulder = params.shoulder;
    follow.shoulder_lag = step_shoulder_lag(
        follow.shoulder_lag, character_position - follow.anchor,
        {shoulder.damping_x, shoulder.damping_y, shoulder.damping_z}, yaw_deg, dt);
    follow.anchor = character_position;
}

SpringArm make_spring_arm(Vec3 end, FollowTarget target, const Params& params,
                          const CollisionWorld& collision) {
    const Capsule capsule = get_capsule_with_skin(target.simulated, params.controller);
    const Vec3 pivot_offset{0,
                            std::clamp(params.follow.look_height, capsule.radius,
                                       std::max(capsule.height - capsule.radius, capsule.radius)),
                            0};
    SpringArm arm{slide_sphere(target.simulated + pivot_offset, target.interpolated + pivot_offset,
                               make_camera_cast(params, collision)),
                  end};
    arm.min_distance = get_min_arm_distance(arm, params.controller.radius,
                                            params.controller.height - pivot_offset.y);
    return arm;
}

void update_motion_estimate(FollowState& follow, Vec3 character_position, double yaw_deg,
                            double dt) {
    constexpr double smoothing_s = 0.15;  // Mouse input is noisy.
    if (follow.camera_position) {
        const Vec3 velocity = from_xz(to_xz(character_position - follow.previous_target), 0) / dt;
        follow.motion = {
            damp(follow.motion.velocity, velocity, smoothing_s, dt),
            damp(follow.motion.turn_rate, get_delta_angle(follow.previous_yaw_deg, yaw_deg) / dt,
                 smoothing_s, dt)};
    }
    follow.previous_target = character_position;
    follow.previous_yaw_deg = yaw_deg;
}

}  // namespace

FollowState interpolate(const FollowState& from, const FollowState& to, double alpha) {
    FollowState follow = to;
    follow.anchor = glm::mix(from.anchor, to.anchor, alpha);
    follow.shoulder_lag = glm::mix(from.shoulder_lag, to.shoulder_lag, alpha);
    if (!from.camera_position || to.has_cut) return follow;
    follow.arm.fraction = std::lerp(from.arm.fraction, to.arm.fraction, alpha);
    follow.arm.collision_offset =
        glm::mix(from.arm.collision_offset, to.arm.collision_offset, alpha);
    return follow;
}

void step_follow(FollowState& follow, const CameraRig& rig, FollowTarget target,
                 const Params& params, const CollisionWorld& collision, double dt) {
    if (rig.follow_weight == 0) {
        follow = {.anchor = target.interpolated};
        return;
    }
    const auto cast_sphere = make_camera_cast(params, collision);
    update_motion_estimate(follow, target.interpolated, rig.orbit.yaw_deg, dt);
    step_damping(follow, target.interpolated, rig.orbit.yaw_deg, params, dt);
    const FollowPose unobstructed = get_unobstructed_pose(rig, follow, target.interpolated, params);
    const SpringArm arm = make_spring_arm(unobstructed.position, target, params, collision);
    const double clear_fraction = get_clear_fraction(arm, cast_sphere);

    SpringArmState& state = follow.arm;
    follow.has_cut = !follow.camera_position || needs_cut(state);
    if (follow.has_cut) state = {.fraction = std::min(state.fraction, clear_fraction)};
    step_arm_fraction(state,
                      get_target_fraction(state, arm, clear_fraction, follow.motion, cast_sphere),
                      clear_fraction, arm, dt);

    const Vec3 arm_position = arm.get_point(state.fraction);
    const Vec3 slide_position =
        follow.has_cut
            ? arm_position
            : slide_sphere(*follow.camera_position,
                           arm_position + damp_collision_offset(state.collision_offset, dt),
                           cast_sphere);
    const Vec3 camera_position =
        keep_pivot_in_frustum(slide_position, arm, state.fraction,
                              get_safe_half_fov_tangents(get_map_view(rig, params)), cast_sphere);
    const bool is_occluded =
        collision.cast_sphere(arm.pivot, camera_position, occlusion_probe_radius).fraction < 1;
    state.occluded_s = is_occluded ? state.occluded_s + dt : 0;
    state.collision_offset = camera_position - arm_position;
    follow.camera_position = camera_position;
}

FollowPose get_follow_pose(const FollowState& follow, const CameraRig& rig, FollowTarget target,
                           const Params& params, const CollisionWorld& collision) {
    // Collide again: between ticks the orbit has advanced, and the character is interpolated.
    const auto cast_sphere = make_camera_cast(params, collision);
    const auto [end, aim_deg] = get_unobstructed_pose(rig, follow, target.interpolated, params);
    const SpringArm arm = make_spring_arm(end, target, params, collision);
    if (!follow.camera_position)
        return {arm.get_point(get_clear_fraction(arm, cast_sphere)), aim_deg};

    const double fraction = follow.arm.fraction;
    const Vec3 slide_position =
        slide_sphere(*follow.camera_position, arm.get_point(fraction) + follow.arm.collision_offset,
                     cast_sphere);
    return {
        keep_pivot_in_frustum(slide_position, arm, fraction,
                              get_safe_half_fov_tangents(get_map_view(rig, params)), cast_sphere),
        aim_deg};
}

}  // namespace flingwalk
