// Converts parameter values to and from text. Errors give the cause, and the caller adds the
// location.
#pragma once

#include <string>
#include <string_view>

#include "io/param_table.h"

namespace flingwalk {

/// Also accepts `.02`, and `0.02f` as pasted from C#.
[[nodiscard]] double parse_number(std::string_view text);

/// Rounds a derived value to significant `digits`. Four are below any perceptible difference.
[[nodiscard]] double round_to_digits(double value, int digits = 4);

/// Returns `value`, or throws `InputError` if it is NaN or outside [`min`, `max`].
double validate_range(double value, double min, double max);

[[nodiscard]] bool parse_flag(std::string_view text);
[[nodiscard]] double parse_value(const ParamInfo& info, std::string_view text);

/// Reads "key=value".
[[nodiscard]] Assignment parse_assignment(std::string_view text);

/// Without quotes. A number has the fewest digits that round-trip.
[[nodiscard]] std::string format_value(const ParamInfo& info, double value);

/// Rounded to `digits`, with no exponent for magnitudes from 1e-12 to 1e12.
[[nodiscard]] std::string format_display_number(double value, int digits = 4);

/// As the panel shows it: a choice by its display name, and a flag as on or off.
[[nodiscard]] std::string format_display_value(const ParamInfo& info, double value);

/// "0 to 1", or the choices.
[[nodiscard]] std::string format_range(const ParamInfo& info);

/// Throws `InputError` if camera.min_distance exceeds camera.max_distance, in `values` or with
/// `baseline` on top of them.
void validate_zoom_limits(std::span<const Assignment> values,
                          std::span<const Assignment> baseline = {});

}  // namespace flingwalk
