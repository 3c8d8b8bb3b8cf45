// A glide with the curve and model that the parameters select.
#pragma once

#include "motion/glide.h"
#include "sim/params.h"

namespace flingwalk {

struct GlideCurve {
    PanParams params;

    /// Points per second. It decays with the glide, so the ratio of metres to points stays as at
    /// the release. The Android curve's duration depends on it.
    double screen_speed;

    /// Decays `velocity` for `dt` seconds, and returns the displacement.
    [[nodiscard]] Vec2 step(Vec2& velocity, double dt);

    /// Seconds until a glide at `speed` stops.
    [[nodiscard]] double get_duration(double speed) const;

    /// Seconds to travel `distance_per_speed` times the initial speed. Infinite if it never does.
    [[nodiscard]] double solve_time(double distance_per_speed) const;
};

}  // namespace flingwalk
