#include "sim/camera/orbit.h"

#include <algorithm>
#include <cmath>

#include "motion/damping.h"
#include "motion/turn.h"
#include "sim/camera/glide_curve.h"

namespace flingwalk {

namespace {

constexpr double follow_span_deg = 100;  // About the pitch between the bottom and top orbits.
constexpr double spin_stop_speed = 0.5;  // Degrees per second.

}  // namespace

double to_shoulder_pitch(double follow_orbit, const ShoulderParams& shoulder) {
    return std::lerp(shoulder.bottom_clamp, shoulder.top_clamp, follow_orbit);
}

double to_follow_orbit(double pitch_deg, const ShoulderParams& shoulder) {
    const double span_deg = shoulder.top_clamp - shoulder.bottom_clamp;
    return span_deg == 0 ? 0 : std::clamp((pitch_deg - shoulder.bottom_clamp) / span_deg, 0.0, 1.0);
}

void rotate_orbit(Orbit& orbit, Vec2 delta_deg, const Params& params) {
    orbit.yaw_deg = wrap_degrees(orbit.yaw_deg + delta_deg.x);
    if (params.camera.mode != CameraMode::follow) return;
    const double span_deg =
        params.follow.rig == FollowRig::orbits
            ? follow_span_deg
            : std::max(params.shoulder.top_clamp - params.shoulder.bottom_clamp, 1.0);
    const double orbit_delta = (params.follow.invert_y ? -delta_deg.y : delta_deg.y) / span_deg;
    orbit.follow_orbit = std::clamp(orbit.follow_orbit + orbit_delta, 0.0, 1.0);
}

Vec2 advance_orbit(Orbit& orbit, Vec2 look, const Params& params, double dt) {
    orbit.zoom = damp_zoom(orbit.zoom, orbit.target_zoom, params.camera.zoom_damping, dt);

    Vec2 delta_deg = Vec2{look.x, -look.y} * params.camera.orbit_speed * dt;
    delta_deg.x += orbit.recenter_speed * dt;
    if (orbit.spin_speed != 0) {
        GlideCurve curve{params.pan, std::abs(orbit.spin_speed) / params.camera.orbit_sensitivity};
        curve.params.model = PanModel::refined;
        curve.params.stop_speed = spin_stop_speed;
        Vec2 spin_velocity{orbit.spin_speed, 0};
        delta_deg += curve.step(spin_velocity, dt);
        orbit.spin_speed = spin_velocity.x;
    }
    return delta_deg;
}

void step_recentering(Orbit& orbit, RecenteringInput input, const Params& params, double dt) {
    if (orbit.recenter_speed == 0) orbit.recenter_velocity = 0;
    orbit.recenter_speed = 0;
    const double delta_deg = get_delta_angle(orbit.yaw_deg, input.facing_deg);
    // Movement is relative to the camera. So a character that walks towards it turns as fast as the
    // camera recenters, and both would rotate indefinitely.
    const double strength = input.is_steered ? (1 + std::cos(glm::radians(delta_deg))) / 2 : 1;
    if (input.is_user_orbiting || orbit.spin_speed != 0 || strength < 0.01 ||
        !params.follow.recenter || params.camera.mode != CameraMode::follow) {
        orbit.recenter_wait_s = params.follow.recenter_wait;
        return;
    }
    orbit.recenter_wait_s = move_towards(orbit.recenter_wait_s, 0, dt);
    if (orbit.recenter_wait_s == 0 && std::abs(delta_deg) > 0.01) {
        const double smooth_time_s = params.follow.recenter_time / smooth_times_to_recenter;
        orbit.recenter_speed =
            smooth_damp_angle(0, strength * delta_deg, orbit.recenter_velocity, smooth_time_s, dt) /
            dt;
    }
}

}  // namespace flingwalk
