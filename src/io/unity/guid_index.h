// Finds a Unity project, and its files by their GUIDs.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace flingwalk {

/// The first GUID in the text of a .meta file or a reference, or empty.
[[nodiscard]] std::string extract_guid(std::string_view text);

[[nodiscard]] bool is_project_root(const std::filesystem::path& directory);

/// The root of the Unity project that is or contains `directory`.
[[nodiscard]] std::optional<std::filesystem::path> find_enclosing_project(
    const std::filesystem::path& directory);

/// Unity ignores such names.
[[nodiscard]] bool is_hidden(const std::filesystem::path& name);

[[nodiscard]] bool is_inside(const std::filesystem::path& directory,
                             const std::filesystem::path& outer);

class GuidIndex {
public:
    /// Indexes only files with these `extensions`, since reading every texture's .meta would be
    /// slow.
    explicit GuidIndex(std::set<std::string> extensions) : extensions_(std::move(extensions)) {}

    /// Adds everything under `root`. `on_entry` is called for each file, also a hidden one.
    void search(const std::filesystem::path& root,
                const std::function<void(const std::filesystem::path&)>& on_entry = {});
    /// Adds the file that `meta` describes, if it is a .meta.
    void add(const std::filesystem::directory_entry& meta);

    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view guid) const;
    /// A second file that has the same GUID.
    [[nodiscard]] std::optional<std::filesystem::path> find_duplicate(std::string_view guid) const;

private:
    [[nodiscard]] bool should_enter(const std::filesystem::directory_entry& directory,
                                    const std::filesystem::path& root);

    std::set<std::string> extensions_;
    std::map<std::string, std::filesystem::path, std::less<>> by_guid_;
    std::map<std::string, std::filesystem::path, std::less<>> duplicates_;
    std::set<std::filesystem::path> visited_link_targets_;  ///< So that a symlink cycle terminates.
};

}  // namespace flingwalk
