// The two main values as times and distances, and the inverse of each conversion.
#pragma once

#include <optional>

#include "io/param_table.h"
#include "sim/snapshot.h"

namespace flingwalk {

/// The deceleration rate or the friction, whichever the curve uses.
[[nodiscard]] inline const ParamInfo& get_glide_param(const Params& params) {
    return get_param(params.pan.curve == PanCurve::android ? "pan.friction"
                                                           : "pan.deceleration_rate");
}

/// Seconds in which a glide loses half of its speed.
[[nodiscard]] double get_half_life(double rate);
[[nodiscard]] double solve_rate_for_half_life(double duration_s);

/// Cinemachine's damping time: seconds until 1% of the speed is left.
[[nodiscard]] double get_damping_time(double rate);

/// UIScrollView's `decelerationRate`: the fraction of the speed left after 1 ms.
[[nodiscard]] double to_rate_per_millisecond(double rate);

/// If `rate` looks like Apple's, which is per millisecond, returns the equivalent rate per second.
[[nodiscard]] std::optional<double> convert_apple_rate(double rate);

/// Seconds until a turn from rest is 95% done.
[[nodiscard]] double get_settling_time(double smooth_time_s);
[[nodiscard]] double solve_smooth_time(double duration_s);

/// The fling that is shown until the user has made one: 20 m/s, at 100 points per metre.
inline constexpr Fling sample_fling{.velocity = {20, 0}, .screen_speed = 2000};

struct GlidePrediction {
    double duration_s = 0;  ///< Infinite at rate 1.
    double distance = 0;    ///< m, ignoring the bounds.
};

/// The whole glide of a fling, in whichever curve and model `params` has.
[[nodiscard]] GlidePrediction predict_glide(const Fling& fling, const Params& params);

/// The same distance in screen points, at the scale of the release.
[[nodiscard]] inline double predict_glide_points(const Fling& fling, const Params& params) {
    return predict_glide(fling, params).distance * fling.screen_speed / glm::length(fling.velocity);
}

/// The rate at which a glide from `speed` m/s lasts `duration_s`.
[[nodiscard]] double solve_rate_for_duration(double speed, double stop_speed, double duration_s);

/// The friction at which Android's glide from `screen_speed` points per second lasts `duration_s`.
[[nodiscard]] double solve_friction_for_duration(double screen_speed, double duration_s);

/// Where the current glide will end. When idle, where the last one would have ended under the
/// current values, provided that is elsewhere and the pan has not moved since.
[[nodiscard]] std::optional<Vec2> predict_landing_position(const Snapshot& snapshot);

}  // namespace flingwalk
