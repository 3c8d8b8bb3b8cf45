// A glide is the inertial motion after a fling. With Unity's `decelerationRate` as `rate`, speed(t)
// = speed * rate^t, until it falls to the stop speed.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "motion/math.h"

namespace flingwalk {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct GlideDecay {
    double rate = 0.1;         ///< `decelerationRate`: the fraction of the speed left after 1 s.
    double stop_speed = 0.05;  ///< Units per second. A high value ends the glide abruptly.
};

/// Seconds until a glide that starts at `speed` stops.
[[nodiscard]] inline double get_glide_duration(double speed, GlideDecay decay) {
    if (speed <= decay.stop_speed || decay.rate <= 0) return 0;
    if (decay.rate >= 1) return infinity;
    return std::log(decay.stop_speed / speed) / std::log(decay.rate);
}

/// The integral of rate^t from 0 to `time_s`: the distance per unit of initial speed.
[[nodiscard]] inline double integrate_glide(double rate, double time_s) {
    if (rate <= 0) return 0;
    if (rate >= 1) return time_s;
    return std::expm1(time_s * std::log(rate)) / std::log(rate);
}

/// Decays `velocity` for `dt` seconds, and returns the displacement. The integral is exact, so the
/// final position does not depend on the timestep.
[[nodiscard]] inline Vec2 step_glide(Vec2& velocity, GlideDecay decay, double dt) {
    const double remaining_s = get_glide_duration(glm::length(velocity), decay);
    const Vec2 displacement = velocity * integrate_glide(decay.rate, std::min(dt, remaining_s));
    velocity = dt < remaining_s ? velocity * std::pow(decay.rate, dt) : Vec2{0};
    return displacement;
}

/// One frame of the common Unity script. It applies the end-of-frame speed to the whole frame, so
/// it travels less than `step_glide`, and the error grows with `dt`.
[[nodiscard]] inline Vec2 step_classic_glide(Vec2& velocity, GlideDecay decay, double dt) {
    velocity *= std::pow(decay.rate, dt);
    if (glm::length(velocity) < decay.stop_speed) velocity = Vec2{0};
    return velocity * dt;
}

/// The inverse of `integrate_glide`, in seconds. Infinite if the glide never travels that far.
[[nodiscard]] inline double solve_glide_time(double rate, double distance_per_speed) {
    if (rate <= 0) return infinity;
    if (rate >= 1) return distance_per_speed;
    const double lost_speed_fraction = -distance_per_speed * std::log(rate);
    return lost_speed_fraction < 1 ? std::log1p(-lost_speed_fraction) / std::log(rate) : infinity;
}

}  // namespace flingwalk
