// Loads a Unity scene or prefab, and all the prefabs that it instantiates. It never writes.
#pragma once

#include <compare>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/unity/guid_index.h"
#include "io/unity/yaml_file.h"

namespace flingwalk {

/// An object, and the prefab instances that lead to it from the opened file.
struct ObjectRef {
    struct Step {
        const UnityYamlFile* file;
        const UnityObject* object;

        // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that <=> is compared with for one.
        auto operator<=>(const Step&) const = default;
    };
    std::vector<Step> steps;  ///< The instances, outermost first, and then the object.
    /// The fileID of an object in a model or an unread prefab. All steps are then instances.
    FileId unresolved_id = 0;

    auto operator<=>(const ObjectRef&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// The GUID of the prefab or model of `instance`. Empty for any other object.
[[nodiscard]] std::string get_source_guid(const UnityObject& instance);

/// An instance whose prefab could not be read.
struct MissingPrefab {
    ObjectRef::Step instance;
    std::string error;  ///< Empty if it was not found.
    bool is_relevant;   ///< True if the readable part of the prefab contains one of `keywords`.
};

/// An error in the opened file, or an exceeded limit, throws `InputError`.
class PrefabLoader {
public:
    /// Collects all CharacterControllers and Cameras, and the scripts that contain one of
    /// `keywords`. `text` must outlive it.
    PrefabLoader(const std::filesystem::path& path, std::string_view text,
                 std::span<const std::string_view> keywords);

    /// In the order of the files.
    [[nodiscard]] const std::vector<ObjectRef>& get_components() const { return root_.components; }
    [[nodiscard]] const std::vector<MissingPrefab>& get_missing() const { return missing_; }
    [[nodiscard]] bool is_truncated() const { return root_.file && root_.file->is_truncated(); }

    /// Null for a model, and for a prefab that was not read.
    [[nodiscard]] const UnityYamlFile* find_prefab(const UnityObject& instance) const;
    /// The name of the instance's prefab or model file, if that was found.
    [[nodiscard]] std::string get_source_name(const UnityObject& instance) const;

private:
    struct Source {
        std::string text;  ///< Of a prefab.
        std::optional<UnityYamlFile> file;
        std::filesystem::path path;
        std::string error;  ///< Why `file` is empty.
        bool is_relevant = false;
        bool is_loading = true;
        std::size_t nesting_depth = 0;  ///< Levels of prefabs inside it.
        std::vector<ObjectRef> components;
    };

    void collect(Source& source, std::size_t depth);
    const Source& load(const std::string& guid, std::size_t depth);
    void read(Source& source, const std::string& guid, std::size_t depth);
    [[nodiscard]] bool is_text_relevant(std::string_view text, std::size_t depth);
    [[nodiscard]] bool has_keyword(std::string_view text) const;
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& guid);

    std::filesystem::path path_;
    std::span<const std::string_view> keywords_;
    std::optional<GuidIndex> index_;
    std::optional<GuidIndex> package_cache_;
    Source root_;
    std::map<std::string, Source> prefabs_;  ///< By GUID.
    std::vector<MissingPrefab> missing_;
    std::size_t byte_count_ = 0;
    std::size_t object_count_ = 0;
    std::size_t component_count_ = 0;
};

}  // namespace flingwalk
