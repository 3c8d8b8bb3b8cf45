// Locates the package in a user's Unity project. Files are identified by their GUIDs, wherever they
// are.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "io/unity/guid_index.h"

namespace flingwalk {

/// In the package's directory. It lists a fingerprint of each exported file. Unity ignores names
/// that start with a dot.
inline constexpr std::string_view export_manifest_name = ".flingwalk-export";

class UnityProject {
public:
    /// `directory` is a project, a directory inside one, a repository that contains one, or any
    /// other directory. Throws `InputError` if it contains several.
    explicit UnityProject(const std::filesystem::path& directory);

    [[nodiscard]] bool is_project() const { return is_project_; }

    /// The Package Manager has installed the scripts, so a second copy would not compile.
    [[nodiscard]] bool has_installed_package() const { return has_installed_package_; }

    /// That of an earlier export, or else Assets/Flingwalk, or else the given directory.
    [[nodiscard]] const std::filesystem::path& get_package_directory() const {
        return package_directory_;
    }

    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view guid) const {
        return index_.find(guid);
    }

private:
    bool is_project_ = false;
    bool has_installed_package_ = false;
    std::filesystem::path package_directory_;
    GuidIndex index_{{"", ".cs", ".asset", ".asmdef", ".json", ".md"}};
};

}  // namespace flingwalk
