#include "sim/snapshot.h"

#include <algorithm>
#include <cmath>

#include "motion/turn.h"
#include "sim/camera/camera_controller.h"

namespace flingwalk {

namespace {

/// The map camera's or the follow camera's view, or a blend during a switch. As in Cinemachine, a
/// blend ignores collisions.
View get_active_view(const CameraRig& rig, const FollowState& follow, FollowTarget target,
                     const Params& params, const CollisionWorld& collision) {
    View view = get_map_view(rig, params);
    if (rig.follow_weight == 0) return view;

    const double weight = glm::smoothstep(0.0, 1.0, rig.follow_weight);
    const FollowPose pose = get_follow_pose(follow, rig, target, params, collision);
    // Blending the look-at points instead of the angles keeps the character in view.
    const Vec3 chest = target.interpolated + Vec3{0, params.follow.look_height, 0};
    const double depth = std::max(glm::distance(pose.position, chest), 1.0);
    const Vec2 view_direction = glm::mix(get_heading(view.pitch_deg) * view.focus_distance,
                                         get_heading(pose.aim_deg.y) * depth, weight);
    view.position = glm::mix(view.position, pose.position, weight);
    view.yaw_deg = wrap_degrees(view.yaw_deg + weight * pose.aim_deg.x);
    view.pitch_deg =
        weight == 1 ? pose.aim_deg.y : glm::degrees(std::atan2(view_direction.x, view_direction.y));
    view.perspective = std::lerp(view.perspective, 1.0, weight);
    // The near plane and the fog depend on this, so the map camera's zoom must not carry over.
    view.focus_distance = std::lerp(view.focus_distance, 8.0, weight);
    return view;
}

}  // namespace

Snapshot make_tick_snapshot(const World& world, const Scene& scene) {
    const FollowTarget target{world.visual.position, world.mover.controller.position};
    Snapshot snapshot{
        world.params, world.rig,
        get_active_view(world.rig, world.follow, target, world.params, scene.collision),
        world.mover, world.visual};
    snapshot.visual.position = target.simulated;
    return snapshot;
}

Snapshot make_frame_snapshot(const World& world, std::span<const Event> pending, Micros time,
                             const Scene& scene) {
    Snapshot snapshot{.params = world.params, .rig = world.rig, .mover = world.mover};
    InputState input_state = world.input_state;
    for (const Event& event : pending)
        apply_event(snapshot.rig, input_state, snapshot.params, event);
    advance_rig(snapshot.rig, snapshot.params, get_look_input(input_state), time);

    const double alpha = get_interpolation_alpha(world.clock, time);
    snapshot.visual = interpolate(world.previous_visual, world.visual, alpha);
    const FollowState follow = interpolate(world.previous_follow, world.follow, alpha);
    const FollowTarget target{snapshot.visual.position, world.mover.controller.position};
    snapshot.view = get_active_view(snapshot.rig, follow, target, snapshot.params, scene.collision);
    return snapshot;
}

}  // namespace flingwalk
