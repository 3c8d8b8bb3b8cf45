// The fields that were imported from the user's Unity scenes and prefabs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/param_table.h"

namespace flingwalk {

using FileId = std::int64_t;

/// An object, as the imported file refers to it.
struct ObjectLocation {
    FileId file_id;  ///< Of the object, or of the outermost prefab instance that contains it.
    /// The object's fileID in that instance's prefab, or 0 if the file serializes the object.
    FileId source_id = 0;

    bool operator==(const ObjectLocation&) const = default;
};

struct FieldLocation {
    ObjectLocation object;
    std::string property_path;  ///< As in an override, such as "m_Lens.FieldOfView".

    bool operator==(const FieldLocation&) const = default;
};

/// One imported field. Only these appear in the list of Inspector changes.
struct ImportedField {
    std::string component;
    /// In the Inspector. Empty for a value that the script's type implies.
    std::string label;
    const ParamInfo* param;
    double unity_value;
    /// From Unity's value to the parameter's: a Transform's scale, or gravity's sign.
    double factor = 1;
    double offset = 0;  ///< m, added after `factor`, such as the height of a parent.
    /// Several if one value stands for several axes or rigs. Version 6 stored none.
    std::vector<FieldLocation> locations;
    /// Of a capsule's height: its Center Y, which moves with it.
    std::optional<double> center_y;

    [[nodiscard]] double get_param_value() const;
    /// The inverse of `get_param_value`, with the digits of a float.
    [[nodiscard]] double to_unity_value(double param_value) const;
    /// Whether applying `param_value` would write the float that the field has.
    [[nodiscard]] bool is_equivalent_to(double param_value) const {
        return static_cast<float>(to_unity_value(param_value)) == static_cast<float>(unity_value);
    }
    /// Whether a tuned value can be applied to it.
    [[nodiscard]] bool is_editable() const { return !label.empty() && is_in_range(); }
    [[nodiscard]] bool is_tuned(const Params& params) const {
        return is_editable() && !is_equivalent_to(param->get(params));
    }
    /// A field that is out of range is not applied: the parameter keeps the user's value.
    [[nodiscard]] bool is_in_range() const {
        return get_param_value() >= param->min && get_param_value() <= get_max();
    }

    bool operator==(const ImportedField&) const = default;

private:
    [[nodiscard]] double get_max() const;
};

/// The fields of one part of the game, and the file that they were imported from.
struct ImportSlot {
    std::string file;  ///< An absolute path.
    std::vector<ImportedField> fields;
    std::vector<std::string> notes;  ///< What was not imported from the file, and why.
    /// The GameObjects that the user can choose from. The imported one is first.
    std::vector<std::string> candidates;
    /// Metres above the feet. The player's is that of its camera target. A camera has one only if
    /// its file has no target for it, and its heights then include this one.
    std::optional<double> target_height;

    [[nodiscard]] bool is_empty() const { return fields.empty(); }
    /// The last field of `info`, or null.
    [[nodiscard]] const ImportedField* find_field(const ParamInfo& info) const;
    bool operator==(const ImportSlot&) const = default;
};

/// Each slot may come from a different file, so the order of opening them does not matter.
struct UnityImport {
    ImportSlot player;
    ImportSlot pan_script;
    ImportSlot camera;

    [[nodiscard]] bool is_empty() const { return *this == UnityImport{}; }
    /// With no duplicates.
    [[nodiscard]] std::vector<std::string> list_files() const;
    /// The file names, joined with "and".
    [[nodiscard]] std::string get_name() const;
    /// One per parameter. The camera's look height wins over the player's.
    [[nodiscard]] std::vector<ImportedField> list_fields() const;
    /// The field of `info` in `list_fields`, or null.
    [[nodiscard]] const ImportedField* find_field(const ParamInfo& info) const;
    /// The file of that field, or empty.
    [[nodiscard]] std::string find_file(const ParamInfo& info) const;
    [[nodiscard]] bool has_field_on(ObjectLocation object) const;
    /// Of the fields that are in range.
    [[nodiscard]] std::vector<Assignment> get_values() const;
    /// Empty unless `info` has a field that is in range.
    [[nodiscard]] std::optional<double> find_value(const ParamInfo& info) const;

    /// Moves the heights of a camera that has no target to the player's target.
    void attach_camera_to_player();

    bool operator==(const UnityImport&) const = default;

private:
    /// The last slot that has a used field of `info`, or null.
    [[nodiscard]] const ImportSlot* find_slot(const ParamInfo& info) const;
    /// With no camera, a target outside the capsule would point the user's own camera past it.
    [[nodiscard]] bool is_used(const ImportedField& field) const;
};

/// Which of a file's players and cameras to import.
struct ImportChoice {
    /// Its components are preferred, so that a changed value never selects others.
    UnityImport previous;
    std::string player_name;  ///< Of a GameObject. If set, it wins over `previous`.
    std::string camera_name;
};

struct SlotInfo {
    std::string_view name;  ///< In the settings' keys.
    std::string_view title;
    ImportSlot UnityImport::*member;
};

inline constexpr std::array<SlotInfo, 3> slot_table{
    {{"player", "player", &UnityImport::player},
     {"pan", "pan script", &UnityImport::pan_script},
     {"camera", "camera", &UnityImport::camera}}};

}  // namespace flingwalk
