#include "io/unity/field_mapping.h"

#include <algorithm>
#include <cctype>
#include <set>

#include <fmt/format.h>

#include "io/name_matching.h"
#include "io/text.h"
#include "io/unity/camera_mapping.h"
#include "io/unity/target_height.h"
#include "io/unity_fields.h"
#include "motion/starter_jump.h"

namespace flingwalk {
namespace {

/// The numeric fields that the script's author declared.
std::set<std::string> list_numeric_fields(const Component& script) {
    std::set<std::string> paths;
    for (const auto& [path, text] : script.values.by_path) {
        const bool is_number =
            !text.empty() && text.find_first_not_of("-.0123456789") == std::string::npos;
        if (is_number && !path.starts_with("m_") && path.find('.') == std::string::npos)
            paths.insert(path);
    }
    return paths;
}

/// Whether the numeric fields are all of `required`, and any of `optional`.
bool has_exact_fields(const Component& script, const std::set<std::string>& required,
                      const std::set<std::string>& optional) {
    std::set<std::string> paths = list_numeric_fields(script);
    std::erase_if(paths, [&](const std::string& path) { return optional.contains(path); });
    return paths == required;
}

/// As the Inspector shows it: "_turnSmoothTime" is "Turn Smooth Time".
std::string to_inspector_label(std::string_view path) {
    if (path.starts_with("m_")) path.remove_prefix(1);
    if (path.starts_with('_')) path.remove_prefix(1);
    std::string label;
    for (const unsigned char character : path) {
        if (std::isupper(character) != 0 && !label.empty() &&
            std::islower(static_cast<unsigned char>(label.back())) != 0)
            label += ' ';
        label += static_cast<char>(label.empty() ? std::toupper(character) : character);
    }
    return label;
}

/// In m/s. The two original scripts have it as a literal: one moves at it, and one stops a glide at
/// it.
constexpr double original_script_speed = 1;

/// Reads the fields of `kind` that exist, and returns their paths. With `needs_all`, each
/// missing field gets a diagnostic.
std::set<std::string> read_all(FieldReader& reader, InspectorComponent source, UnityComponent kind,
                               bool needs_all, Vec3 scale = Vec3{1}) {
    std::set<std::string> paths;
    for (const UnityField& field : unity_fields) {
        if (field.component != kind) continue;
        const std::string path = source.component.find_field_path(field.name);
        double factor = 1;
        if (field.key == "controller.height") factor = scale.y;
        if (field.key == "controller.radius") factor = std::max(scale.x, scale.z);
        if (!needs_all && path.empty()) continue;
        ImportedField* imported =
            reader.read(source, *paths.insert(path).first, field.key, field.label, factor);
        const UnityValues& values = source.component.values;
        if (imported != nullptr && field.key == "controller.height" && values.has("m_Center.y"))
            imported->center_y = read_unity_vector(values, "m_Center").y;
    }
    return paths;
}

/// Returns the paths that were read.
std::set<std::string> read_known_script(FieldReader& reader, const Component& script) {
    const bool is_starter = !script.find_field_path("SpeedChangeRate").empty();
    const bool is_flingwalk_script = has_exact_fields(
        script, {"Gravity", "MoveSpeed", "RotationSmoothTime"}, {"AxisSensitivity", "AxisGravity"});
    reader.add_implied_value("move.model", is_starter            ? MoveModel::starter
                                           : is_flingwalk_script ? MoveModel::refined
                                                                 : MoveModel::classic);
    if (!is_starter)
        reader.add_implied_value("move.scripted_speed", script.find_field_path("MoveSpeed").empty()
                                                            ? original_script_speed
                                                            : 0);
    const InspectorComponent source{is_starter            ? "Third Person Controller"
                                    : is_flingwalk_script ? "Turning Walker"
                                                          : "The walking script",
                                    script};
    reader.result.component_descriptions.push_back(
        fmt::format("the {} of {}", is_starter ? "Starter Assets controller" : "walking script",
                    reader.finder.get_display_name(script)));
    std::set<std::string> paths = read_all(reader, source, UnityComponent::starter, is_starter);
    paths.merge(read_all(reader, source, UnityComponent::clamps, false));
    if (is_flingwalk_script) paths.merge(read_all(reader, source, UnityComponent::axes, false));
    return paths;
}

/// A script with a turnSmoothTime moves along the target direction at its speed at once. That
/// is the starter model with no smoothing. Returns the paths that were read.
std::set<std::string> read_custom_script(FieldReader& reader, const Component& script) {
    reader.add_implied_value("move.model", MoveModel::starter);
    reader.add_implied_value("move.speed_change_rate", get_param("move.speed_change_rate").max);
    reader.result.component_descriptions.push_back("the walking script of " +
                                                   reader.finder.get_display_name(script));
    std::set<std::string> paths;
    const auto read_field = [&](const std::string& path, std::string_view key) {
        reader.read({"The walking script", script}, *paths.insert(path).first, key,
                    to_inspector_label(path));
    };
    read_field(script.find_field_path("turnSmoothTime"), "move.rotation_smooth_time");
    std::vector<std::string> speed_paths{script.find_field_path("speed"),
                                         script.find_field_path("moveSpeed"),
                                         script.find_field_path("walkSpeed")};
    std::erase(speed_paths, "");
    if (speed_paths.size() == 1) read_field(speed_paths.front(), "move.walk_speed");
    return paths;
}

void read_player(FieldReader& reader, const Player& player) {
    const Component& script = *player.script;
    ImportSlot& slot = reader.result.unity_import.player;
    slot.candidates = reader.finder.player_names;
    if (const auto target =
            measure_target_height(get_default_target(reader), reader.finder, reader.hierarchy))
        slot.target_height = target->height;
    reader.add_implied_value("loop.tick_rate", 60);
    const bool is_custom = script.find_field_path("RotationSmoothTime").empty();
    const bool is_starter = !is_custom && !script.find_field_path("SpeedChangeRate").empty();
    std::set<std::string> unmapped_paths = list_numeric_fields(script);
    for (const std::string& path :
         is_custom ? read_custom_script(reader, script) : read_known_script(reader, script))
        unmapped_paths.erase(path);
    read_all(reader, {"Character Controller", *player.capsule},
             UnityComponent::character_controller, true,
             reader.hierarchy.get_world_scale(script.transform));
    if (is_starter && player.camera_target && !reader.finder.camera)
        read_look_height(reader, player.camera_target);

    const auto read_number = [&](const char* path) {
        return unmapped_paths.contains(path) ? parse_unity_float(script.values.get_text(path)) : 0;
    };
    const bool has_default_ground_check =
        std::abs(read_number("GroundedRadius") + read_number("GroundedOffset") -
                 starter_ground_check_depth) < 0.005;
    std::erase_if(unmapped_paths, [&](const std::string& path) {
        return path.find("Audio") != std::string::npos || path == "Grounded" ||
               (path.starts_with("Grounded") && has_default_ground_check);
    });
    constexpr std::size_t max_listed = 20;
    std::vector<std::string> names(unmapped_paths.size());
    std::ranges::transform(unmapped_paths, names.begin(), make_excerpt);
    if (!names.empty())
        reader.add_diagnostic(
            fmt::format("These fields were not imported: {}.", format_list(names, max_listed)));
}

void read_pan_script(FieldReader& reader, const Component& script) {
    reader.slot = &UnityImport::pan_script;
    const bool is_flingwalk_script =
        has_exact_fields(script, {"decelerationRate", "stopSpeed"}, {"mode"});
    reader.add_implied_value("pan.model",
                             is_flingwalk_script ? PanModel::refined : PanModel::classic);
    reader.add_implied_value("pan.curve", PanCurve::exponential);
    if (script.find_field_path("stopSpeed").empty())
        reader.add_implied_value("pan.stop_speed", original_script_speed);
    read_all(reader, {is_flingwalk_script ? "Fling Pan" : "The pan script", script},
             UnityComponent::pan_script, false);
    reader.result.component_descriptions.push_back("the pan script of " +
                                                   reader.finder.get_display_name(script));
}

}  // namespace

FieldMappingResult map_imported_fields(const ComponentFinder& finder, const Hierarchy& hierarchy) {
    FieldReader reader{finder, hierarchy};
    if (finder.player) read_player(reader, *finder.player);
    if (finder.pan_script != nullptr) read_pan_script(reader, *finder.pan_script);
    if (finder.camera) read_camera(reader, *finder.camera);
    std::vector<std::string>& diagnostics = reader.result.diagnostics;
    if (finder.camera && !finder.player) diagnostics.emplace_back("It has no character.");
    if (finder.player && !finder.camera)
        diagnostics.emplace_back("No camera was read, so yours stays.");
    return reader.result;
}

}  // namespace flingwalk
