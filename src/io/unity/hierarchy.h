// The objects of a scene as Unity would show them: in a tree, with prefab overrides applied.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/unity/prefab_loader.h"
#include "motion/math.h"

namespace flingwalk {

/// Errors in the files throw `InputError`.
class Hierarchy {
public:
    explicit Hierarchy(const PrefabLoader& prefabs) : prefabs_(prefabs) {}

    [[nodiscard]] UnityValues get_values(const ObjectRef& object) const;
    [[nodiscard]] bool is_removed(const ObjectRef& object) const;
    /// The object that the property `path` of `from` references.
    [[nodiscard]] std::optional<ObjectRef> resolve_reference(const ObjectRef& from,
                                                             const std::string& path) const;

    /// The Transform of the GameObject that the property `path` of `from` references.
    [[nodiscard]] std::optional<ObjectRef> find_transform(
        const ObjectRef& from, const std::string& path = "m_GameObject") const;
    /// From `transform` up to the root.
    [[nodiscard]] std::vector<ObjectRef> get_self_and_ancestors(
        const std::optional<ObjectRef>& transform) const;
    [[nodiscard]] std::optional<ObjectRef> get_game_object(const ObjectRef& transform) const;
    [[nodiscard]] std::string get_name(const ObjectRef& game_object) const;
    /// The instance's name override, or empty.
    [[nodiscard]] std::string get_instance_name(ObjectRef::Step instance) const;

    /// Absolute, and multiplied by the scales of all ancestors.
    [[nodiscard]] Vec3 get_world_scale(const std::optional<ObjectRef>& transform) const;
    /// Empty under a model's bone, whose position is not in the YAML files.
    [[nodiscard]] std::optional<double> get_world_height(
        const std::optional<ObjectRef>& transform) const;

private:
    struct Override {
        std::string_view path;
        std::string_view value;
        FileId reference;
    };
    using Overrides = std::multimap<FileId, Override>;  ///< By their target.

    [[nodiscard]] const Overrides& get_overrides(ObjectRef::Step instance) const;
    [[nodiscard]] FileId find_override_target(ObjectRef::Step instance,
                                              std::string_view path) const;
    [[nodiscard]] FileId find_model_root(ObjectRef::Step instance) const;
    [[nodiscard]] std::optional<ObjectRef> get_parent(const ObjectRef& transform) const;
    [[nodiscard]] std::optional<ObjectRef> locate(ObjectRef instance_chain,
                                                  const UnityYamlFile& file, FileId id,
                                                  int& remaining_steps) const;

    const PrefabLoader& prefabs_;
    mutable std::map<const UnityObject*, Overrides> overrides_;
};

[[nodiscard]] ObjectLocation get_location(const ObjectRef& object);

/// The vector at `path`, with `default_value` for each missing component.
[[nodiscard]] Vec3 read_unity_vector(const UnityValues& values, std::string_view path,
                                     double default_value = 0);

}  // namespace flingwalk
