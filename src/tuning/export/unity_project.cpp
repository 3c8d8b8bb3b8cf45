#include "tuning/export/unity_project.h"

#include <algorithm>
#include <cstddef>
#include <system_error>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "embedded/embedded.h"
#include "io/errors.h"
#include "io/paths.h"
#include "io/storage/read_file.h"

namespace flingwalk {
namespace {

namespace fs = std::filesystem;

/// The project in a subdirectory, where a repository often has it.
std::optional<fs::path> find_nested_project(const fs::path& directory) {
    constexpr int max_depth = 2;
    std::vector<std::string> roots;
    std::error_code ignored_error;
    for (fs::recursive_directory_iterator entry(
             directory, fs::directory_options::skip_permission_denied, ignored_error);
         entry != end(entry); entry.increment(ignored_error)) {
        const bool is_ignored = is_hidden(entry->path().filename());
        const bool is_root = !is_ignored && is_project_root(entry->path());
        if (is_root) roots.push_back(to_utf8(entry->path()));
        if (is_root || is_ignored || entry.depth() == max_depth) entry.disable_recursion_pending();
    }
    std::ranges::sort(roots);
    if (roots.size() > 1)
        throw InputError(
            fmt::format("{} contains several Unity projects. Export to one of them:\n{}",
                        to_utf8(directory), fmt::join(roots, "\n")));
    return roots.empty() ? std::nullopt : std::optional(to_path(roots.front()));
}

}  // namespace

UnityProject::UnityProject(const fs::path& directory) : package_directory_(directory) {
    std::optional<fs::path> root = find_enclosing_project(directory);
    if (!root) root = find_nested_project(directory);
    is_project_ = root.has_value();
    std::optional<fs::path> manifest_directory;
    const auto search = [&](const fs::path& search_root) {
        index_.search(search_root, [&](const fs::path& entry) {
            if (entry.filename() == export_manifest_name) manifest_directory = entry.parent_path();
        });
    };
    if (!root) {
        if (is_existing_path(directory / export_manifest_name)) search(directory);
        return;
    }
    search(*root / "Assets");
    search(*root / "Packages");
    const auto package_json =
        find(extract_guid(get_embedded_file("assets/unity/package.json.meta")));
    has_installed_package_ =
        !package_json &&
        read_file_if_exists(*root / "Packages" / "manifest.json").find("\"com.flingwalk.feel\"") !=
            std::string::npos;
    if (!is_inside(directory, *root / "Assets") && !is_inside(directory, *root / "Packages"))
        package_directory_ = *root / "Assets" / "Flingwalk";
    package_directory_ = manifest_directory.value_or(package_json ? package_json->parent_path()
                                                                  : package_directory_);
}

}  // namespace flingwalk
