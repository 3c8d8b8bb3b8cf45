#include "io/format/project_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/format/file_writer.h"
#include "io/name_matching.h"
#include "io/param_text.h"
#include "io/view_fields.h"

namespace flingwalk {
namespace {

std::vector<FieldLocation> read_locations(const toml::node& node) {
    std::vector<FieldLocation> locations;
    for (const toml::node& entry : as_array(node)) {
        const toml::array& parts = as_array(entry);
        if (parts.size() != 3 || !parts[0].is_integer() || !parts[1].is_integer())
            throw InputError("expected a location as [fileID, source fileID, property path]");
        locations.push_back(
            {{parts[0].value_or(FileId{0}), parts[1].value_or(FileId{0})}, as_text(parts[2])});
    }
    return locations;
}

std::string format_imported_field(const ImportedField& field) {
    std::vector<std::string> locations;
    locations.reserve(field.locations.size());
    for (const auto& [object, property_path] : field.locations)
        locations.push_back(fmt::format("[{}, {}, {}]", object.file_id, object.source_id,
                                        quote_string(property_path)));
    return fmt::format("[\"{}\", {}, {}, {}, {}, {}, [{}]{}]", field.param->key, field.unity_value,
                       field.factor, field.offset, quote_string(field.component),
                       quote_string(field.label), fmt::join(locations, ", "),
                       field.center_y ? fmt::format(", {}", *field.center_y) : "");
}

std::vector<ImportedField> read_imported_fields(const toml::node& node) {
    std::vector<ImportedField> fields;
    for (const toml::node& entry : as_array(node)) {
        const toml::array& parts = as_array(entry);
        const auto read_number = [&](std::size_t index) {
            return as_number(parts[index], -1e31, 1e31);
        };
        if (parts.size() < 6 || parts.size() > 8 || read_number(2) == 0)
            throw InputError(
                "expected [key, value, factor, offset, component, label, locations, center y], "
                "with a nonzero factor");
        fields.push_back({as_text(parts[4]), as_text(parts[5]), &find_param(as_text(parts[0])),
                          read_number(1), read_number(2), read_number(3)});
        if (parts.size() > 6) fields.back().locations = read_locations(parts[6]);
        if (parts.size() > 7) fields.back().center_y = read_number(7);
    }
    return fields;
}

std::vector<std::string> read_strings(const toml::node& node) {
    std::vector<std::string> strings;
    for (const toml::node& entry : as_array(node)) strings.push_back(as_text(entry));
    return strings;
}

/// The name is joined to a directory, so it must not lead out of it.
std::string read_image_file_name(const toml::node& node) {
    std::string name = as_text(node);
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\:") != std::string::npos)
        throw InputError(
            fmt::format("expected a file name with no directory, got \"{}\"", make_excerpt(name)));
    return name;
}

Viewpoint read_view_array(const toml::node& node) {
    const toml::array& numbers = as_array(node);
    if (numbers.size() != 2 + view_fields.size())
        throw InputError("expected [x, z, yaw, pitch, distance, follow_orbit, follow_zoom]");
    Viewpoint view{.focus = {as_number(numbers[0], -max_coordinate, max_coordinate),
                             as_number(numbers[1], -max_coordinate, max_coordinate)}};
    std::size_t index = 2;
    for (const ViewField& field : view_fields)
        view.*field.member = as_number(numbers[index++], field.min, field.max);
    return view;
}

void read_map_key(UserMap& map, std::string_view key, const toml::node& node) {
    constexpr double max_ratio = max_image_side;
    if (key == "map.image_file") map.file = read_image_file_name(node);
    if (key == "map.image_name") map.name = as_text(node);
    if (key == "map.aspect_ratio") map.aspect_ratio = as_number(node, 1 / max_ratio, max_ratio);
    if (key == "map.previous_view") map.previous_view = read_view_array(node);
    if (key != "map.previous_values") return;
    for (const toml::node& entry : as_array(node))
        map.previous_values.push_back(parse_assignment(as_text(entry)));
}

}  // namespace

std::string format_unity_import(const UnityImport& unity_import) {
    std::string text;
    for (const auto& [name, title, member] : slot_table) {
        const ImportSlot& slot = unity_import.*member;
        if (slot.is_empty()) continue;
        text += fmt::format(
            "\ngame.{0}_file = {1}\ngame.{0}_fields = [  # [key, value in the game, factor, "
            "offset, component, label, locations, center y]\n",
            name, quote_string(slot.file));
        for (const ImportedField& field : slot.fields)
            text += "  " + format_imported_field(field) + ",\n";
        text += fmt::format("]\ngame.{}_notes = [\n", name);
        for (const std::string& note : slot.notes) text += "  " + quote_string(note) + ",\n";
        text += "]\n";
        std::vector<std::string> candidates = slot.candidates;
        for (std::string& candidate : candidates) candidate = quote_string(candidate);
        text += fmt::format("game.{}_candidates = [{}]\n", name, fmt::join(candidates, ", "));
        if (slot.target_height)
            text += fmt::format("game.{}_target_height = {}\n", name, *slot.target_height);
    }
    return text;
}

std::string format_user_map(const UserMap& map) {
    std::vector<std::string> values;
    values.reserve(map.previous_values.size());
    for (const auto& [info, value] : map.previous_values)
        values.push_back(fmt::format("\"{}={}\"", info->key, format_value(*info, value)));
    std::string text = fmt::format(
        "\nmap.image_file = {}\nmap.image_name = {}\nmap.aspect_ratio = {}\nmap.previous_values = "
        "[{}]\n",
        quote_string(map.file), quote_string(map.name), map.aspect_ratio, fmt::join(values, ", "));
    if (!map.previous_view) return text;
    const Viewpoint& view = *map.previous_view;
    text += "map.previous_view = [" + format_toml_numbers(view.focus);
    for (const ViewField& field : view_fields) text += fmt::format(", {}", view.*field.member);
    return text + "]\n";
}

std::vector<std::string> list_project_keys() {
    std::vector<std::string> keys{"game.files",       "game.fields",      "map.image_file",
                                  "map.image_name",   "map.aspect_ratio", "map.previous_values",
                                  "map.previous_view"};
    for (const SlotInfo& slot : slot_table) {
        for (const char* suffix : {"file", "fields", "notes", "candidates", "target_height"})
            keys.push_back(fmt::format("game.{}_{}", slot.name, suffix));
    }
    return keys;
}

void read_project_key(Project& project, OldUnityImport& old_import, std::string_view key,
                      const toml::node& node) {
    if (key.starts_with("map."))
        return read_map_key(project.map ? *project.map : project.map.emplace(), key, node);
    for (const auto& [name, title, member] : slot_table) {
        ImportSlot& slot = project.unity_import.*member;
        if (key == fmt::format("game.{}_file", name)) slot.file = as_text(node);
        if (key == fmt::format("game.{}_fields", name)) slot.fields = read_imported_fields(node);
        if (key == fmt::format("game.{}_notes", name)) slot.notes = read_strings(node);
        if (key == fmt::format("game.{}_candidates", name)) slot.candidates = read_strings(node);
        if (key == fmt::format("game.{}_target_height", name))
            slot.target_height = as_number(node, -1e31, 1e31);
    }
    if (key == "game.fields") old_import.fields = read_imported_fields(node);
    if (key == "game.files") old_import.files = read_strings(node);
}

}  // namespace flingwalk
