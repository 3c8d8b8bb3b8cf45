// Third-person camera collision with a spring arm, using only sphere casts. The arm runs from a
// pivot inside the character to the camera's orbit position. Retracting it never rotates the view,
// and probes along the predicted path start the retraction early enough to be smooth.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "motion/damping.h"
#include "motion/sphere_cast.h"

namespace flingwalk {

/// Radius in metres of the sphere cast that tests whether the character is occluded.
inline constexpr double occlusion_probe_radius = 0.02;

struct SpringArm {
    Vec3 pivot;  ///< Inside the character, where no obstacle can be.
    Vec3 end;
    /// Minimum distance in metres from the pivot, which keeps the camera outside the character.
    double min_distance = 0;

    [[nodiscard]] Vec3 get_point(double fraction) const { return pivot + (end - pivot) * fraction; }
    [[nodiscard]] double get_length() const { return std::max(glm::distance(pivot, end), 0.01); }
};

struct SpringArmMotion {
    Vec3 velocity{0};      ///< The character's, in m/s.
    double turn_rate = 0;  ///< The orbit's, in degrees per second.

    bool operator==(const SpringArmMotion&) const = default;
};

struct SpringArmState {
    double fraction = 1;        ///< Of the arm's length, from 0 to 1.
    double extend_delay_s = 0;  ///< Time until the arm may extend again.
    double occluded_s = 0;      ///< How long the character has been occluded.
    Vec3 collision_offset{0};   ///< From the arm to the camera, in metres.

    bool operator==(const SpringArmState&) const = default;
};

/// `SpringArm::min_distance` for a capsule whose top is `headroom` metres above the pivot.
[[nodiscard]] inline double get_min_arm_distance(const SpringArm& arm, double radius,
                                                 double headroom) {
    constexpr double margin = 0.4;  // m
    const double elevation_sine = std::max(arm.end.y - arm.pivot.y, 0.0) / arm.get_length();
    return std::lerp(radius, headroom, elevation_sine * elevation_sine) + margin;
}

/// The unobstructed fraction of `arm`, less a clearance so that the camera never touches an
/// obstacle.
template <class CastSphere>
[[nodiscard]] double get_clear_fraction(const SpringArm& arm, const CastSphere& cast_sphere) {
    constexpr double clearance = 0.02;  // m
    const double hit_fraction = cast_sphere(arm.pivot, arm.end).fraction;
    return hit_fraction == 1 ? 1 : std::max(hit_fraction - clearance / arm.get_length(), 0.0);
}

/// Extrapolates `arm` by `time_s` at constant `motion`.
template <class CastSphere>
[[nodiscard]] SpringArm predict_arm(double time_s, const SpringArm& arm, SpringArmMotion motion,
                                    const CastSphere& cast_sphere) {
    constexpr double max_turn_deg = 60;  // A user rarely sustains a faster turn.
    const Vec3 pivot = slide_sphere(arm.pivot, arm.pivot + motion.velocity * time_s, cast_sphere);
    const Vec3 offset = arm.end - arm.pivot;
    const double turn_deg = std::clamp(motion.turn_rate * time_s, -max_turn_deg, max_turn_deg);
    return {pivot, pivot + from_xz(rotate_by_yaw(to_xz(offset), turn_deg), offset.y)};
}

/// The arm fraction to move towards. `clear_fraction` is the arm's current unobstructed fraction.
template <class CastSphere>
[[nodiscard]] double get_target_fraction(const SpringArmState& state, const SpringArm& arm,
                                         double clear_fraction, SpringArmMotion motion,
                                         const CastSphere& cast_sphere) {
    // Long enough that a pole fits between two probes.
    constexpr double probe_interval_s = 0.25;
    constexpr double min_occlusion_time_s = 0.5;  // A shorter occlusion is ignored.
    constexpr double offset_threshold = 0.05;     // m
    const std::array probes{predict_arm(probe_interval_s, arm, motion, cast_sphere),
                            predict_arm(2 * probe_interval_s, arm, motion, cast_sphere),
                            predict_arm(3 * probe_interval_s, arm, motion, cast_sphere)};

    // 1. Retract in front of obstacles that block every probe. A pole blocks only one or two.
    double target_fraction = 0;
    for (const SpringArm& probe : probes)
        target_fraction = std::max(target_fraction, get_clear_fraction(probe, cast_sphere));

    // 2. Retract until the camera's own path is clear. A nearer obstacle retracts it faster.
    const double path_fraction =
        cast_sphere(arm.get_point(state.fraction), probes[1].get_point(state.fraction)).fraction;
    if (path_fraction < 1)
        target_fraction = std::min(target_fraction, state.fraction * path_fraction);

    // 3. Never extend behind an obstacle, and retract in front of one that keeps occluding.
    const bool must_be_clear = state.fraction <= clear_fraction ||
                               state.occluded_s > min_occlusion_time_s ||
                               glm::length(state.collision_offset) > offset_threshold;
    return std::min(target_fraction, must_be_clear ? clear_fraction : state.fraction);
}

/// Moves `state.fraction` towards `target_fraction`. It retracts quickly, and extends slowly after
/// a delay. Up to `arm.min_distance` it extends with no delay, where the arm is clear.
inline void step_arm_fraction(SpringArmState& state, double target_fraction, double clear_fraction,
                              const SpringArm& arm, double dt) {
    constexpr double retract_damping_s = 0.3;
    constexpr double extend_damping_s = 1.2;
    constexpr double extend_delay_s = 0.3;
    constexpr double max_speed = 10;  // m/s
    constexpr double retract_threshold = 0.001;
    const double max_step = max_speed * dt / arm.get_length();
    const double min_fraction = std::min(arm.min_distance / arm.get_length(), clear_fraction);
    state.fraction =
        std::max(state.fraction, move_towards(state.fraction, min_fraction, max_step / 2));
    target_fraction = std::max(target_fraction, min_fraction);

    const bool is_retracting = target_fraction < state.fraction;
    state.extend_delay_s = target_fraction < state.fraction - retract_threshold
                               ? extend_delay_s
                               : move_towards(state.extend_delay_s, 0, dt);
    if (!is_retracting && state.extend_delay_s > 0) return;
    const double damped = damp(state.fraction, target_fraction,
                               is_retracting ? retract_damping_s : extend_damping_s, dt);
    state.fraction = move_towards(state.fraction, damped, max_step);
}

/// Returns `collision_offset` after decaying for `dt` seconds.
[[nodiscard]] inline Vec3 damp_collision_offset(Vec3 collision_offset, double dt) {
    constexpr double max_speed = 4;  // m/s
    constexpr double damping_s = 0.25;
    const Vec3 damped = damp(collision_offset, Vec3{0}, damping_s, dt);
    const double step = glm::distance(collision_offset, damped);
    return step <= max_speed * dt ? damped
                                  : glm::mix(collision_offset, damped, max_speed * dt / step);
}

/// The camera looks along the arm, so a large collision offset would move the character off screen.
/// This moves `camera_position` towards the clear part of the arm until the pivot is in the
/// frustum. If that path is blocked, it snaps to the arm.
template <class CastSphere>
[[nodiscard]] Vec3 keep_pivot_in_frustum(Vec3 camera_position, const SpringArm& arm,
                                         double fraction, Vec2 half_fov_tangents,
                                         const CastSphere& cast_sphere) {
    const Vec3 arm_direction = (arm.end - arm.pivot) / arm.get_length();
    const double depth = glm::dot(camera_position - arm.pivot, arm_direction);
    const Vec3 lateral_offset = camera_position - arm.pivot - arm_direction * depth;
    const Vec3 right =
        // The epsilon handles a vertical arm.
        glm::normalize(Vec3{arm_direction.z + 1e-12, 0, -arm_direction.x});
    const Vec2 view_offset{glm::dot(lateral_offset, right),
                           glm::dot(lateral_offset, glm::cross(arm_direction, right))};
    const double missing_depth = glm::length(view_offset / half_fov_tangents) - depth;  // m
    if (missing_depth <= 0) return camera_position;

    const double safe_fraction = std::min(fraction, get_clear_fraction(arm, cast_sphere));
    const Vec3 corrected =
        glm::mix(camera_position, arm.get_point(safe_fraction),
                 missing_depth / (missing_depth + safe_fraction * arm.get_length()));
    return cast_sphere(camera_position, corrected).fraction == 1 ? corrected
                                                                 : arm.get_point(safe_fraction);
}

/// Whether the character is occluded so badly that only a camera cut can show it again.
[[nodiscard]] inline bool needs_cut(const SpringArmState& state) {
    constexpr double max_occluded_s = 1.7;  // A retraction would have finished by then.
    constexpr double stuck_offset = 0.8;    // m of collision offset.
    constexpr double stuck_time_s = 0.2;    // Of occlusion at that offset.
    return state.occluded_s > max_occluded_s ||
           (state.occluded_s > stuck_time_s && glm::length(state.collision_offset) > stuck_offset);
}

}  // namespace flingwalk
