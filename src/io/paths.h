// Path helpers. Nothing here modifies a file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace flingwalk {

/// Text is UTF-8 everywhere. On Windows, a path's own conversions would use the legacy code page.
[[nodiscard]] inline std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

[[nodiscard]] inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

/// Accepts an absolute path, also in the quotes that Windows's "Copy as path" adds. Throws
/// `InputError` for a relative one, since a window's working directory is arbitrary.
[[nodiscard]] std::filesystem::path parse_directory_path(std::string_view text);

/// The path of a file:// URL, or nullopt for any other text.
[[nodiscard]] std::optional<std::filesystem::path> parse_file_url(std::string_view text);

/// Such as NUL or com1.toml, which Windows treats as a device in any directory.
[[nodiscard]] bool is_windows_device_name(std::string_view name);

/// Whether `path` is written directly and never replaced, such as a pipe or a device.
[[nodiscard]] bool is_stream(const std::filesystem::path& path);

/// Whether both paths refer to the same regular file, which need not exist yet.
[[nodiscard]] bool is_same_file(const std::filesystem::path& first,
                                const std::filesystem::path& second);

/// Never throws: an inaccessible path counts as missing.
[[nodiscard]] bool is_existing_path(const std::filesystem::path& path);

}  // namespace flingwalk
