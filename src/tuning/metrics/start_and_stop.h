// Measures how the character starts and stops, by simulating it in an empty scene.
#pragma once

#include <vector>

#include "io/param_table.h"
#include "sim/params.h"

namespace flingwalk {

/// A key is held until the character is at full speed, and then released.
struct StartStopMetrics {
    double start_s = 0;  ///< Until 99% of full speed or, in the direct model, all of it.
    double stop_s = 0;
    double stop_distance = 0;  ///< m
    std::vector<Vec2> speeds;  ///< (seconds, m/s) at each tick.

    bool operator==(const StartStopMetrics&) const = default;
};

[[nodiscard]] StartStopMetrics measure_start_and_stop(const Params& params, bool is_running);

/// The assignments that make `metric` equal `target`, which may be out of range: the direct model
/// with its acceleration or deceleration, or the starter model's one rate.
[[nodiscard]] std::vector<Assignment> solve_for_metric(double StartStopMetrics::*metric,
                                                       double target, const Params& params,
                                                       bool is_running);

}  // namespace flingwalk
