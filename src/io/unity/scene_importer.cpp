#include "io/unity/scene_importer.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/errors.h"
#include "io/param_text.h"
#include "io/paths.h"
#include "io/text.h"
#include "io/unity/field_mapping.h"

namespace flingwalk {
namespace {

bool is_player_like_name(std::string_view name) {
    const std::string lower = to_lower(name);
    return lower.find("player") != std::string::npos ||
           lower.find("character") != std::string::npos;
}

bool is_camera_like_name(std::string_view name) {
    return to_lower(name).find("cam") != std::string::npos;
}

/// One message for each unread prefab that may contain the player or the camera.
std::set<std::string> describe_required_prefabs(const PrefabLoader& prefabs,
                                                const Hierarchy& hierarchy) {
    constexpr std::size_t max_messages = 5;
    std::set<std::string> messages;
    for (const MissingPrefab& prefab : prefabs.get_missing()) {
        // A cheap test first, since thousands may be missing.
        if (!prefab.is_relevant && !is_player_like_name(prefab.instance.object->text)) continue;
        const std::string name = make_excerpt(hierarchy.get_instance_name(prefab.instance));
        if (!prefab.is_relevant && !is_player_like_name(name)) continue;
        messages.insert(
            !prefab.error.empty()
                ? fmt::format("A prefab cannot be read: {}", prefab.error)
                : fmt::format("The prefab of \"{}\" was not found. Open that prefab itself, or "
                              "open it and its .meta together with this file.",
                              name.substr(0, name.find(" ("))));
        if (messages.size() == max_messages) break;
    }
    return messages;
}

/// The quoted name of each prefab that was not found. The likeliest to matter come first.
std::vector<std::string> list_missing_prefabs(const PrefabLoader& prefabs,
                                              const Hierarchy& hierarchy) {
    std::set<std::string> guids;
    std::set<std::pair<bool, std::string>> sorted_names;
    for (const MissingPrefab& prefab : prefabs.get_missing()) {
        if (!prefab.error.empty() || !guids.insert(get_source_guid(*prefab.instance.object)).second)
            continue;
        const std::string name = make_excerpt(hierarchy.get_instance_name(prefab.instance));
        const bool may_matter =
            prefab.is_relevant || is_player_like_name(name) || is_camera_like_name(name);
        if (!name.empty()) sorted_names.emplace(!may_matter, name.substr(0, name.find(" (")));
    }
    std::vector<std::string> names;
    names.reserve(sorted_names.size());
    for (const auto& [is_unlikely, name] : sorted_names) names.push_back('"' + name + '"');
    return names;
}

/// Names them all, so that the user can open them at once.
void report_missing_prefabs(std::vector<std::string>& messages,
                            std::span<const std::string> names) {
    constexpr std::size_t max_listed = 40;
    if (!names.empty())
        messages.push_back(
            fmt::format("All the missing prefabs: {}.", format_list(names, max_listed)));
}

/// Unity writes every component that a GameObject lists, so a missing one means truncation.
void validate_player_components(const Player& player, const Hierarchy& hierarchy) {
    const std::optional<ObjectRef>& owner = player.script->game_object;
    if (!owner || owner->unresolved_id != 0) return;
    const UnityValues values = hierarchy.get_values(*owner);
    const UnityYamlFile& file = *owner->steps.back().file;
    const auto get_component_id = [&](int index) {
        return values.get_file_id(fmt::format("m_Component.Array.data[{}].component", index));
    };
    for (int index = 0; get_component_id(index) != 0; ++index) {
        if (file.find(get_component_id(index)) == nullptr)
            throw InputError(file.get_name() +
                             ": the file is truncated; a component of the player is missing");
    }
}

std::string to_stored_path(const std::filesystem::path& path) {
    const std::string absolute_path = to_utf8(std::filesystem::absolute(path).lexically_normal());
    return is_utf8(absolute_path) ? absolute_path : "a file whose name is not UTF-8";
}

}  // namespace

UnityDocument import_unity_file(const std::filesystem::path& path, std::string_view text,
                                const ImportChoice& choice) {
    const PrefabLoader prefabs(path, text, ComponentFinder::keywords);
    const Hierarchy hierarchy(prefabs);
    const ComponentFinder finder(prefabs, hierarchy, choice);
    const std::set<std::string> required_prefabs = describe_required_prefabs(prefabs, hierarchy);
    const auto make_error = [&](const auto& messages) {
        return InputError(fmt::format("{}: {}", to_utf8(path), fmt::join(messages, " ")));
    };
    const auto make_missing_prefab_error = [&](std::vector<std::string> messages) {
        report_missing_prefabs(messages, list_missing_prefabs(prefabs, hierarchy));
        return make_error(messages);
    };
    // Without the prefab, another character could be mistaken for the player.
    const bool may_contain_player =
        std::ranges::any_of(prefabs.get_missing(), &MissingPrefab::is_relevant) || !finder.player;
    if (!required_prefabs.empty() && may_contain_player && !finder.camera_follows_player &&
        (finder.player || finder.pan_script == nullptr))
        throw make_missing_prefab_error({required_prefabs.begin(), required_prefabs.end()});
    if (!finder.player && finder.has_first_person)
        throw make_error(
            std::array{"its controller is a first-person one, and Flingwalk has only a "
                       "third-person character"});

    std::vector<std::string> diagnostics = finder.diagnostics;
    diagnostics.insert(diagnostics.end(), required_prefabs.begin(), required_prefabs.end());
    if (prefabs.is_truncated())
        diagnostics.emplace_back("The file is truncated, so parts of it may be missing.");
    if (!finder.player && !finder.camera && finder.pan_script == nullptr) {
        diagnostics.insert(
            diagnostics.begin(),
            "found no character with a RotationSmoothTime or a turnSmoothTime, no script with a "
            "decelerationRate, and no supported camera.");
        if (!prefabs.get_missing().empty())
            diagnostics.push_back(
                fmt::format("{} of its instances have a prefab that is missing or cannot be read.",
                            prefabs.get_missing().size()));
        throw make_missing_prefab_error(diagnostics);
    }
    if (!finder.camera) {
        const std::vector<std::string> names = list_missing_prefabs(prefabs, hierarchy);
        if (std::ranges::any_of(names, is_camera_like_name))
            report_missing_prefabs(diagnostics, names);
    }
    if (finder.player) validate_player_components(*finder.player, hierarchy);

    const FieldMappingResult mapping = map_imported_fields(finder, hierarchy);
    UnityDocument document{mapping.unity_import};
    std::vector<std::string> file_notes = diagnostics;  // The first slot gets them.
    for (const SlotInfo& info : slot_table) {
        ImportSlot& slot = document.unity_import.*info.member;
        if (slot.is_empty()) continue;
        slot.file = to_stored_path(path);
        slot.notes.insert(slot.notes.begin(), file_notes.begin(), file_notes.end());
        file_notes.clear();
        // A path in a note may not be valid in the settings.
        std::erase_if(slot.notes, [](const std::string& note) { return !is_utf8(note); });
    }

    diagnostics.insert(
        diagnostics.begin(),
        fmt::format("Read {}.", fmt::join(mapping.component_descriptions, ", and ")));
    diagnostics.insert(diagnostics.end(), mapping.diagnostics.begin(), mapping.diagnostics.end());
    document.diagnostics = fmt::format("{}", fmt::join(diagnostics, "\n"));
    return document;
}

}  // namespace flingwalk
