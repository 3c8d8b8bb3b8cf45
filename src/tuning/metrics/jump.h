// A jump on flat ground as heights and times, and the parameters that produce them.
#pragma once

#include <vector>

#include "sim/params.h"

namespace flingwalk {

inline constexpr double tap_s = 0.1;  ///< How long a tap holds the key.

/// (seconds, metres) from take-off to landing, with the key held for `held_s`.
[[nodiscard]] std::vector<Vec2> simulate_jump_arc(const Params& all_params, double held_s);

[[nodiscard]] double get_tap_height(const MoveParams& params);
[[nodiscard]] double solve_jump_cut(const MoveParams& params, double height);

/// With the key held.
[[nodiscard]] double get_air_time(const Params& params);
[[nodiscard]] double solve_gravity(const Params& params, double duration_s);

}  // namespace flingwalk
