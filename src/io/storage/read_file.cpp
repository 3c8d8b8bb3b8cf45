#include "io/storage/read_file.h"

#include <array>
#include <cerrno>
#include <fstream>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/paths.h"

namespace flingwalk {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    std::ifstream stream(path, std::ios::binary);
    std::string text;
    std::error_code size_error;
    if (const auto size = std::filesystem::file_size(path, size_error); size <= max_bytes)
        text.reserve(static_cast<std::size_t>(size));
    std::array<char, 1U << 16U> block{};
    // In blocks, since a pipe has no size.
    while (stream && text.size() <= max_bytes) {
        stream.read(block.data(), block.size());
        text.append(block.data(), stream.gcount());
    }
    if (text.size() > max_bytes)
        throw InputError(
            fmt::format("{}: exceeds the size limit of {} MB", to_utf8(path), max_bytes >> 20U));
    if (!stream.eof())
        throw InputError(fmt::format("cannot read {}: {}", to_utf8(path),
                                     std::generic_category().message(errno)));
    return text;
}

std::string read_file_if_exists(const std::filesystem::path& path) {
    try {
        return is_existing_path(path) ? read_file(path) : std::string();
    } catch (const InputError& error) {
        throw SystemError(error.what());
    }
}

bool has_content(const std::filesystem::path& path, std::string_view bytes) {
    std::ifstream stream(path, std::ios::binary);
    std::array<char, 1U << 16U> block{};
    while (stream) {
        stream.read(block.data(), block.size());
        if (!bytes.starts_with(std::string_view(block.data(), stream.gcount()))) return false;
        bytes.remove_prefix(stream.gcount());
    }
    return stream.eof() && bytes.empty();
}

}  // namespace flingwalk
