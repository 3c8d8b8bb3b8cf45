#include "io/unity/hierarchy.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include "io/errors.h"
#include "io/file_limits.h"

namespace flingwalk {

namespace {

constexpr int max_search_steps = 2'000'000;  // Bounds one search on any file.

/// The fileID that an object `id` of a prefab has in the file that contains `instance`.
FileId get_instanced_file_id(FileId instance, FileId id) {
    return (instance ^ id) & std::numeric_limits<FileId>::max();
}

/// Calls `callback` with the path of each entry in one of the lists of `instance`.
template <class Callback>
void for_each_entry(const UnityValues& instance, std::string_view list,
                    std::string_view required_field, Callback callback) {
    for (int index = 0;; ++index) {
        const std::string entry = fmt::format("m_Modification.{}.Array.data[{}]", list, index);
        if (!instance.has(entry + std::string(required_field))) return;
        callback(entry);
    }
}

/// Calls `callback` with the index of each instance, innermost first, and the object's fileID in
/// it.
template <class Callback>
void for_each_instance(const ObjectRef& object, Callback callback) {
    const bool is_inside = object.unresolved_id != 0;
    FileId id = is_inside ? object.unresolved_id : object.steps.back().object->id;
    for (std::size_t index = object.steps.size() - (is_inside ? 0 : 1); index-- > 0;) {
        callback(index, id);
        id = get_instanced_file_id(object.steps[index].object->id, id);
    }
}

const UnityValues& get_serialized_values(const ObjectRef& object) {
    static const UnityValues none;
    const auto [file, serialized] = object.steps.back();
    return object.unresolved_id != 0 ? none : file->get_values(*serialized);
}

}  // namespace

ObjectLocation get_location(const ObjectRef& object) {
    ObjectLocation location{object.steps.front().object->id};
    for_each_instance(object, [&](std::size_t /*index*/, FileId id) { location.source_id = id; });
    return location;
}

Vec3 read_unity_vector(const UnityValues& values, std::string_view path, double default_value) {
    Vec3 vector{default_value};
    for (const int axis : {0, 1, 2}) {
        const std::string_view text = values.get_text(fmt::format("{}.{}", path, "xyz"[axis]));
        if (!text.empty()) vector[axis] = parse_unity_float(text);
    }
    return vector;
}

const Hierarchy::Overrides& Hierarchy::get_overrides(ObjectRef::Step instance) const {
    if (const auto cached = overrides_.find(instance.object); cached != overrides_.end())
        return cached->second;
    const UnityValues& values = instance.file->get_values(*instance.object);
    const std::string source_guid = get_source_guid(*instance.object);
    Overrides& overrides = overrides_[instance.object];
    for_each_entry(values, "m_Modifications", ".propertyPath", [&](const std::string& entry) {
        // Unity keeps, and ignores, the overrides of a prefab that the instance had before.
        if (values.get_text(entry + ".target.guid") != source_guid) return;
        const bool references_asset = values.has(entry + ".objectReference.guid");
        overrides.emplace(
            values.get_file_id(entry + ".target"),
            Override{values.get_text(entry + ".propertyPath"), values.get_text(entry + ".value"),
                     references_asset ? 0 : values.get_file_id(entry + ".objectReference")});
    });
    return overrides;
}

UnityValues Hierarchy::get_values(const ObjectRef& object) const {
    UnityValues result = get_serialized_values(object);
    for_each_instance(object, [&](std::size_t index, FileId id) {
        for (auto [entry, end] = get_overrides(object.steps[index]).equal_range(id); entry != end;
             ++entry) {
            if (!entry->second.value.empty())
                result.by_path[std::string(entry->second.path)] = entry->second.value;
        }
    });
    return result;
}

bool Hierarchy::is_removed(const ObjectRef& object) const {
    bool is_listed = false;
    for_each_instance(object, [&](std::size_t index, FileId id) {
        const UnityValues& instance =
            object.steps[index].file->get_values(*object.steps[index].object);
        for (const char* list : {"m_RemovedComponents", "m_RemovedGameObjects"})
            for_each_entry(instance, list, ".fileID", [&](const std::string& entry) {
                is_listed = is_listed || instance.get_file_id(entry) == id;
            });
    });
    return is_listed;
}

/// `instance_chain` has the instances that lead to `file`.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the prefabs are nested.
std::optional<ObjectRef> Hierarchy::locate(ObjectRef instance_chain, const UnityYamlFile& file,
                                           FileId id, int& remaining_steps) const {
    if (id == 0) return std::nullopt;
    const UnityObject* object = file.find(id);
    instance_chain.steps.push_back({&file, object});
    if (object != nullptr && !object->is_stripped) return instance_chain;

    // The object belongs to an instance. A stripped object names it; otherwise search them all.
    if (object != nullptr) {
        const UnityValues& stripped = file.get_values(*object);
        const UnityObject* instance = instance_chain.steps.back().object =
            file.find(stripped.get_file_id("m_PrefabInstance"));
        const FileId inner_id = stripped.get_file_id("m_CorrespondingSourceObject");
        if (instance == nullptr || inner_id == 0) return std::nullopt;
        const UnityYamlFile* inner = prefabs_.find_prefab(*instance);
        return inner != nullptr ? locate(instance_chain, *inner, inner_id, remaining_steps)
                                : ObjectRef{instance_chain.steps, inner_id};
    }
    std::optional<ObjectRef> in_model;
    for (const UnityObject& instance : file.get_objects()) {
        if (instance.class_id != UnityObject::prefab_instance) continue;
        if (--remaining_steps < 0)
            throw InputError(file.get_name() +
                             ": too many nested prefab instances to resolve a reference");
        instance_chain.steps.back().object = &instance;
        const FileId inner_id = get_instanced_file_id(instance.id, id);
        if (const UnityYamlFile* inner = prefabs_.find_prefab(instance)) {
            if (auto found = locate(instance_chain, *inner, inner_id, remaining_steps))
                return found;
            continue;
        }
        // Only a model's overridden objects are known. The XOR drops the sign, so try both.
        for (const FileId candidate_id :
             {inner_id, inner_id | std::numeric_limits<FileId>::min()}) {
            if (instance.text.find(fmt::format("{{fileID: {},", candidate_id)) !=
                std::string_view::npos)
                in_model = {instance_chain.steps, candidate_id};
        }
    }
    return in_model;
}

std::optional<ObjectRef> Hierarchy::resolve_reference(const ObjectRef& from,
                                                      const std::string& path) const {
    // An override references an object in the file that contains the instance.
    std::size_t depth = from.steps.size() - 1;
    FileId target_id = get_serialized_values(from).has(path + ".guid")
                           ? 0
                           : get_serialized_values(from).get_file_id(path);
    for_each_instance(from, [&](std::size_t index, FileId id) {
        for (auto [entry, end] = get_overrides(from.steps[index]).equal_range(id); entry != end;
             ++entry) {
            if (entry->second.path != path) continue;
            depth = index;
            target_id = entry->second.reference;
        }
    });
    ObjectRef instance_chain = from;
    instance_chain.steps.resize(depth);
    int remaining_steps = max_search_steps;
    return locate({instance_chain.steps}, *from.steps[depth].file, target_id, remaining_steps);
}

FileId Hierarchy::find_override_target(ObjectRef::Step instance, std::string_view path) const {
    const Overrides& overrides = get_overrides(instance);
    const auto found =
        std::ranges::find(overrides, path, [](const auto& entry) { return entry.second.path; });
    return found == overrides.end() ? 0 : found->first;
}

/// Unity gives the root Transform of each model one id, and always overrides a root's rotation.
FileId Hierarchy::find_model_root(ObjectRef::Step instance) const {
    constexpr FileId default_root_id = -8679921383154817045;
    const FileId rotated_id = find_override_target(instance, "m_LocalEulerAnglesHint.x");
    return rotated_id == 0 || get_overrides(instance).contains(default_root_id) ? default_root_id
                                                                                : rotated_id;
}

std::optional<ObjectRef> Hierarchy::find_transform(const ObjectRef& from,
                                                   const std::string& path) const {
    std::optional<ObjectRef> found = resolve_reference(from, path);
    if (!found) return found;
    // A model's other objects are unknown, so assume that a component is on its root.
    if (found->unresolved_id != 0)
        return ObjectRef{found->steps, find_model_root(found->steps.back())};
    auto& [file, object] = found->steps.back();
    object = file->find_transform(object->id);
    return object != nullptr ? found : std::nullopt;
}

std::optional<ObjectRef> Hierarchy::get_parent(const ObjectRef& transform) const {
    const bool is_inside = transform.unresolved_id != 0;
    if (const FileId root = is_inside ? find_model_root(transform.steps.back()) : 0;
        root != transform.unresolved_id)
        return ObjectRef{transform.steps, root};
    std::optional<ObjectRef> parent =
        is_inside ? std::nullopt : resolve_reference(transform, "m_Father");
    // A prefab's root has the parent of its instance.
    ObjectRef instance{transform.steps};
    if (!is_inside) instance.steps.pop_back();
    for (; !parent && !instance.steps.empty(); instance.steps.pop_back())
        parent = resolve_reference(instance, "m_Modification.m_TransformParent");
    return parent;
}

std::vector<ObjectRef> Hierarchy::get_self_and_ancestors(
    const std::optional<ObjectRef>& transform) const {
    std::vector<ObjectRef> ancestors;
    for (std::optional<ObjectRef> next = transform; next; next = get_parent(ancestors.back())) {
        ancestors.push_back(*next);
        if (ancestors.size() > max_ancestors)
            throw InputError(fmt::format("{}: an object exceeds the limit of {} ancestors",
                                         ancestors[0].steps[0].file->get_name(), max_ancestors));
    }
    return ancestors;
}

std::optional<ObjectRef> Hierarchy::get_game_object(const ObjectRef& transform) const {
    if (transform.unresolved_id == 0) return resolve_reference(transform, "m_GameObject");
    const FileId named_id = find_override_target(transform.steps.back(), "m_Name");
    return named_id != 0 ? std::optional(ObjectRef{transform.steps, named_id}) : std::nullopt;
}

std::string Hierarchy::get_name(const ObjectRef& game_object) const {
    const std::string name(get_values(game_object).get_text("m_Name"));
    return name.empty() && game_object.unresolved_id != 0
               ? prefabs_.get_source_name(*game_object.steps.back().object)
               : name;
}

std::string Hierarchy::get_instance_name(ObjectRef::Step instance) const {
    const FileId named_id = find_override_target(instance, "m_Name");
    return named_id != 0 ? get_name({{instance}, named_id}) : "";
}

Vec3 Hierarchy::get_world_scale(const std::optional<ObjectRef>& transform) const {
    Vec3 scale{1};
    for (const ObjectRef& ancestor : get_self_and_ancestors(transform))
        scale *= read_unity_vector(get_values(ancestor), "m_LocalScale", 1);
    return glm::abs(scale);
}

std::optional<double> Hierarchy::get_world_height(const std::optional<ObjectRef>& transform) const {
    if (!transform) return std::nullopt;
    Vec3 position{0};
    for (const ObjectRef& ancestor : get_self_and_ancestors(transform)) {
        if (ancestor.unresolved_id != 0 &&
            ancestor.unresolved_id != find_model_root(ancestor.steps.back()))
            return std::nullopt;
        const UnityValues serialized = get_values(ancestor);
        const std::string_view w = serialized.get_text("m_LocalRotation.w");
        const glm::dquat rotation{w.empty() ? 1 : parse_unity_float(w),
                                  read_unity_vector(serialized, "m_LocalRotation")};
        position = read_unity_vector(serialized, "m_LocalPosition") +
                   rotation * (position * read_unity_vector(serialized, "m_LocalScale", 1));
    }
    return position.y;
}

}  // namespace flingwalk
