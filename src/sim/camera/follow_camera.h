// The third-person camera, on three orbits or over the shoulder, with damping and collision.
#pragma once

#include <optional>

#include "motion/spring_arm.h"
#include "sim/camera/camera_rig.h"
#include "sim/collision/collision.h"

namespace flingwalk {

/// The camera state that follows the character, and so is interpolated between ticks with it.
struct FollowState {
    Vec3 anchor{0};        ///< The character's feet. The orbits damp it.
    Vec3 shoulder_lag{0};  ///< See `step_shoulder_lag`.
    SpringArmState arm;
    std::optional<Vec3> camera_position;  ///< Empty until the first tick.
    bool has_cut = false;                 ///< In the last tick.
    SpringArmMotion motion;
    Vec3 previous_target{0};
    double previous_yaw_deg = 0;

    bool operator==(const FollowState&) const = default;
};

/// The character's feet. Only the simulated position is guaranteed to be outside obstacles.
struct FollowTarget {
    Vec3 interpolated;
    Vec3 simulated;
};

[[nodiscard]] FollowState interpolate(const FollowState& from, const FollowState& to, double alpha);

void step_follow(FollowState& follow, const CameraRig& rig, FollowTarget target,
                 const Params& params, const CollisionWorld& collision, double dt);

struct FollowPose {
    Vec3 position;
    Vec2 aim_deg;  ///< (Yaw relative to the orbit's, pitch).
};

/// The camera's pose between ticks. Its aim ignores collisions, so no obstacle rotates the view.
[[nodiscard]] FollowPose get_follow_pose(const FollowState& follow, const CameraRig& rig,
                                         FollowTarget target, const Params& params,
                                         const CollisionWorld& collision);

}  // namespace flingwalk
