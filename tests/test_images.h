// Generates image files.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <stb_image_write.h>
#include <glm/ext/vector_uint4_sized.hpp>

#include "io/documents/image_loader.h"
#include "io/storage/output_file.h"
#include "temp_directory.h"

namespace flingwalk {

/// Top left, top right, bottom left and bottom right.
inline constexpr std::array<glm::u8vec4, 4> quadrant_colors{
    {{200, 30, 30, 255}, {30, 160, 60, 255}, {30, 60, 200, 255}, {230, 210, 40, 255}}};

struct TestImage {
    glm::ivec2 size;
    std::vector<glm::u8vec4> pixels;
};

enum class ImageFormat { png, jpeg, bmp, tga };

inline TestImage make_quadrant_image(glm::ivec2 size) {
    TestImage image{size};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            image.pixels.push_back(quadrant_colors.at(2 * x / size.x + 2 * (2 * y / size.y)));
    }
    return image;
}

inline std::string encode_image(const TestImage& image, ImageFormat format = ImageFormat::png) {
    std::string bytes;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    const glm::ivec2 size = image.size;
    stbi_flip_vertically_on_write(0);
    const void* pixels = image.pixels.data();
    switch (format) {
        case ImageFormat::png:
            stbi_write_png_to_func(append, &bytes, size.x, size.y, 4, pixels, 0);
            break;
        case ImageFormat::jpeg:
            stbi_write_jpg_to_func(append, &bytes, size.x, size.y, 4, pixels, 95);
            break;
        case ImageFormat::bmp:
            stbi_write_bmp_to_func(append, &bytes, size.x, size.y, 4, pixels);
            break;
        case ImageFormat::tga:
            stbi_write_tga_to_func(append, &bytes, size.x, size.y, 4, pixels);
            break;
    }
    return bytes;
}

inline ImageTiles decode_bytes(const std::string& bytes) {
    const TempDirectory directory;
    write_file(directory.path / "map.png", bytes);
    return decode_image(*read_map_image(directory.path / "map.png"));
}

}  // namespace flingwalk
