// Serializes the files that Flingwalk saves. Every number round-trips exactly.
#pragma once

#include <string>

#include "io/recording.h"
#include "io/settings.h"
#include "io/text.h"

namespace flingwalk {

[[nodiscard]] std::string format_preset(const Params& params,
                                        const std::optional<Viewpoint>& view = std::nullopt);
/// A file with only these `values`.
[[nodiscard]] std::string format_values(std::span<const Assignment> values);
[[nodiscard]] std::string format_settings(const Settings& settings);

/// The events come last, so that a file truncated among them is a syntax error.
[[nodiscard]] std::string format_recording(const Recording& recording);

[[nodiscard]] std::string format_boxes(std::span<const Box> boxes);

/// The components of `vector`, comma-separated.
[[nodiscard]] std::string format_toml_numbers(Vec2 vector);
[[nodiscard]] std::string format_toml_numbers(Vec3 vector);

[[nodiscard]] std::string format_toml_value(const ParamInfo& info, double value);

}  // namespace flingwalk
