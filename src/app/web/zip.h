// For the web build, which can download only one file at a time.
#pragma once

#include <filesystem>

namespace flingwalk {

/// Writes a zip beside `directory` that unpacks to a directory of the same name, and returns its
/// path.
[[nodiscard]] std::filesystem::path compress_directory(const std::filesystem::path& directory);

}  // namespace flingwalk
