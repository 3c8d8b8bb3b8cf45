// Reads a whole file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/file_limits.h"

namespace flingwalk {

/// Throws `InputError` if `path` cannot be read or exceeds `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::size_t max_bytes = max_file_bytes);

/// For a file that is not user input: empty if it is missing, and `SystemError` if it is
/// unreadable.
[[nodiscard]] std::string read_file_if_exists(const std::filesystem::path& path);

/// Compares in blocks, since the file may be large.
[[nodiscard]] bool has_content(const std::filesystem::path& path, std::string_view bytes);

}  // namespace flingwalk
