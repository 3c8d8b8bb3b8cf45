// The presets, the course, the tour and the clips in assets/.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "io/recording.h"
#include "sim/character/clip.h"

namespace flingwalk {

inline constexpr std::array<std::string_view, 9> builtin_preset_names{
    "default", "classic", "snappy", "floaty", "ios", "android", "action", "platformer", "starter"};

/// `name` is one of `builtin_preset_names`.
[[nodiscard]] std::vector<Assignment> load_builtin_preset(std::string_view name);

/// The boxes of assets/`name`.toml.
[[nodiscard]] std::vector<Box> load_builtin_boxes(std::string_view name);

/// Includes the town.
[[nodiscard]] std::vector<Box> load_builtin_course();
[[nodiscard]] Recording load_builtin_tour();

[[nodiscard]] const Clips& get_builtin_clips();

}  // namespace flingwalk
