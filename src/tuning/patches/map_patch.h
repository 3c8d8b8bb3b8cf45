// A map image, its bounds, its projection and its start view change together.
#pragma once

#include "io/tuning_patch.h"
#include "sim/map_image.h"

namespace flingwalk {

/// Makes `image`, which is stored as `file`, the ground. It gets the width of the bounds.
[[nodiscard]] TuningPatch make_map_patch(const Project& project, const MapImage& image,
                                         const std::string& file, Vec2 viewport_size);

/// Restores what the project's map replaced.
[[nodiscard]] TuningPatch make_map_removal_patch(const Project& project);

/// If `patch` changes a map's bounds, adds the depth and the start view that fit them.
[[nodiscard]] TuningPatch fit_patch_to_map(TuningPatch patch, const Project& project,
                                           Vec2 viewport_size);

/// If the project has a map, removes its bounds, projection, zoom and start view from `patch`.
[[nodiscard]] TuningPatch preserve_map_view(TuningPatch patch, const Project& project);

/// Whether `patch` is a whole set of values, such as a saved preset, instead of a few chosen ones.
[[nodiscard]] bool is_full_preset(const TuningPatch& patch);

}  // namespace flingwalk
