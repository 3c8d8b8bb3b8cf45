#include "io/unity/camera_mapping.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/text.h"
#include "io/unity/camera_notes.h"
#include "io/unity/target_height.h"
#include "io/unity_fields.h"
#include "sim/camera/orbit.h"

namespace flingwalk {
namespace {

/// Makes `field` stand for the property `path` of each of `components` too.
void add_locations(ImportedField* field, const std::vector<const Component*>& components,
                   const std::string& path) {
    for (const Component* component : components) {
        if (field != nullptr && component->values.has(path))
            field->locations.push_back({get_location(component->ref), path});
    }
}

/// The Inspector shows Cinemachine 2's hidden components on the camera itself.
Component reassign_to_camera(const Component& lens, Component part) {
    part.game_object = lens.game_object;
    return part;
}

void read_rings(FieldReader& reader, InspectorComponent source, double target_height,
                bool is_version_3) {
    const UnityValues& values = source.component.values;
    const double center = target_height + read_unity_vector(values, "TargetOffset").y;
    const double radial_scale = values.get_number("RadialAxis.Value", 1);
    constexpr std::array<std::array<const char*, 3>, 3> rings{{{"top", "Top", "Top Rig"},
                                                               {"middle", "Center", "Middle Rig"},
                                                               {"bottom", "Bottom", "Bottom Rig"}}};
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const auto [param_prefix, ring, rig] = rings.at(index);
        for (const std::string dimension : {"Height", "Radius"})
            reader.read(source,
                        is_version_3
                            ? fmt::format("Orbits.{}.{}", ring, dimension)
                            : fmt::format("m_Orbits.Array.data[{}].m_{}", index, dimension),
                        fmt::format("follow.{}_{}", param_prefix, to_lower(dimension)),
                        fmt::format("{} {}", is_version_3 ? ring : rig, dimension), radial_scale,
                        dimension == "Height" ? center : 0);
    }
}

void read_aim(FieldReader& reader, std::string_view title, const CameraComponents& camera,
              const std::optional<ObjectRef>& follow_target, bool is_version_3) {
    const std::optional<ObjectRef> look_at_target =
        camera.look_at_target ? camera.look_at_target : follow_target;
    const std::optional<TargetHeight> look_at =
        measure_target_height(look_at_target, reader.finder, reader.hierarchy);
    if (look_at_target && !look_at) return read_look_height(reader, look_at_target);
    const double height = look_at ? look_at->height : 0;
    // Moving the target instead might move the orbits too.
    if (camera.composer == nullptr) return reader.add_implied_value("follow.look_height", height);
    const std::string path = is_version_3 ? "TargetOffset.y" : "m_TrackedObjectOffset.y";
    ImportedField* field = reader.read(
        {is_version_3 ? "Cinemachine Rotation Composer" : title,
         reassign_to_camera(*camera.lens, *camera.composer)},
        path, "follow.look_height",
        is_version_3 ? "Target Offset Y" : "Each rig's Tracked Object Offset Y", 1, height);
    add_locations(field, camera.other_composers, path);
}

/// Cinemachine 2's time is a SmoothDamp's smooth time, and 3's is twice that.
void read_recentering(FieldReader& reader, InspectorComponent source, bool is_version_3) {
    const std::string prefix =
        is_version_3 ? "HorizontalAxis.Recentering." : "m_RecenterToTargetHeading.m_";
    const std::string flag_path = prefix + (is_version_3 ? "Enabled" : "enabled");
    if (!source.component.values.has(flag_path)) return;
    reader.read(source, flag_path, "follow.recenter",
                is_version_3 ? "Horizontal Recentering" : "Recenter To Target Heading");
    reader.read(source, prefix + (is_version_3 ? "Wait" : "WaitTime"), "follow.recenter_wait",
                is_version_3 ? "Recentering Wait" : "Wait Time");
    reader.read(source, prefix + (is_version_3 ? "Time" : "RecenteringTime"),
                "follow.recenter_time", "Recentering Time",
                smooth_times_to_recenter / (is_version_3 ? 2 : 1));
}

void read_damping(FieldReader& reader, std::string_view title, const CameraComponents& camera,
                  bool is_version_3) {
    const auto get_path = [&](char axis) {
        return is_version_3
                   ? fmt::format("TrackerSettings.PositionDamping.{}", to_lower({&axis, 1}))
                   : fmt::format("m_{}Damping", axis);
    };
    const UnityValues& values = camera.damping->values;
    const bool is_uniform = values.get_text(get_path('X')) == values.get_text(get_path('Z')) &&
                            values.get_text(get_path('Y')) == values.get_text(get_path('Z'));
    const std::string_view axes = is_uniform ? "X, Y and Z" : "Z";
    ImportedField* field = reader.read({title, reassign_to_camera(*camera.lens, *camera.damping)},
                                       get_path('Z'), "follow.damping",
                                       is_version_3 ? fmt::format("Position Damping {}", axes)
                                                    : fmt::format("Each rig's {} Damping", axes));
    add_locations(field, camera.other_dampings, get_path('Z'));
    for (const char axis : std::string_view(is_uniform ? "XY" : "")) {
        add_locations(field, {camera.damping}, get_path(axis));
        add_locations(field, camera.other_dampings, get_path(axis));
    }
    if (!is_uniform)
        reader.add_diagnostic(
            "The camera's X and Y damping were not read. The orbits have one damping, which is "
            "its Z.");
}

void read_orbits(FieldReader& reader, const CameraComponents& camera,
                 const std::optional<ObjectRef>& follow_target, bool is_version_3) {
    const std::string_view title =
        is_version_3 ? "Cinemachine Orbital Follow" : "Cinemachine Free Look";
    const InspectorComponent source{title, *camera.orbits};
    const std::optional<TargetHeight> target =
        measure_target_height(follow_target, reader.finder, reader.hierarchy);
    const double target_height = target ? target->height : 0;
    if (!camera.follow_target) {
        reader.result.unity_import.camera.target_height = target_height;
        reader.add_diagnostic(
            "The camera has no target in this file. Its heights count from the imported "
            "player's, or else from the feet.");
    } else if (!target) {
        reader.add_diagnostic(
            "The camera's target has no fixed height above a capsule, so the orbits' heights "
            "count from the feet.");
    }
    read_rings(reader, source, target_height, is_version_3);
    if (camera.damping != nullptr) read_damping(reader, title, camera, is_version_3);
    if (camera.damping == nullptr) reader.add_diagnostic("The camera's damping was not found.");
    read_recentering(reader, source, is_version_3);
    read_aim(reader, title, camera, follow_target, is_version_3);
}

}  // namespace

std::optional<ObjectRef> get_default_target(const FieldReader& reader) {
    if (!reader.finder.player) return std::nullopt;
    return reader.finder.player->camera_target ? reader.finder.player->camera_target
                                               : reader.finder.player->script->transform;
}

void read_look_height(FieldReader& reader, const std::optional<ObjectRef>& target) {
    if (!target) return;
    const std::optional<TargetHeight> measured =
        measure_target_height(target, reader.finder, reader.hierarchy);
    if (!measured)
        return reader.add_diagnostic(
            "The height of the camera's target was not read, since it has no fixed "
            "position relative to a character's capsule.");
    // It stays with the player when another camera is opened.
    if (reader.finder.player && measured->body == reader.finder.player->script->transform)
        reader.slot = &UnityImport::player;
    const std::vector<ObjectRef> ancestors = reader.hierarchy.get_self_and_ancestors(target);
    const bool is_on_body = std::ranges::count(ancestors, measured->body) > 0;
    if (!is_on_body)
        reader.add_diagnostic(
            "The camera's target is not a child of the player, so a script may change its "
            "height.");
    if (!is_on_body || target == measured->body)
        return reader.add_implied_value("follow.look_height", measured->height);
    const Component transform{*target, reader.hierarchy.get_game_object(*target), target,
                              reader.hierarchy.get_values(*target)};
    const double factor = reader.hierarchy.get_world_scale(ancestors[1]).y;
    const double local_height = read_unity_vector(transform.values, "m_LocalPosition").y * factor;
    reader.read({"Transform", transform}, "m_LocalPosition.y", "follow.look_height", "Position Y",
                factor, std::round((measured->height - local_height) * 1e4) / 1e4);
}

void read_camera(FieldReader& reader, const CameraComponents& camera) {
    reader.slot = &UnityImport::camera;
    const Component& lens = *camera.lens;
    const bool is_version_3 = lens.values.has("Lens.FieldOfView");
    reader.result.component_descriptions.push_back("the camera " +
                                                   reader.finder.get_display_name(lens));
    reader.add_implied_value("follow.rig",
                             camera.shoulder != nullptr ? FollowRig::shoulder : FollowRig::orbits,
                             "Cinemachine");
    reader.read({"Cinemachine camera", lens},
                is_version_3 ? "Lens.FieldOfView" : "m_Lens.FieldOfView", "camera.fov",
                "Vertical FOV");

    reader.result.unity_import.camera.candidates = reader.finder.camera_names;
    for (const std::string& note : describe_unmodeled_settings(camera, reader.finder.main_camera))
        reader.add_diagnostic(note);

    const std::optional<ObjectRef> follow_target =
        camera.follow_target ? camera.follow_target : get_default_target(reader);
    if (camera.shoulder == nullptr) return read_orbits(reader, camera, follow_target, is_version_3);
    const Component body = reassign_to_camera(lens, *camera.shoulder);
    for (const UnityField& field : unity_fields) {
        if (field.component == UnityComponent::shoulder)
            reader.read({"Cinemachine Third Person Follow", body}, field.name, field.key,
                        field.label);
    }
    read_look_height(reader, follow_target);
}

}  // namespace flingwalk
