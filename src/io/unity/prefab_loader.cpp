#include "io/unity/prefab_loader.h"

#include <algorithm>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/file_limits.h"
#include "io/paths.h"
#include "io/storage/read_file.h"
#include "io/text.h"

namespace flingwalk {
namespace {

constexpr std::string_view source_key = "m_SourcePrefab:";

std::filesystem::path find_project_root(const std::filesystem::path& directory) {
    std::filesystem::path root = find_enclosing_project(directory).value_or("");
    for (std::filesystem::path inner = directory; root.empty() && inner.has_relative_path();
         inner = inner.parent_path()) {
        if (inner.filename() == "Assets") root = inner.parent_path();
    }
    return root;
}

/// The project of a symlink's target, or else the one that contains the symlink. Empty if there is
/// none.
std::filesystem::path find_project_of_file(const std::filesystem::path& file) {
    std::error_code ignored_error;
    const std::filesystem::path root =
        find_project_root(std::filesystem::weakly_canonical(file, ignored_error).parent_path());
    return root.empty() ? find_project_root(file.parent_path()) : root;
}

GuidIndex make_prefab_index() {
    return GuidIndex(
        {".prefab", ".fbx", ".obj", ".blend", ".dae", ".gltf", ".glb", ".max", ".ma", ".mb"});
}

bool is_model(const std::filesystem::path& path) {
    return !path.empty() && to_lower(to_utf8(path.extension())) != ".prefab";
}

void validate_limit(std::size_t count, std::size_t limit, std::string_view unit_name,
                    const std::filesystem::path& path) {
    if (count > limit)
        throw InputError(fmt::format("{}: with its prefabs, it exceeds the limit of {} {}",
                                     to_utf8(path.filename()), limit, unit_name));
}

}  // namespace

/// Searches the text without parsing it, since a scene may have tens of thousands of instances.
std::string get_source_guid(const UnityObject& instance) {
    if (instance.class_id != UnityObject::prefab_instance) return {};
    std::size_t offset = instance.text.rfind(source_key);
    if (offset == std::string_view::npos)
        offset = instance.text.rfind("m_ParentPrefab:");  // Before 2018.3.
    if (offset == std::string_view::npos) return {};
    return extract_guid(instance.text.substr(offset, instance.text.find('}', offset) - offset));
}

PrefabLoader::PrefabLoader(const std::filesystem::path& path, std::string_view text,
                           std::span<const std::string_view> keywords)
    : path_(std::filesystem::absolute(path).lexically_normal()),
      keywords_(keywords),
      byte_count_(text.size()) {
    root_.file.emplace(text, to_utf8(path));
    collect(root_, 0);
}

bool PrefabLoader::has_keyword(std::string_view text) const {
    return std::ranges::any_of(keywords_, [&](std::string_view keyword) {
        return text.find(keyword) != std::string_view::npos;
    });
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `max_prefab_nesting`.
void PrefabLoader::collect(Source& source, std::size_t depth) {
    if (!source.file) return;
    const UnityYamlFile& file = *source.file;
    validate_limit(object_count_ += file.get_objects().size(), max_import_objects, "objects",
                   path_);
    const auto add = [&](ObjectRef component) {
        source.components.push_back(std::move(component));
        // Each prefab has its own list, so their total needs a limit too.
        validate_limit(std::max(source.components.size(), ++component_count_ / max_prefab_nesting),
                       max_import_components, "controllers and camera parts", path_);
    };
    for (const UnityObject& object : file.get_objects()) {
        const bool is_relevant =
            object.class_id == UnityObject::character_controller ||
            object.class_id == UnityObject::camera ||
            (object.class_id == UnityObject::mono_behaviour && has_keyword(object.text));
        if (is_relevant && !object.is_stripped) add({{{&file, &object}}});
        const std::string guid = get_source_guid(object);
        if (guid.empty()) continue;

        const Source& prefab = load(guid, depth + 1);
        source.nesting_depth = std::max(source.nesting_depth, prefab.nesting_depth + 1);
        validate_limit(source.nesting_depth, max_prefab_nesting, "levels of nested prefabs", path_);
        if (!prefab.error.empty() || prefab.path.empty())
            missing_.push_back(
                {{&file, &object}, prefab.error, prefab.is_relevant || has_keyword(object.text)});
        for (ObjectRef component : prefab.components) {
            component.steps.insert(component.steps.begin(), {&file, &object});
            add(std::move(component));
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): see `collect`.
const PrefabLoader::Source& PrefabLoader::load(const std::string& guid, std::size_t depth) {
    validate_limit(depth, max_prefab_nesting, "levels of nested prefabs", path_);
    const auto [entry, is_new] = prefabs_.try_emplace(guid);
    Source& source = entry->second;
    if (!is_new && source.is_loading && source.file)
        throw InputError(source.file->get_name() +
                         ": this prefab contains itself, through a cycle of prefabs");
    if (!is_new) return source;

    source.path = find(guid).value_or("");
    if (!source.path.empty() && !is_model(source.path)) read(source, guid, depth);
    collect(source, depth);
    source.is_loading = false;
    return source;
}

/// An error is only recorded, since the prefab may be scenery instead of the character.
// NOLINTNEXTLINE(misc-no-recursion): see `collect`.
void PrefabLoader::read(Source& source, const std::string& guid, std::size_t depth) {
    std::string& text = source.text;
    try {
        text = read_file(source.path, max_unity_file_bytes);
        if (const auto duplicate = index_ ? index_->find_duplicate(guid) : std::nullopt) {
            const std::string other = read_file(*duplicate, max_unity_file_bytes);
            if (other != text) {
                text += other;
                throw InputError(
                    fmt::format("{} and {} have the same GUID; let Unity import the project again",
                                to_utf8(source.path), to_utf8(*duplicate)));
            }
        }
        if (source.file.emplace(text, to_utf8(source.path)).is_truncated())
            throw InputError(to_utf8(source.path) +
                             ": the file is truncated; if it is complete, add a final newline");
    } catch (const InputError& error) {
        source.file.reset();
        source.error = error.what();
    }
    validate_limit((byte_count_ += text.size()) >> 20U, max_import_bytes >> 20U, "MB", path_);
    if (!source.file) source.is_relevant = is_text_relevant(text, depth);
}

// NOLINTNEXTLINE(misc-no-recursion): see `collect`.
bool PrefabLoader::is_text_relevant(std::string_view text, std::size_t depth) {
    for (std::size_t offset = text.find(source_key); offset != std::string_view::npos;
         offset = text.find(source_key, offset + 1)) {
        const Source& inner =
            load(extract_guid(text.substr(offset, text.find('}', offset) - offset)), depth + 1);
        if (inner.is_relevant || !inner.components.empty()) return true;
    }
    return has_keyword(text);
}

std::optional<std::filesystem::path> PrefabLoader::find(const std::string& guid) {
    if (!index_) {
        index_ = make_prefab_index();
        std::error_code ignored_error;
        const std::filesystem::path project = find_project_of_file(path_);
        if (project.empty()) {
            for (const auto& sibling : std::filesystem::directory_iterator(
                     std::filesystem::weakly_canonical(path_, ignored_error).parent_path(),
                     ignored_error))
                index_->add(sibling);
        } else {
            for (const char* subdirectory : {"Assets", "Packages"})
                index_->search(project / subdirectory);
        }
    }
    if (auto found = index_->find(guid)) return found;
    // The package cache is large, so it is searched only when needed.
    if (!package_cache_) {
        package_cache_ = make_prefab_index();
        if (const auto project = find_project_of_file(path_); !project.empty())
            package_cache_->search(project / "Library" / "PackageCache");
    }
    return package_cache_->find(guid);
}

const UnityYamlFile* PrefabLoader::find_prefab(const UnityObject& instance) const {
    const auto found = prefabs_.find(get_source_guid(instance));
    if (found == prefabs_.end()) return nullptr;
    const std::optional<UnityYamlFile>& file = found->second.file;
    return file ? &*file : nullptr;
}

std::string PrefabLoader::get_source_name(const UnityObject& instance) const {
    const auto found = prefabs_.find(get_source_guid(instance));
    return found == prefabs_.end() ? "" : to_utf8(found->second.path.stem());
}

}  // namespace flingwalk
