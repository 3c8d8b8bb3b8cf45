// A scene, a prefab or an asset in Unity's text format. Its headers are not valid YAML, and it may
// be huge, so each object is parsed separately and on demand.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "io/unity_import.h"

namespace flingwalk {

/// An object's values, by the paths that Unity's overrides use, such as "m_Lens.FieldOfView" or
/// "m_Orbits.Array.data[0].m_Height".
struct UnityValues {
    std::map<std::string, std::string, std::less<>> by_path;

    [[nodiscard]] bool has(std::string_view path) const { return by_path.contains(path); }
    /// Empty if `path` is missing.
    [[nodiscard]] std::string_view get_text(std::string_view path) const;
    /// `default_value` if `path` is missing. Throws `InputError` if its text is not a number.
    [[nodiscard]] double get_number(std::string_view path, double default_value = 0) const;
    /// The fileID of the reference at `path`, or 0.
    [[nodiscard]] FileId get_file_id(const std::string& path) const;
};

struct UnityObject {
    static constexpr int transform = 4;
    static constexpr int camera = 20;
    static constexpr int mono_behaviour = 114;
    static constexpr int capsule_collider = 136;
    static constexpr int character_controller = 143;
    static constexpr int prefab_instance = 1001;

    int class_id;
    FileId id;
    bool is_stripped;       ///< A placeholder for an object of a prefab instance.
    std::string_view text;  ///< After its header.
};

class UnityYamlFile {
public:
    /// `text` must outlive it. Throws `InputError` if it is binary, a Git LFS pointer or has a
    /// merge conflict.
    UnityYamlFile(std::string_view text, std::string name);
    UnityYamlFile(const UnityYamlFile&) = delete;
    UnityYamlFile& operator=(const UnityYamlFile&) = delete;

    [[nodiscard]] const std::string& get_name() const { return name_; }
    [[nodiscard]] const std::vector<UnityObject>& get_objects() const { return objects_; }
    [[nodiscard]] const UnityObject* find(FileId id) const;
    [[nodiscard]] const UnityObject* find_transform(FileId game_object) const;
    /// Unity ends every file with a newline.
    [[nodiscard]] bool is_truncated() const {
        return !text_.ends_with('\n') && !text_.ends_with('\r');
    }
    /// Throws `InputError` if `object` is invalid or truncated.
    [[nodiscard]] const UnityValues& get_values(const UnityObject& object) const;

private:
    [[nodiscard]] std::size_t get_line_number(const char* position) const;

    std::string_view text_;
    std::string name_;
    std::vector<UnityObject> objects_;
    std::vector<std::pair<FileId, std::size_t>> index_by_id_;  ///< Sorted.
    mutable std::unordered_map<FileId, UnityValues> parsed_;
    mutable std::unordered_map<FileId, const UnityObject*> transforms_;  ///< By GameObject.
};

/// The text of the object `id`, after its header, without indexing the file. Empty if it is
/// missing.
[[nodiscard]] std::string_view find_object_text(std::string_view file_text, FileId id);

/// A scalar's value, and its raw text within the object's.
struct UnityScalar {
    std::string value;
    std::string_view source;
};
using UnityScalars = std::map<std::string, UnityScalar, std::less<>>;  ///< By property path.

/// Throws `InputError` if `object_text` is invalid.
[[nodiscard]] UnityScalars locate_scalars(std::string_view object_text);

/// 0 if `text` does not start with an integer.
[[nodiscard]] FileId parse_leading_integer(std::string_view text);

[[nodiscard]] bool is_unity_yaml(std::string_view text);

/// Unity may write a float with more digits than it has: 0.3 as 0.300000012. Throws `InputError`.
[[nodiscard]] double parse_unity_float(std::string_view text);

}  // namespace flingwalk
