#pragma once

#include <string>
#include <vector>

#include <glm/ext/vector_uint3_sized.hpp>

#include "motion/math.h"
#include "sim/params.h"

namespace flingwalk {

/// The user's map image. It is visual only, with its top towards +Z.
struct MapImage {
    std::string name;
    glm::ivec2 size{0};  ///< Pixels, after its Exif orientation.
    /// Of its file. The pixels are only in the textures, since they can take 256 MB.
    std::string bytes;

    /// Metres from the center of the bounds. The image has their width, and keeps its aspect ratio.
    [[nodiscard]] Vec2 get_half_extents(const PanParams& pan) const {
        const double half_width = pan.bounds > 0 ? pan.bounds : PanParams{}.bounds;
        return {half_width, half_width * size.y / size.x};
    }
};

/// A rectangle of a decoded image. Each becomes one texture, and is freed once it is uploaded.
struct ImageTile {
    static constexpr int max_side = 2048;  ///< Pixels. Every WebGL 2 driver has such textures.

    glm::ivec2 origin;  ///< Pixels from the image's top left.
    glm::ivec2 size;
    std::vector<glm::u8vec3> pixels;  ///< In rows from the top.
};
using ImageTiles = std::vector<ImageTile>;

}  // namespace flingwalk
