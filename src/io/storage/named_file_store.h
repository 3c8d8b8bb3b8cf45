#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flingwalk {

inline constexpr std::string_view no_user_directory_message =
    "the system has no writable data directory for this user";

/// A directory of the user's presets or recordings, each identified by its name.
class NamedFileStore {
public:
    /// The subdirectory `name` of `user_directory`, if there is one.
    NamedFileStore(const std::optional<std::filesystem::path>& user_directory,
                   std::string_view name)
        : directory_(user_directory ? std::optional(*user_directory / name) : std::nullopt) {}

    /// Throws `SystemError` if there is no user directory.
    [[nodiscard]] const std::filesystem::path& get_directory() const;

    /// Sorted. Empty if the directory is missing.
    [[nodiscard]] std::vector<std::string> list_names() const;

    /// Always inside the directory: a `name` that could escape it throws `InputError`. Names match
    /// case-insensitively, as on Windows and macOS.
    [[nodiscard]] std::filesystem::path get_path(std::string_view name) const;

    [[nodiscard]] bool contains(std::string_view name) const;

    /// "`stem` N", with the lowest unused N from 1.
    [[nodiscard]] std::string find_unused_name(std::string_view stem) const;

private:
    std::optional<std::filesystem::path> directory_;
};

}  // namespace flingwalk
