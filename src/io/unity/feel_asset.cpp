#include "io/unity/feel_asset.h"

#include <cctype>
#include <sstream>

#include <fmt/format.h>

#include "embedded/embedded.h"
#include "io/errors.h"
#include "io/name_matching.h"
#include "io/param_table.h"
#include "io/param_text.h"
#include "io/unity/yaml_file.h"
#include "io/view_fields.h"
#include "motion/turn.h"

namespace flingwalk {
namespace {

std::string to_camel_case(std::string_view key) {
    std::string name(key);
    for (std::size_t offset = name.find('_'); offset != std::string::npos; offset = name.find('_'))
        name.replace(offset, 2, 1, static_cast<char>(std::toupper(name[offset + 1])));
    return name;
}

double parse_float(std::string_view text, double min, double max) {
    return validate_range(parse_unity_float(text), min, max);
}

void read_field(FeelAsset& asset, std::string_view field, std::string_view value) {
    for (const ParamInfo& info : get_param_table()) {
        if (!info.in_feel_asset || get_feel_field_name(info) != field) continue;
        const double max = info.field.kind == ParamKind::choice
                               ? static_cast<double>(info.field.choices.size() - 1)
                               : info.max;
        const double number = parse_float(value, info.min, max);
        asset.values.push_back(
            {&info, info.field.kind == ParamKind::number ? number : std::round(number)});
    }
    Viewpoint& view = asset.view;
    if (field == "focusX") view.focus.x = parse_float(value, -max_coordinate, max_coordinate);
    if (field == "focusZ") view.focus.y = parse_float(value, -max_coordinate, max_coordinate);
    for (const ViewField& view_field : view_fields) {
        if (to_camel_case(view_field.key) == field)
            view.*view_field.member = parse_float(value, view_field.min, view_field.max);
    }
}

/// The GUID that follows `marker` in one of the package's .meta files.
std::string_view find_guid_after(std::string_view file, std::string_view marker) {
    const std::string_view meta = get_embedded_file(file);
    return meta.substr(meta.find(marker) + marker.size(), 32);
}

}  // namespace

std::string get_feel_field_name(const ParamInfo& info) {
    if (info.key == "camera.mode") return "cameraMode";  // `mode` is the pan's.
    return info.is_main ? std::string(info.get_title()) : to_camel_case(info.get_name());
}

std::string format_feel_asset(const Params& params, const Viewpoint& view, std::string_view name) {
    std::string text = fmt::format(
        "%YAML 1.1\n"
        "%TAG !u! tag:unity3d.com,2011:\n"
        "--- !u!114 &11400000\n"
        "MonoBehaviour:\n"
        "  m_ObjectHideFlags: 0\n"
        "  m_CorrespondingSourceObject: {{fileID: 0}}\n"
        "  m_PrefabInstance: {{fileID: 0}}\n"
        "  m_PrefabAsset: {{fileID: 0}}\n"
        "  m_GameObject: {{fileID: 0}}\n"
        "  m_Enabled: 1\n"
        "  m_EditorHideFlags: 0\n"
        "  m_Script: {{fileID: 11500000, guid: {}, type: 3}}\n"
        "  m_Name: {}\n"
        "  m_EditorClassIdentifier:\n",
        get_feel_script_guid(), quote_string(name));

    // Unity stores a flag as 0 or 1, and an enum as its index, as the table does.
    const auto add = [&](std::string_view field, double value) {
        text += fmt::format("  {}: {}\n", field, static_cast<float>(value));
    };
    for (const ParamInfo& info : get_param_table()) {
        if (info.in_feel_asset) add(get_feel_field_name(info), info.get(params));
    }
    add("focusX", view.focus.x);
    add("focusZ", view.focus.y);
    for (const ViewField& field : view_fields)
        add(to_camel_case(field.key),
            field.member == &Viewpoint::yaw_deg ? wrap_degrees(view.yaw_deg) : view.*field.member);
    return text;
}

std::string merge_user_additions(const std::string& generated, std::string_view existing) {
    const std::size_t script = existing.find(get_feel_script_guid());
    if (script == std::string_view::npos) return generated;
    const std::size_t first_object = existing.find("\n---");
    const std::size_t feel = existing.rfind("\n---", script);
    if (feel == std::string_view::npos) return generated;
    const std::size_t feel_end = std::min(existing.find("\n---", script), existing.size());

    // Copied as text, since no YAML library formats values as Unity does.
    std::string text = generated;
    std::istringstream lines(std::string(existing.substr(feel, feel_end - feel)));
    bool is_user_field = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.ends_with('\r')) line.pop_back();
        const bool starts_field = line.find_first_not_of(' ') == 2 && line[2] != '-';
        if (starts_field)
            is_user_field =
                generated.find('\n' + line.substr(0, line.find(':')) + ':') == std::string::npos;
        if (is_user_field) text += line + '\n';
    }
    for (const std::string_view other_objects :
         {existing.substr(first_object, feel - first_object), existing.substr(feel_end)}) {
        if (!trim(other_objects).empty()) (text += trim(other_objects)) += '\n';
    }
    return text;
}

FeelAsset parse_feel_asset(std::string_view text, std::string_view name) {
    const UnityYamlFile file{text, std::string(name)};
    const auto feel = std::ranges::find_if(file.get_objects(), [](const UnityObject& object) {
        return object.text.find(get_feel_script_guid()) != std::string_view::npos;
    });
    if (feel == file.get_objects().end())
        throw InputError(
            fmt::format("{}: unsupported asset type; expected a Flingwalk Feel asset", name));
    // A truncated number still parses. Every release writes the view last.
    if (!feel->text.ends_with('\n') && !feel->text.ends_with('\r'))
        throw InputError(fmt::format(
            "{}: the file may be truncated; if it is complete, add a final newline", name));
    if (file.get_values(*feel).get_text("distance").empty())
        throw InputError(fmt::format("{}: the file is truncated; it has no distance field", name));

    FeelAsset asset;
    for (const auto& [field, value] : file.get_values(*feel).by_path) {
        try {
            read_field(asset, field, value);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}: {}", name, make_excerpt(field), error.what()));
        }
    }
    validate_zoom_limits(asset.values);
    return asset;
}

std::string format_feel_asset_meta() {
    return fmt::format(
        "fileFormatVersion: 2\n"
        "guid: {}\n"
        "NativeFormatImporter:\n"
        "  externalObjects: {{}}\n"
        "  mainObjectFileID: 11400000\n"
        "  userData:\n"
        "  assetBundleName:\n"
        "  assetBundleVariant:\n",
        get_feel_asset_guid());
}

std::string_view get_feel_asset_guid() {
    return find_guid_after("assets/unity/Runtime/Walker.cs.meta",
                           "feel: {fileID: 11400000, guid: ");
}

std::string_view get_feel_script_guid() {
    return find_guid_after("assets/unity/Runtime/Feel.cs.meta", "guid: ");
}

}  // namespace flingwalk
