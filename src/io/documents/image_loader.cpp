#include "io/documents/image_loader.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <stb_image.h>

#include "io/errors.h"
#include "io/file_limits.h"
#include "io/paths.h"
#include "io/storage/read_file.h"
#include "io/text.h"

namespace flingwalk {
namespace {

/// How a stored image becomes the displayed one. A camera stores its images unrotated.
struct Orientation {
    bool swaps_axes = false;
    glm::bvec2 mirrors{false};  ///< The stored axes.

    [[nodiscard]] glm::ivec2 swap_axes(glm::ivec2 point) const {
        return swaps_axes ? glm::ivec2{point.y, point.x} : point;
    }
    [[nodiscard]] glm::ivec2 to_stored_position(glm::ivec2 position, glm::ivec2 stored_size) const {
        return glm::mix(swap_axes(position), stored_size - 1 - swap_axes(position), mirrors);
    }
};

/// The TIFF data of a JPEG's first Exif segment, or empty. A later one may be a thumbnail's.
std::string_view find_exif(std::string_view bytes) {
    constexpr std::string_view signature("Exif\0\0", 6);
    const std::size_t offset =
        bytes.starts_with("\xFF\xD8") ? bytes.find(signature) : std::string_view::npos;
    const bool is_segment = offset != std::string_view::npos && offset >= 4 &&
                            bytes.substr(offset - 4).starts_with("\xFF\xE1");
    return is_segment ? bytes.substr(offset + signature.size()) : "";
}

/// stb_image ignores Exif.
Orientation read_orientation(std::string_view bytes) {
    const std::string_view tiff = find_exif(bytes);
    const auto read_uint = [&](std::size_t offset, std::size_t length) {
        std::string field(tiff.substr(std::min(offset, tiff.size()), length));
        if (!tiff.starts_with("MM")) std::ranges::reverse(field);
        std::size_t number = 0;
        for (const unsigned char byte : field) number = number << 8U | byte;
        return number;
    };
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t entry_bytes = 12;
    const std::size_t directory = read_uint(4, 4);
    for (std::size_t index = 0; index < read_uint(directory, 2); ++index) {
        const std::size_t entry = directory + 2 + index * entry_bytes;
        if (read_uint(entry, 2) != orientation_tag) continue;
        const auto is_one_of = [&](std::initializer_list<std::size_t> values) {
            return std::ranges::count(values, read_uint(entry + 8, 2)) > 0;
        };
        return {is_one_of({5, 6, 7, 8}), {is_one_of({2, 3, 7, 8}), is_one_of({3, 4, 6, 7})}};
    }
    return {};
}

/// `pixel` is gray or RGB, and has an alpha if `channel_count` is even.
glm::u8vec3 to_opaque_color(const stbi_uc* pixel, int channel_count) {
    constexpr int backdrop = 128;  // Both white and black lines show on it.
    const glm::ivec3 color =
        channel_count < 3 ? glm::ivec3{pixel[0]} : glm::ivec3{pixel[0], pixel[1], pixel[2]};
    if (channel_count % 2 == 1) return color;
    return backdrop + (color - backdrop) * int{pixel[channel_count - 1]} / 255;
}

const stbi_uc* to_stb_bytes(const std::string& bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// stb_image's input. It reads zeros past the end, and so would decode some truncated files.
struct ByteStream {
    std::string_view remaining;
    const char* read_ahead_buffer = nullptr;  ///< stb_image's first read fills it.
    bool was_read_past_end = false;

    static int read(void* user, char* destination, int size) {
        ByteStream& stream = *static_cast<ByteStream*>(user);
        if (stream.read_ahead_buffer == nullptr) stream.read_ahead_buffer = destination;
        const int required_count = destination == stream.read_ahead_buffer ? 1 : size;
        const auto count = static_cast<int>(stream.remaining.copy(destination, size));
        if (count < required_count) stream.was_read_past_end = true;
        skip(user, count);
        return count;
    }
    static void skip(void* user, int count) {
        std::string_view& remaining = static_cast<ByteStream*>(user)->remaining;
        remaining.remove_prefix(std::min<std::size_t>(count, remaining.size()));
    }
    static int is_at_end(void* user) {
        return static_cast<ByteStream*>(user)->remaining.empty() ? 1 : 0;
    }
};

}  // namespace

bool has_image_extension(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 11> extensions{
        ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".heic", ".gif", ".bmp", ".tga", ".tif", ".psd"};
    return std::ranges::count(extensions, to_lower(to_utf8(path.extension()))) > 0;
}

bool is_image_file(const std::filesystem::path& path) {
    if (has_image_extension(path)) return true;
    std::error_code ignored_error;
    // A pipe can be read only once.
    if (!std::filesystem::is_regular_file(path, ignored_error)) return false;
    std::string head(std::size_t{1} << 20U, '\0');  // A JPEG's size follows its metadata.
    const auto length = std::ifstream(path, std::ios::binary)
                            .read(head.data(), static_cast<std::streamsize>(head.size()))
                            .gcount();
    glm::ivec3 ignored_size{0};
    return stbi_info_from_memory(to_stb_bytes(head), static_cast<int>(length), &ignored_size.x,
                                 &ignored_size.y, &ignored_size.z) != 0;
}

std::shared_ptr<const MapImage> read_map_image(const std::filesystem::path& path) {
    std::string bytes = read_file(path, max_image_bytes);
    glm::ivec2 size{0};
    if (stbi_info_from_memory(to_stb_bytes(bytes), static_cast<int>(bytes.size()), &size.x, &size.y,
                              nullptr) == 0)
        throw InputError(
            fmt::format("{}: cannot read the image; expected PNG, JPEG, BMP or TGA, of at most {} "
                        "pixels per side",
                        to_utf8(path), max_image_side));
    size = glm::abs(size);  // A BMP with its top row first has a negative height.
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > int{max_image_side})
        throw InputError(fmt::format("{}: the image must have 1 to {} pixels per side, got {} × {}",
                                     to_utf8(path), max_image_side, size.x, size.y));
    size = read_orientation(bytes).swap_axes(size);
    return std::make_shared<const MapImage>(
        MapImage{make_excerpt(to_utf8(path.filename())), size, std::move(bytes)});
}

ImageTiles decode_image(const MapImage& image) {
    // In the file's own channels, since a conversion would need another copy.
    glm::ivec2 stored_size{0};
    int channel_count = 0;
    ByteStream stream{image.bytes};
    const stbi_io_callbacks callbacks{ByteStream::read, ByteStream::skip, ByteStream::is_at_end};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> stored(
        stbi_load_from_callbacks(&callbacks, &stream, &stored_size.x, &stored_size.y,
                                 &channel_count, 0),
        stbi_image_free);
    if (stream.was_read_past_end) throw InputError(image.name + ": the image is truncated");
    const Orientation orientation = read_orientation(image.bytes);
    if (!stored || orientation.swap_axes(stored_size) != image.size)
        throw InputError(fmt::format("{}: the image is corrupt ({})", image.name,
                                     stored ? "its size changes" : stbi_failure_reason()));

    ImageTiles tiles;
    for (int top = 0; top < image.size.y; top += ImageTile::max_side) {
        for (int left = 0; left < image.size.x; left += ImageTile::max_side)
            tiles.push_back(
                {{left, top}, glm::min(image.size - glm::ivec2{left, top}, ImageTile::max_side)});
    }
    for (ImageTile& tile : tiles) {
        tile.pixels.resize(static_cast<std::size_t>(tile.size.x) * tile.size.y);
        auto pixel = tile.pixels.begin();
        for (int y = 0; y < tile.size.y; ++y) {
            for (int x = 0; x < tile.size.x; ++x) {
                const glm::ivec2 from =
                    orientation.to_stored_position(tile.origin + glm::ivec2{x, y}, stored_size);
                *pixel++ = to_opaque_color(
                    stored.get() + (from.y * stored_size.x + from.x) * channel_count,
                    channel_count);
            }
        }
    }
    return tiles;
}

}  // namespace flingwalk
