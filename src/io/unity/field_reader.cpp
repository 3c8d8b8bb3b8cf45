#include "io/unity/field_reader.h"

#include <fmt/format.h>

#include "io/errors.h"
#include "io/param_text.h"
#include "io/unity_fields.h"

namespace flingwalk {

void FieldReader::add_diagnostic(const std::string& message) {
    result.diagnostics.push_back(message);
    (result.unity_import.*slot).notes.push_back(message);
}

void FieldReader::add_field(const ImportedField& field) {
    (result.unity_import.*slot).fields.push_back(field);
    if (!field.is_in_range())
        result.diagnostics.push_back(fmt::format(
            "{0} was not imported: it must be from {2}, got {1}.",
            field.label.empty() ? field.param->label : field.label,
            format_display_number(field.get_param_value(), 6), format_range(*field.param)));
}

ImportedField* FieldReader::read(InspectorComponent source, std::string_view path,
                                 std::string_view key, std::string_view label, double factor,
                                 double offset) {
    try {
        const double value = parse_unity_float(source.component.values.get_text(path));
        if (remove_unity_sign(get_param(key), value) != value) factor = -1;
        if (factor == 0) throw InputError("its object has a scale of 0");
        add_field(
            {fmt::format("{}, on {}", source.title, finder.get_display_name(source.component)),
             std::string(label),
             &get_param(key),
             value,
             factor,
             offset,
             {{get_location(source.component.ref), std::string(path)}}});
        return &(result.unity_import.*slot).fields.back();
    } catch (const InputError& error) {
        add_diagnostic(fmt::format(
            "{} was not imported: {}.", label,
            source.component.values.has(path) ? error.what() : "the component has no such field"));
        return nullptr;
    }
}

}  // namespace flingwalk
