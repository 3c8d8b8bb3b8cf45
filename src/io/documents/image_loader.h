// Reads the user's map image with stb_image.
#pragma once

#include <filesystem>
#include <memory>

#include "sim/map_image.h"

namespace flingwalk {

/// Unsupported image formats count too, so that they get a clear error.
[[nodiscard]] bool has_image_extension(const std::filesystem::path& path);

/// By its extension, or else by its content.
[[nodiscard]] bool is_image_file(const std::filesystem::path& path);

/// Reads the file, and parses only its size. Throws `InputError`, which names `path`.
[[nodiscard]] std::shared_ptr<const MapImage> read_map_image(const std::filesystem::path& path);

/// Applies the Exif orientation, and blends transparent pixels with gray. It can take seconds, and
/// may run on any thread. Throws `InputError`, which names the image.
[[nodiscard]] ImageTiles decode_image(const MapImage& image);

}  // namespace flingwalk
