#include "io/unity/component_finder.h"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/name_matching.h"
#include "io/text.h"

namespace flingwalk {
namespace {

/// A scroll view of the UI has a deceleration rate too, beside its inertia and elasticity.
bool is_pan_script(const Component& script) {
    const std::string path = script.find_field_path("decelerationRate");
    const bool is_scroll_view =
        path == "m_DecelerationRate" || (!script.find_field_path("inertia").empty() &&
                                         !script.find_field_path("elasticity").empty());
    return !path.empty() && !is_scroll_view && !script.is_unchecked();
}

bool has_tag(const Component& component, std::string_view tag, const Hierarchy& hierarchy) {
    return component.game_object &&
           hierarchy.get_values(*component.game_object).get_text("m_TagString") == tag;
}

bool is_main_camera(const Component& component, const Hierarchy& hierarchy) {
    return component.is_enabled && component.values.has("orthographic") &&
           has_tag(component, "MainCamera", hierarchy);
}

/// With no duplicates, and with `chosen` first. A name that cannot be stored is left out.
std::vector<std::string> sort_names(const std::string& chosen, std::set<std::string> names) {
    names.erase(chosen);
    std::vector<std::string> sorted{chosen};
    sorted.insert(sorted.end(), names.begin(), names.end());
    std::erase_if(sorted, [](const std::string& name) { return !is_utf8(name); });
    return sorted;
}

void require_name(const std::string& name, const std::set<std::string>& names,
                  std::string_view part) {
    if (name.empty() || names.contains(name)) return;
    constexpr std::size_t max_listed = 20;
    std::vector<std::string> excerpts;
    excerpts.reserve(names.size());
    for (const std::string& other : names) excerpts.push_back('"' + make_excerpt(other) + '"');
    throw InputError(fmt::format("the file has no supported {} named \"{}\"; it has {}", part,
                                 make_excerpt(name),
                                 names.empty() ? "none" : format_list(excerpts, max_listed)));
}

/// The value of the first of `paths` that `component` has, or 0.
double read_first_number(const Component* component, std::initializer_list<const char*> paths) {
    for (const char* path : paths) {
        if (component != nullptr && component->values.has(path))
            return component->values.get_number(path);
    }
    return 0;
}

/// An aiming camera often has the highest priority, and a cutscene's the greatest distance. An
/// unnamed aiming camera is nearer than the main one, or has a narrower field of view.
auto rank_camera(const CameraComponents& camera, std::string_view name) {
    const bool uses_priority = camera.lens->values.get_text("Priority.Enabled") != "0";
    return std::tuple(
        camera.lens->is_enabled, camera.is_supported(),
        to_lower(name).find("aim") == std::string::npos,
        uses_priority ? read_first_number(camera.lens, {"Priority.m_Value", "m_Priority"}) : 0,
        read_first_number(
            camera.shoulder != nullptr ? camera.shoulder : camera.orbits,
            {"CameraDistance", "m_Orbits.Array.data[1].m_Radius", "Orbits.Center.Radius"}),
        read_first_number(camera.lens, {"m_Lens.FieldOfView", "Lens.FieldOfView"}));
}

/// Empty if a prefab instance has removed the component or one of its ancestors.
std::optional<Component> read_component(const ObjectRef& ref, const Hierarchy& hierarchy) {
    Component component{ref, hierarchy.resolve_reference(ref, "m_GameObject"),
                        hierarchy.find_transform(ref), hierarchy.get_values(ref)};
    component.is_enabled = !component.is_unchecked();
    std::vector<std::optional<ObjectRef>> owners{component.game_object};
    for (const ObjectRef& ancestor : hierarchy.get_self_and_ancestors(component.transform))
        owners.push_back(hierarchy.get_game_object(ancestor));
    for (const std::optional<ObjectRef>& owner : owners) {
        if (owner && hierarchy.is_removed(*owner)) return std::nullopt;
        if (owner && hierarchy.get_values(*owner).get_text("m_IsActive") == "0")
            component.is_enabled = false;
    }
    return hierarchy.is_removed(ref) ? std::nullopt : std::optional(component);
}

}  // namespace

std::string Component::find_field_path(std::string_view name) const {
    const std::string normalized_name = normalize_name(name);
    for (const auto& [path, text] : values.by_path) {
        if (normalize_field_name(path) == normalized_name) return path;
    }
    return {};
}

ComponentFinder::ComponentFinder(const PrefabLoader& prefabs, const Hierarchy& hierarchy,
                                 const ImportChoice& choice)
    : hierarchy_(hierarchy) {
    for (const ObjectRef& ref : prefabs.get_components()) {
        if (auto component = read_component(ref, hierarchy))
            components_.push_back(std::move(*component));
    }
    for (Component& component : components_)
        component.was_imported = choice.previous.has_field_on(get_location(component.ref));
    // Each search takes its first match.
    std::ranges::stable_sort(components_, std::greater{}, [](const Component& component) {
        return std::tuple(component.is_enabled, !component.is_unchecked(), component.was_imported);
    });
    for (const Component& component : components_) {
        if (component.game_object) by_game_object_.emplace(*component.game_object, &component);
        if (pan_script == nullptr && is_pan_script(component)) pan_script = &component;
        if (main_camera == nullptr && is_main_camera(component, hierarchy))
            main_camera = &component;
    }
    const std::vector<CameraComponents> cameras = find_cameras();
    choose_player(cameras, choice.player_name);
    choose_camera(cameras, choice);
}

std::string ComponentFinder::get_name(const Component& component) const {
    return component.game_object ? hierarchy_.get_name(*component.game_object) : "";
}

std::string ComponentFinder::get_display_name(const Component& component) const {
    const std::string name = get_name(component);
    return name.empty() ? "an object with no name" : '"' + make_excerpt(name) + '"';
}

const Component* ComponentFinder::get_component(const std::optional<ObjectRef>& game_object,
                                                std::string_view path) const {
    if (!game_object) return nullptr;
    for (auto [entry, end] = by_game_object_.equal_range(*game_object); entry != end; ++entry) {
        if (entry->second->values.has(path)) return entry->second;
    }
    return nullptr;
}

const Component* ComponentFinder::get_enabled_component(const std::optional<ObjectRef>& game_object,
                                                        std::string_view path) const {
    const Component* component = get_component(game_object, path);
    return component != nullptr && !component->is_unchecked() ? component : nullptr;
}

// Cinemachine 2 keeps a camera's components on a hidden child, and a FreeLook's on the children of
// its three rigs.
std::optional<ObjectRef> ComponentFinder::find_pipeline_object(const Component& lens,
                                                               int rig_index) const {
    const auto rig =
        hierarchy_.resolve_reference(lens.ref, fmt::format("m_Rigs.Array.data[{}]", rig_index));
    const auto owner = hierarchy_.resolve_reference(rig.value_or(lens.ref), "m_ComponentOwner");
    return owner ? hierarchy_.get_game_object(*owner) : lens.game_object;
}

CameraComponents ComponentFinder::get_camera_components(const Component& lens) const {
    CameraComponents found{&lens};
    const bool is_version_3 = lens.values.has("Lens.FieldOfView");
    found.follow_target =
        hierarchy_.resolve_reference(lens.ref, is_version_3 ? "Target.TrackingTarget" : "m_Follow");
    const bool has_look_at_target =
        !is_version_3 || lens.values.get_text("Target.CustomLookAtTarget") == "1";
    found.look_at_target = has_look_at_target
                               ? hierarchy_.resolve_reference(
                                     lens.ref, is_version_3 ? "Target.LookAtTarget" : "m_LookAt")
                               : found.follow_target;

    const std::optional<ObjectRef> component_object = find_pipeline_object(lens, 1);
    found.shoulder = get_enabled_component(component_object, "ShoulderOffset.x");
    found.orbits = lens.values.has("m_Orbits.Array.data[2].m_Radius")
                       ? &lens
                       : get_enabled_component(component_object, "Orbits.Center.Radius");
    if (found.orbits != nullptr && found.orbits->values.get_text("OrbitStyle") == "0")
        found.orbits = nullptr;  // The Sphere style.
    const char* damping_path = is_version_3 ? "TrackerSettings.PositionDamping.z" : "m_ZDamping";
    const char* composer_path =
        is_version_3 ? "Composition.ScreenPosition.y" : "m_TrackedObjectOffset.y";
    found.damping = get_enabled_component(component_object, damping_path);
    found.composer = get_enabled_component(component_object, composer_path);
    found.offset =
        get_enabled_component(lens.game_object, is_version_3 ? "ApplyAfter" : "m_ApplyAfter");
    for (const int rig_index : {0, 2}) {
        const std::optional<ObjectRef> rig_object = find_pipeline_object(lens, rig_index);
        if (rig_object == component_object) continue;
        if (const Component* damping = get_enabled_component(rig_object, damping_path))
            found.other_dampings.push_back(damping);
        if (const Component* composer = get_enabled_component(rig_object, composer_path))
            found.other_composers.push_back(composer);
    }
    return found;
}

std::vector<CameraComponents> ComponentFinder::find_cameras() const {
    std::set<std::optional<ObjectRef>> rigs;
    for (const Component& component : components_) {
        for (int rig = 0; rig < 3; ++rig)
            rigs.insert(hierarchy_.resolve_reference(component.ref,
                                                     fmt::format("m_Rigs.Array.data[{}]", rig)));
    }
    std::vector<CameraComponents> cameras;
    for (const Component& lens : components_) {
        const bool has_lens =
            lens.values.has("m_Lens.FieldOfView") || lens.values.has("Lens.FieldOfView");
        if (has_lens && !rigs.contains(lens.ref)) cameras.push_back(get_camera_components(lens));
    }
    return cameras;
}

/// 2 if `candidate` follows the player's camera target, 1 if the player or a descendant, and
/// otherwise 0.
int ComponentFinder::score_follow_target(const CameraComponents& candidate,
                                         const Player& target_player) const {
    if (candidate.follow_target && candidate.follow_target == target_player.camera_target) return 2;
    return std::ranges::count(hierarchy_.get_self_and_ancestors(candidate.follow_target),
                              target_player.script->transform) > 0
               ? 1
               : 0;
}

void ComponentFinder::choose_player(const std::vector<CameraComponents>& cameras,
                                    const std::string& name) {
    std::set<std::optional<ObjectRef>> followed;
    for (const CameraComponents& candidate : cameras) {
        for (const ObjectRef& ancestor : hierarchy_.get_self_and_ancestors(candidate.follow_target))
            followed.insert(ancestor);
    }
    std::vector<Player> players;
    const Component* script_without_capsule = nullptr;
    for (const Component& script : components_) {
        const Component* capsule = get_component(script.game_object, "m_Height");
        if (script.find_field_path("RotationSmoothTime").empty() &&
            script.find_field_path("TurnSmoothTime").empty()) {
            has_first_person =
                has_first_person || (capsule != nullptr && script.values.has("RotationSpeed") &&
                                     script.values.has("SpeedChangeRate"));
        } else if (capsule != nullptr) {
            players.push_back({&script, capsule,
                               hierarchy_.find_transform(script.ref, "CinemachineCameraTarget")});
        } else if (script_without_capsule == nullptr) {
            script_without_capsule = &script;
        }
    }
    // A networked game enables its only controller at run time.
    const auto is_unchecked = [](const Player& candidate) {
        return candidate.script->is_unchecked();
    };
    if (!std::ranges::all_of(players, is_unchecked)) std::erase_if(players, is_unchecked);
    std::set<std::string> names;
    for (const Player& candidate : players) names.insert(get_name(*candidate.script));
    require_name(name, names, "player");
    if (players.empty()) {
        if (script_without_capsule != nullptr)
            diagnostics.push_back(fmt::format(
                "The script of {} has a smooth time for turns, but its GameObject has no "
                "CharacterController, so it is not the player.",
                get_display_name(*script_without_capsule)));
        return;
    }
    // The file's order is arbitrary. By name, "Player" wins a tie with its copy, "Player (1)".
    player = *std::ranges::min_element(players, {}, [&](const Player& candidate) {
        const bool is_followed = followed.contains(candidate.script->transform) ||
                                 followed.contains(candidate.camera_target);
        const bool is_tagged = has_tag(*candidate.script, "Player", hierarchy_);
        const std::string candidate_name = get_name(*candidate.script);
        return std::tuple(!name.empty() && candidate_name != name, !candidate.script->was_imported,
                          !candidate.script->is_enabled, !is_followed, !is_tagged, candidate_name);
    });
    player_names = sort_names(get_name(*player->script), names);
    if (players.size() > 1 && name.empty() && !player->script->was_imported)
        diagnostics.push_back(fmt::format("It has {} characters. {} seems to be the player.",
                                          players.size(), get_display_name(*player->script)));
}

std::optional<CameraComponents> ComponentFinder::find_default_camera(
    std::vector<CameraComponents> cameras) {
    std::erase_if(cameras,
                  [](const CameraComponents& candidate) { return candidate.lens->is_unchecked(); });
    if (cameras.empty()) {
        diagnostics.emplace_back("No camera was read, since each one is disabled.");
        return std::nullopt;
    }
    const std::size_t camera_count = cameras.size();
    if (player) {
        const Player& chosen = *player;
        const auto get_score = [&](const CameraComponents& candidate) {
            return score_follow_target(candidate, chosen);
        };
        const int best_score = get_score(std::ranges::max(cameras, {}, get_score));
        camera_follows_player = best_score > 0;
        // A camera with no follow target gets one from a script at run time.
        std::erase_if(cameras, [&](const CameraComponents& candidate) {
            return best_score > 0 ? get_score(candidate) < best_score
                                  : camera_count > 1 && candidate.follow_target;
        });
    }
    if (cameras.empty()) {
        diagnostics.push_back(fmt::format(
            "No camera was read, since none of its {} follows the player.", camera_count));
        return std::nullopt;
    }
    const CameraComponents best =
        std::ranges::max(cameras, {}, [&](const CameraComponents& candidate) {
            return rank_camera(candidate, get_name(*candidate.lens));
        });
    if (!best.is_supported()) {
        diagnostics.push_back(
            fmt::format("The camera {} was not read. It is not a Third Person Follow, a FreeLook, "
                        "or an Orbital Follow with three rings.",
                        get_display_name(*best.lens)));
        return std::nullopt;
    }
    if (cameras.size() > 1)
        diagnostics.push_back(fmt::format("Of {} cameras, {} was read.", cameras.size(),
                                          get_display_name(*best.lens)));
    return best;
}

void ComponentFinder::choose_camera(const std::vector<CameraComponents>& cameras,
                                    const ImportChoice& choice) {
    std::set<std::string> names;
    for (const CameraComponents& candidate : cameras) {
        if (!candidate.is_supported() || candidate.lens->is_unchecked()) continue;
        const std::string name = *names.insert(get_name(*candidate.lens)).first;
        // A newly chosen player gets its own camera.
        const bool is_chosen = choice.camera_name.empty()
                                   ? candidate.lens->was_imported && choice.player_name.empty()
                                   : name == choice.camera_name;
        if (is_chosen && !camera) camera = candidate;
    }
    require_name(choice.camera_name, names, "camera");
    if (camera) camera_follows_player = player && score_follow_target(*camera, *player) > 0;
    if (!camera && !cameras.empty()) camera = find_default_camera(cameras);
    if (camera) camera_names = sort_names(get_name(*camera->lens), names);
}

}  // namespace flingwalk
