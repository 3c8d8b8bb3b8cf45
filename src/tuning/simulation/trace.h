// A run as CSV.
#pragma once

#include <optional>
#include <string>

#include "sim/snapshot.h"
#include "tuning/simulation/simulation.h"

namespace flingwalk {

[[nodiscard]] std::string format_trace_header(bool with_baseline = false);
/// At the frame's time if `is_interpolated`, or else at the last tick. With no baseline, its
/// columns repeat the live values.
[[nodiscard]] std::string format_trace_row(const Simulation& simulation, bool with_baseline,
                                           bool is_interpolated = false);

}  // namespace flingwalk
