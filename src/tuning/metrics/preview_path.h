// The paths that the main sliders preview in the scene: one fling, and one run around corners.
#pragma once

#include <vector>

#include "motion/math.h"
#include "sim/camera/pan.h"
#include "sim/params.h"

namespace flingwalk {

struct PathPoint {
    Vec2 position;            ///< In fractions of the preview's length: along it, and to the left.
    double facing_deg = 90;   ///< 90 is along the preview.
    bool is_turning = false;  ///< More than 5% of the turn remains.
};

struct PreviewPath {
    static constexpr double step_s = 0.02;
    static constexpr int steps_per_marker = 5;  ///< 0.1 s.

    std::vector<PathPoint> points;  ///< One per step, until it stops or leaves the preview.
    double glide_distance = 0;      ///< m
};

/// The preview fits the glide of `fling` up to a half-life of 1.5 s.
[[nodiscard]] PreviewPath simulate_glide_preview(const Params& params, const Fling& fling);

/// The route's corners, in the units of `PathPoint`. The input changes at each.
[[nodiscard]] std::vector<Vec2> get_preview_route();

/// Runs the real mover along that route. The preview's length is 2.6 s at its speed.
[[nodiscard]] PreviewPath simulate_turn_preview(const Params& params);

}  // namespace flingwalk
