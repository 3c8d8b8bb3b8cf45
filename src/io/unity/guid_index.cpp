#include "io/unity/guid_index.h"

#include <stdexcept>

#include "io/paths.h"
#include "io/storage/read_file.h"
#include "io/text.h"

namespace flingwalk {

namespace {

namespace fs = std::filesystem;

/// Empty for an unreadable .meta. Most belong to irrelevant files, so that is not an error.
std::string read_meta_guid(const fs::directory_entry& meta) {
    try {
        return meta.is_regular_file() ? extract_guid(read_file(meta.path())) : "";
    } catch (const std::runtime_error&) {
        return "";
    }
}

}  // namespace

std::string extract_guid(std::string_view text) {
    constexpr std::string_view key = "guid:";
    const std::size_t offset = text.find(key);
    return offset == std::string_view::npos
               ? ""
               : std::string(trim(text.substr(offset + key.size(), 60)).substr(0, 32));
}

bool is_project_root(const fs::path& directory) {
    return is_existing_path(directory / "Assets") &&
           is_existing_path(directory / "ProjectSettings");
}

std::optional<fs::path> find_enclosing_project(const fs::path& directory) {
    if (is_project_root(directory)) return directory;
    std::error_code ignored_error;
    for (fs::path current = fs::absolute(directory, ignored_error).lexically_normal();
         current.has_relative_path(); current = current.parent_path()) {
        if (is_project_root(current.parent_path())) return current.parent_path();
    }
    return is_existing_path(directory / "Assets") ? std::optional(directory) : std::nullopt;
}

bool is_hidden(const fs::path& name) {
    return name.native().starts_with('.') || name.native().ends_with('~');
}

bool is_inside(const fs::path& directory, const fs::path& outer) {
    std::error_code ignored_error;
    const fs::path relative_path =
        fs::absolute(directory, ignored_error)
            .lexically_normal()
            .lexically_relative(fs::absolute(outer, ignored_error).lexically_normal());
    return !relative_path.empty() && *relative_path.begin() != ".." &&
           *relative_path.begin() != ".";
}

std::optional<fs::path> GuidIndex::find(std::string_view guid) const {
    const auto found = by_guid_.find(guid);
    return found == by_guid_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<fs::path> GuidIndex::find_duplicate(std::string_view guid) const {
    const auto found = duplicates_.find(guid);
    return found == duplicates_.end() ? std::nullopt : std::optional(found->second);
}

/// A symlink may form a cycle, or point to a parent of the project or into another project.
bool GuidIndex::should_enter(const fs::directory_entry& directory, const fs::path& root) {
    if (is_hidden(directory.path().filename()) || is_project_root(directory.path())) return false;
    std::error_code ignored_error;
    if (!directory.is_symlink(ignored_error)) return true;
    const fs::path target = fs::canonical(directory.path(), ignored_error);
    return visited_link_targets_.insert(target).second &&
           !is_inside(fs::canonical(root, ignored_error), target);
}

void GuidIndex::search(const fs::path& root, const std::function<void(const fs::path&)>& on_entry) {
    constexpr auto options = fs::directory_options::skip_permission_denied |
                             fs::directory_options::follow_directory_symlink;
    std::error_code ignored_error;
    for (fs::recursive_directory_iterator entry(root, options, ignored_error); entry != end(entry);
         entry.increment(ignored_error)) {
        if (on_entry) on_entry(entry->path());
        if (entry->is_directory(ignored_error) && !should_enter(*entry, root)) {
            entry.disable_recursion_pending();
        } else {
            add(*entry);
        }
    }
}

void GuidIndex::add(const fs::directory_entry& meta) {
    const fs::path& path = meta.path();
    const fs::path asset_path = path.parent_path() / path.stem();
    if (is_hidden(path.filename()) || path.extension() != ".meta" ||
        !extensions_.contains(to_lower(to_utf8(asset_path.extension()))))
        return;
    // A .meta keeps its GUID after its asset is deleted. For a duplicate GUID, prefer the asset
    // that exists.
    const auto [existing, is_new] = by_guid_.emplace(read_meta_guid(meta), asset_path);
    if (is_new) return;
    if (!is_existing_path(existing->second)) existing->second = asset_path;
    if (is_existing_path(asset_path) && !is_same_file(existing->second, asset_path))
        duplicates_.emplace(existing->first, asset_path);
}

}  // namespace flingwalk
