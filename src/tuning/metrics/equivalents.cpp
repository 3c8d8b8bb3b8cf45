#include "tuning/metrics/equivalents.h"

#include <cmath>

#include <fmt/format.h>

#include "io/param_text.h"
#include "motion/android_glide.h"
#include "sim/camera/camera_rig.h"

namespace flingwalk {
namespace {

/// A turn from rest has (1 + x)·e^-x left, with x = 2t / smooth time. That is 5% at x = 4.7439.
constexpr double smooth_times_to_settle = 4.743864518 / 2;

double get_decay_time(double remaining_fraction, double rate) {
    return get_glide_duration(1, {rate, remaining_fraction});
}

GlidePrediction predict_curve(const Fling& fling, const Params& params) {
    const double speed = glm::length(fling.velocity);
    const double rate = params.pan.deceleration_rate;
    GlideCurve curve{params.pan, fling.screen_speed};
    const double duration_s = curve.get_duration(speed);
    if (params.pan.curve == PanCurve::android) {
        // One step is exact for the refined model. The classic one moves in whole frames.
        const double dt =
            params.pan.model == PanModel::refined ? infinity : 1 / params.loop.tick_rate;
        double distance = 0;
        for (Vec2 velocity{speed, 0}; velocity.x > 0;) distance += curve.step(velocity, dt).x;
        return {duration_s, distance};
    }
    if (params.pan.model == PanModel::refined || duration_s == 0 || duration_s == infinity) {
        return {duration_s, speed * integrate_glide(rate, duration_s)};
    }
    // The script moves in whole frames, each at the speed that it ends with: a geometric series.
    const double dt = 1 / params.loop.tick_rate;
    const double moving_s = std::floor(duration_s / dt) * dt;
    return {moving_s, speed * std::pow(rate, dt) * dt * integrate_glide(rate, moving_s) /
                          integrate_glide(rate, dt)};
}

}  // namespace

double get_half_life(double rate) {
    return get_decay_time(0.5, rate);
}

double solve_rate_for_half_life(double duration_s) {
    return solve_rate_for_duration(1, 0.5, duration_s);
}

double get_damping_time(double rate) {
    return get_decay_time(0.01, rate);
}

double to_rate_per_millisecond(double rate) {
    return std::pow(rate, 0.001);
}

std::optional<double> convert_apple_rate(double rate) {
    if (rate < 0.99 || rate >= 1) return std::nullopt;
    return parse_number(fmt::format("{:.3g}", std::pow(rate, 1000)));
}

double get_settling_time(double smooth_time_s) {
    return smooth_time_s * smooth_times_to_settle;
}

double solve_smooth_time(double duration_s) {
    return duration_s / smooth_times_to_settle;
}

GlidePrediction predict_glide(const Fling& fling, const Params& params) {
    GlidePrediction prediction = predict_curve(fling, params);
    Vec2 excess_velocity = params.pan.model == PanModel::refined ? fling.excess_velocity : Vec2{0};
    prediction.distance +=
        glm::length(decay_excess_velocity(excess_velocity, prediction.duration_s));
    return prediction;
}

double solve_rate_for_duration(double speed, double stop_speed, double duration_s) {
    return duration_s > 0 && speed > stop_speed ? std::pow(stop_speed / speed, 1 / duration_s) : 0;
}

double solve_friction_for_duration(double screen_speed, double duration_s) {
    return std::pow(get_android_glide_duration(screen_speed, 1) / duration_s, android_exponent - 1);
}

std::optional<Vec2> predict_landing_position(const Snapshot& snapshot) {
    const CameraRig& rig = snapshot.rig;
    const Params& params = snapshot.params;
    if (params.camera.mode != CameraMode::map || is_panning(rig, params)) return std::nullopt;

    const Fling fling = rig.pan.velocity != Vec2{0}
                            ? Fling{get_pan_position(rig, params), rig.pan.velocity,
                                    rig.pan.screen_speed, rig.pan.excess_velocity}
                            : rig.pan.last_fling;
    const double speed = glm::length(fling.velocity);
    const double distance = predict_glide(fling, params).distance;
    if (speed == 0 || distance == infinity) return std::nullopt;
    const Vec2 landing =
        get_pan_bounds(rig, params).clamp(fling.origin + fling.velocity * (distance / speed));
    if (rig.pan.velocity != Vec2{0}) return landing;
    const Vec2 position = get_pan_position(rig, params);
    const bool is_elsewhere = glm::distance(landing, position) > 0.005 * rig.map.distance;
    return is_elsewhere && position == rig.pan.glide_position ? std::optional(landing)
                                                              : std::nullopt;
}

}  // namespace flingwalk
