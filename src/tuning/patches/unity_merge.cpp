#include "tuning/patches/unity_merge.h"

#include <algorithm>

#include "io/paths.h"

namespace flingwalk {
namespace {

/// A file that no longer exists has moved if the opened one has its name, or its exact fields.
bool is_same_source(const ImportSlot& slot, const ImportSlot& opened,
                    const std::string& opened_file) {
    if (slot.is_empty()) return false;
    const std::filesystem::path path = to_path(slot.file);
    if (is_existing_path(path)) return is_same_file(path, to_path(opened_file));
    const auto is_same_value = [](const ImportedField& first, const ImportedField& second) {
        return first.component == second.component && first.unity_value == second.unity_value;
    };
    return path.filename() == to_path(opened_file).filename() ||
           std::ranges::equal(slot.fields, opened.fields, is_same_value);
}

/// The path under which `current` has the file of `opened`, if any.
std::optional<std::string> find_imported_path(const UnityImport& current,
                                              const UnityImport& opened) {
    for (const std::string& opened_file : opened.list_files()) {
        for (const auto& [name, title, member] : slot_table) {
            if (is_same_source(current.*member, opened.*member, opened_file))
                return (current.*member).file;
        }
    }
    return std::nullopt;
}

/// The values of `merged`, except where `params` is tuned away from both it and `previous`. A tuned
/// value that a float cannot tell from the merged one is no longer tuned.
std::vector<Assignment> get_untuned_values(const UnityImport& merged, const UnityImport& previous,
                                           const Params& params) {
    std::vector<Assignment> values = merged.get_values();
    std::erase_if(values, [&](Assignment value) {
        const double current = value.param->get(params);
        const std::optional<double> previous_value = previous.find_value(*value.param);
        return previous_value && *previous_value != current &&
               !merged.find_field(*value.param)->is_equivalent_to(current);
    });
    return values;
}

TuningPatch make_merge_patch(const Project& project, const UnityImport& merged,
                             const UnityImport& previous) {
    TuningPatch patch{.values = get_untuned_values(merged, previous, project.params),
                      .unity_import = merged};
    if (project.baseline)
        patch.baseline_values = get_untuned_values(merged, previous, *project.baseline);
    return patch;
}

}  // namespace

TuningPatch make_import_patch(const Project& project, const UnityImport& opened) {
    const std::optional<std::string> imported_path =
        find_imported_path(project.unity_import, opened);
    UnityImport merged = project.unity_import;
    UnityImport previous = project.unity_import;  // Without the slots that are replaced.
    for (const auto& [name, title, member] : slot_table) {
        ImportSlot& slot = merged.*member;
        if (imported_path) {
            if (slot.is_empty() || slot.file == *imported_path) slot = opened.*member;
        } else if (!(opened.*member).is_empty()) {
            slot = opened.*member;
            previous.*member = {};
        }
    }
    merged.attach_camera_to_player();

    TuningPatch patch = make_merge_patch(project, merged, previous);
    if (imported_path) return patch;
    if (!project.baseline) patch.baseline_values = merged.get_values();
    const bool has_only_pan_script = opened.player.is_empty() && opened.camera.is_empty();
    patch.values.push_back(
        make_camera_assignment(has_only_pan_script ? CameraMode::map : CameraMode::follow));
    return patch;
}

TuningPatch make_refresh_patch(const Project& project, const UnityImport& refreshed) {
    return make_merge_patch(project, refreshed, project.unity_import);
}

bool replaces_unapplied_changes(const Project& project, const UnityImport& opened) {
    const UnityImport& current = project.unity_import;
    if (current.player.is_empty() || opened.player.is_empty() ||
        find_imported_path(current, opened))
        return false;
    const auto is_tuned = [&](const ImportedField& field) {
        return current.find_field(*field.param) == &field && field.is_tuned(project.params);
    };
    return std::ranges::any_of(slot_table, [&](const SlotInfo& info) {
        return !(opened.*info.member).is_empty() &&
               std::ranges::any_of((current.*info.member).fields, is_tuned);
    });
}

}  // namespace flingwalk
