// Android's fling, in the closed form that Flutter uses for it. Speeds are in screen points per
// second. The glide stops completely at a time T that depends on its current speed:
//
//   speed(t) = speed * (1 - t / T)^(D - 1)
#pragma once

#include <algorithm>
#include <cmath>

#include "motion/glide.h"

namespace flingwalk {

inline const double android_exponent = std::log(0.78) / std::log(0.9);  ///< D

/// Returns T, the seconds until the glide stops. Android's default `friction` is 0.015.
[[nodiscard]] inline double get_android_glide_duration(double speed, double friction) {
    // Gravity in inches per s², at 160 points per inch, times Android's tuning factor.
    const double deceleration = friction * 9.80665 * 39.37 * 160 * 0.84;
    return 0.35 * android_exponent *
           std::pow(0.35 * speed / deceleration, 1 / (android_exponent - 1));
}

/// The fraction of the initial speed that remains at `time_s`, in a glide of `duration_s`.
[[nodiscard]] inline double get_android_speed_fraction(double duration_s, double time_s) {
    return time_s < duration_s ? std::pow(1 - time_s / duration_s, android_exponent - 1) : 0;
}

/// The integral of the speed fraction up to `time_s`: the distance per unit of initial speed.
[[nodiscard]] inline double integrate_android_glide(double duration_s, double time_s) {
    const double remaining_fraction =
        time_s < duration_s ? std::pow(1 - time_s / duration_s, android_exponent) : 0;
    return duration_s / android_exponent * (1 - remaining_fraction);
}

/// The inverse of `integrate_android_glide`, in seconds. Infinite if the glide stops earlier.
[[nodiscard]] inline double solve_android_glide_time(double duration_s, double distance_per_speed) {
    if (distance_per_speed * android_exponent >= duration_s) return infinity;
    return duration_s * (1 - std::pow(1 - distance_per_speed * android_exponent / duration_s,
                                      1 / android_exponent));
}

}  // namespace flingwalk
