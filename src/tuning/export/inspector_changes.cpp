#include "tuning/export/inspector_changes.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/param_text.h"

namespace flingwalk {
namespace {

double get_tuned_unity_value(const ImportedField& field, const Params& tuned) {
    return field.is_editable() ? field.to_unity_value(field.param->get(tuned)) : field.unity_value;
}

bool has_effect(const InspectorChange& change) {
    return static_cast<float>(change.old_value) != static_cast<float>(change.new_value);
}

}  // namespace

std::optional<InspectorChange> get_center_change(const UnityImport& unity_import,
                                                 const Params& tuned) {
    const ImportedField* height = unity_import.find_field(get_param("controller.height"));
    const ImportedField* radius = unity_import.find_field(get_param("controller.radius"));
    if (height == nullptr || !height->center_y || height->locations.empty()) return std::nullopt;

    double old_height = height->unity_value;
    double new_height = get_tuned_unity_value(*height, tuned);
    if (radius != nullptr) {
        // A capsule is never shorter than its diameter, which may have another scale.
        const double radius_to_height = 2 * radius->factor / height->factor;
        old_height = std::max(old_height, radius->unity_value * radius_to_height);
        new_height = std::max(new_height, get_tuned_unity_value(*radius, tuned) * radius_to_height);
    }
    constexpr double steps_per_unit = 1e6;  // Rounding also removes the noise of a sum near 0.
    const double moved_center = *height->center_y + (new_height - old_height) / 2;
    return InspectorChange{unity_import.find_file(*height->param),
                           height->component,
                           "Center Y",
                           *height->center_y,
                           new_height == old_height
                               ? *height->center_y
                               : std::round(moved_center * steps_per_unit) / steps_per_unit + 0.0,
                           {{height->locations.front().object, "m_Center.y"}},
                           true};
}

std::vector<InspectorChange> list_inspector_changes(const UnityImport& unity_import,
                                                    const Params& tuned) {
    std::vector<InspectorChange> changes;
    for (const ImportedField& field : unity_import.list_fields()) {
        changes.push_back({unity_import.find_file(*field.param), field.component, field.label,
                           field.unity_value, get_tuned_unity_value(field, tuned),
                           field.locations});
        if (const auto center =
                field.center_y ? get_center_change(unity_import, tuned) : std::nullopt)
            changes.push_back(*center);
    }
    std::erase_if(changes, [](const InspectorChange& change) { return !has_effect(change); });
    return changes;
}

std::string format_inspector_change(const InspectorChange& change) {
    const std::string old_value = format_display_number(change.old_value, 7);
    const std::string new_value = format_display_number(change.new_value, 7);
    return change.is_center ? fmt::format("{} moves from {} to {}, so that the bottom stays",
                                          change.label, old_value, new_value)
                            : fmt::format("{}: {} → {}", change.label, old_value, new_value);
}

std::string format_inspector_changes(std::span<const InspectorChange> changes) {
    std::string text;
    std::string_view component;
    for (const InspectorChange& change : changes) {
        if (change.component != component) text += change.component + '\n';
        component = change.component;
        text += "  " + format_inspector_change(change) + '\n';
    }
    return text;
}

std::string describe_unmapped_changes(const UnityImport& unity_import, const Params& tuned) {
    std::vector<std::string_view> titles;
    for (const ParamInfo& info : get_param_table()) {
        const ImportedField* field = unity_import.find_field(info);
        const bool has_field = field != nullptr && field->is_editable();
        const bool is_tuned =
            info.get(tuned) != unity_import.find_value(info).value_or(info.get_default());
        if (is_tuned && !has_field && info.is_used(tuned) && info.key != "camera.mode")
            titles.push_back(info.get_title());
    }
    return titles.empty()
               ? ""
               : fmt::format("Tuned, but with no field to apply to: {}.", fmt::join(titles, ", "));
}

}  // namespace flingwalk
