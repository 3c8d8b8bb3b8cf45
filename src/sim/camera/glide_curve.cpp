#include "sim/camera/glide_curve.h"

#include "motion/android_glide.h"

namespace flingwalk {

Vec2 GlideCurve::step(Vec2& velocity, double dt) {
    const bool is_classic = params.model == PanModel::classic;
    if (params.curve == PanCurve::exponential) {
        screen_speed *= std::pow(params.deceleration_rate, dt);
        const GlideDecay decay{params.deceleration_rate, params.stop_speed};
        return is_classic ? step_classic_glide(velocity, decay, dt)
                          : step_glide(velocity, decay, dt);
    }
    const double duration_s = get_android_glide_duration(screen_speed, params.friction);
    const double speed_fraction = get_android_speed_fraction(duration_s, dt);
    const Vec2 displacement =
        velocity * (is_classic ? speed_fraction * dt : integrate_android_glide(duration_s, dt));
    screen_speed *= speed_fraction;
    velocity *= speed_fraction;
    return displacement;
}

double GlideCurve::get_duration(double speed) const {
    return params.curve == PanCurve::android
               ? get_android_glide_duration(screen_speed, params.friction)
               : get_glide_duration(speed, {params.deceleration_rate, params.stop_speed});
}

double GlideCurve::solve_time(double distance_per_speed) const {
    return params.curve == PanCurve::android
               ? solve_android_glide_time(get_android_glide_duration(screen_speed, params.friction),
                                          distance_per_speed)
               : flingwalk::solve_glide_time(params.deceleration_rate, distance_per_speed);
}

}  // namespace flingwalk
