// The limits on a file's contents.
#pragma once

#include <cstddef>
#include <string_view>

#include "motion/math.h"

namespace flingwalk {

inline constexpr int format_version = 7;
inline constexpr std::size_t max_file_bytes = 32U << 20U;
inline constexpr std::size_t max_unity_file_bytes = 256U << 20U;  // Of a scene or a prefab.
inline constexpr std::size_t max_import_bytes = 1024U << 20U;  // Of a scene with all its prefabs.
inline constexpr std::size_t max_import_objects = 5'000'000;
inline constexpr std::size_t max_import_components =
    10'000;  // Controllers, cameras and their parts.
inline constexpr std::size_t max_prefab_nesting = 32;
inline constexpr std::size_t max_ancestors = 1000;
inline constexpr std::size_t max_image_bytes = 64U << 20U;
inline constexpr std::size_t max_image_side = 8192;  // Pixels.
inline constexpr std::size_t max_events = 500'000;
inline constexpr std::size_t max_boxes = 10'000;
inline constexpr Micros max_duration = 3'600'000'000;
inline constexpr std::size_t max_label_bytes = 100;
inline constexpr std::size_t max_caption_bytes = 500;
inline constexpr double max_angle_deg = 1e6;
inline constexpr double max_coordinate = 10'000;   // m
inline constexpr double max_window_side = 16'384;  // Points.
inline constexpr double max_pointer = 1e6;         // Points, positive or negative.

/// Checks the nesting depth and the entry counts before parsing. Far beyond these limits, the TOML
/// parser takes seconds or overflows its stack. `name` is for the error message.
void validate_toml_size(std::string_view text, std::string_view name);

}  // namespace flingwalk
