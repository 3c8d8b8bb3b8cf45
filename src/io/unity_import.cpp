#include "io/unity_import.h"

#include <algorithm>

#include "io/param_text.h"
#include "io/paths.h"
#include "io/text.h"

namespace flingwalk {

double ImportedField::get_param_value() const {
    return factor == 1 && offset == 0 ? unity_value
                                      : round_to_digits(unity_value * factor + offset, 7);
}

double ImportedField::to_unity_value(double param_value) const {
    if (param_value == get_param_value()) return unity_value;
    return round_to_digits((param_value - offset) / factor, 7) + 0.0;  // Never -0.
}

double ImportedField::get_max() const {
    const auto choice_count = static_cast<double>(param->field.choices.size());
    return std::max(param->max, choice_count - 1);
}

const ImportedField* ImportSlot::find_field(const ParamInfo& info) const {
    const auto field =
        std::ranges::find(fields.rbegin(), fields.rend(), &info, &ImportedField::param);
    return field != fields.rend() ? &*field : nullptr;
}

std::vector<std::string> UnityImport::list_files() const {
    std::vector<std::string> files;
    for (const SlotInfo& info : slot_table) {
        const ImportSlot& slot = this->*info.member;
        if (!slot.is_empty() && std::ranges::count(files, slot.file) == 0)
            files.push_back(slot.file);
    }
    return files;
}

std::string UnityImport::get_name() const {
    std::string names;
    for (const std::string& file : list_files())
        names += (names.empty() ? "" : " and ") + make_excerpt(to_utf8(to_path(file).filename()));
    return names;
}

std::vector<ImportedField> UnityImport::list_fields() const {
    std::vector<ImportedField> fields;
    for (const SlotInfo& info : slot_table) {
        for (const ImportedField& field : (this->*info.member).fields) {
            if (find_field(*field.param) == &field) fields.push_back(field);
        }
    }
    return fields;
}

std::vector<Assignment> UnityImport::get_values() const {
    std::vector<Assignment> values;
    for (const ImportedField& field : list_fields()) {
        if (field.is_in_range()) values.push_back({field.param, field.get_param_value()});
    }
    return values;
}

const ImportSlot* UnityImport::find_slot(const ParamInfo& info) const {
    const ImportSlot* found = nullptr;
    for (const SlotInfo& slot_info : slot_table) {
        const ImportSlot& slot = this->*slot_info.member;
        const ImportedField* field = slot.find_field(info);
        if (field != nullptr && is_used(*field)) found = &slot;
    }
    return found;
}

const ImportedField* UnityImport::find_field(const ParamInfo& info) const {
    const ImportSlot* slot = find_slot(info);
    return slot != nullptr ? slot->find_field(info) : nullptr;
}

std::string UnityImport::find_file(const ParamInfo& info) const {
    const ImportSlot* slot = find_slot(info);
    return slot != nullptr ? slot->file : "";
}

bool UnityImport::has_field_on(ObjectLocation object) const {
    for (const SlotInfo& slot : slot_table) {
        for (const ImportedField& field : (this->*slot.member).fields) {
            if (std::ranges::count(field.locations, object, &FieldLocation::object) > 0)
                return true;
        }
    }
    return false;
}

std::optional<double> UnityImport::find_value(const ParamInfo& info) const {
    const ImportedField* field = find_field(info);
    if (field == nullptr || !field->is_in_range()) return std::nullopt;
    return field->get_param_value();
}

void UnityImport::attach_camera_to_player() {
    if (!camera.target_height) return;
    const double height = player.target_height.value_or(0);
    for (ImportedField& field : camera.fields) {
        if (field.param->get_section() == "follow" && field.param->key.ends_with("_height"))
            field.offset = round_to_digits(field.offset - *camera.target_height + height, 7);
    }
    camera.target_height = height;
}

bool UnityImport::is_used(const ImportedField& field) const {
    if (field.param->key != "follow.look_height" || !camera.is_empty()) return true;
    const ImportedField* height = player.find_field(get_param("controller.height"));
    return field.get_param_value() >= 0 &&
           (height == nullptr || field.get_param_value() <= height->get_param_value());
}

}  // namespace flingwalk
