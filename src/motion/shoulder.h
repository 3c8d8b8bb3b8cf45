// An over-the-shoulder camera, positioned as in Cinemachine's Third Person Follow. It uses the
// input's yaw and pitch, and does not aim at the character.
#pragma once

#include "motion/damping.h"
#include "motion/view.h"

namespace flingwalk {

/// Lengths are metres.
struct ShoulderRig {
    Vec3 shoulder_offset;        ///< From the target: right, up, and horizontally forward.
    double vertical_arm_length;  ///< From the shoulder, along the camera's up axis.
    double camera_distance;      ///< From the arm's end, against the camera's forward axis.
};

[[nodiscard]] inline Vec3 get_shoulder_camera_position(Vec3 target, ShoulderRig rig, double yaw_deg,
                                                       double pitch_deg) {
    const ViewAxes axes = get_view_axes(yaw_deg, pitch_deg);
    const Vec3 shoulder =
        from_xz(rotate_by_yaw(to_xz(rig.shoulder_offset), yaw_deg), rig.shoulder_offset.y);
    return target + shoulder + axes.up * rig.vertical_arm_length -
           axes.forward * rig.camera_distance;
}

/// `lag` is along the right, up and forward axes of the heading, so it turns with the camera.
/// Returns it after the target has moved by `displacement`, with one of `damping_s` for each axis.
[[nodiscard]] inline Vec3 step_shoulder_lag(Vec3 lag, Vec3 displacement, Vec3 damping_s,
                                            double yaw_deg, double dt) {
    lag -= from_xz(rotate_by_yaw(to_xz(displacement), -yaw_deg), displacement.y);
    for (const int axis : {0, 1, 2}) lag[axis] = damp(lag[axis], 0.0, damping_s[axis], dt);
    return lag;
}

/// The forward lag acts along the view axis, so the target stays in view at any pitch.
[[nodiscard]] inline ShoulderRig add_shoulder_lag(ShoulderRig rig, Vec3 lag) {
    rig.shoulder_offset += Vec3{lag.x, lag.y, 0};
    rig.camera_distance -= lag.z;
    return rig;
}

}  // namespace flingwalk
