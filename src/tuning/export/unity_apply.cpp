#include "tuning/export/unity_apply.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/errors.h"
#include "io/param_text.h"
#include "io/paths.h"
#include "io/storage/file_batch.h"
#include "io/storage/read_file.h"
#include "io/unity/field_writer.h"
#include "tuning/patches/unity_merge.h"

namespace flingwalk {
namespace {

/// Why the tuned `field` cannot be applied to `current`, or empty.
std::string describe_conflict(const ImportedField& field, const UnityImport& current,
                              const Params& tuned) {
    const ImportedField* now = current.find_field(*field.param);
    if (now == nullptr || now->locations.empty()) return field.label + " is no longer there";
    // Version 6 stored no locations, so there the GameObject's name identifies the component.
    const bool is_same_object = field.locations.empty()
                                    ? now->component == field.component
                                    : now->locations[0].object == field.locations[0].object;
    if (!is_same_object) return fmt::format("{} is now that of {}", field.label, now->component);
    const double tuned_value = field.param->get(tuned);
    if (now->get_param_value() == field.get_param_value() || now->is_equivalent_to(tuned_value))
        return {};
    const bool has_same_transform = now->factor == field.factor && now->offset == field.offset;
    if (!has_same_transform)
        return fmt::format("the scale or the position that {} depends on has changed", field.label);
    return fmt::format("{} has changed from {} to {}, and you tuned it to {}", field.label,
                       format_display_number(field.unity_value, 7),
                       format_display_number(now->unity_value, 7),
                       format_display_number(field.to_unity_value(tuned_value), 7));
}

void require_no_conflict(const Project& project, const UnityImport& current) {
    std::vector<std::string> conflicts;
    for (const ImportedField& field : project.unity_import.list_fields()) {
        if (!field.is_tuned(project.params)) continue;
        if (std::string conflict = describe_conflict(field, current, project.params);
            !conflict.empty())
            conflicts.push_back(std::move(conflict));
    }
    if (!conflicts.empty())
        throw InputError(fmt::format(
            "Nothing was applied. In {}, {}. Open the file again: your tuned values stay, and can "
            "then be applied.",
            project.unity_import.get_name(), fmt::join(conflicts, "; ")));
}

/// `field`, with the values that `edits` give it.
ImportedField get_edited_field(ImportedField field, std::span<const FieldEdit> edits) {
    for (const auto& [location, value] : edits) {
        if (location == field.locations[0]) field.unity_value = value;
        if (field.center_y && location == FieldLocation{field.locations[0].object, "m_Center.y"})
            field.center_y = value;
    }
    return field;
}

/// The edited fields must have their new values, and all others their old ones.
void verify_import(const UnityImport& before, std::span<const FieldEdit> edits,
                   const UnityImport& after) {
    const auto get_numbers = [](const ImportedField& field) {
        return std::pair(static_cast<float>(field.unity_value),
                         static_cast<float>(field.center_y.value_or(0)));
    };
    for (const ImportedField& field : before.list_fields()) {
        if (field.locations.empty()) continue;
        const ImportedField* actual = after.find_field(*field.param);
        if (actual == nullptr ||
            get_numbers(*actual) != get_numbers(get_edited_field(field, edits)))
            throw InputError(field.label + " would not read back with the intended value");
    }
}

std::vector<InspectorChange> select_changes(std::vector<InspectorChange> changes,
                                            const UnitySource& source) {
    const std::vector<std::string> files = source.document.unity_import.list_files();
    std::erase_if(changes, [&](const InspectorChange& change) {
        return std::ranges::count(files, change.file) == 0;
    });
    return changes;
}

std::vector<FieldEdit> list_edits(std::span<const InspectorChange> changes) {
    std::vector<FieldEdit> edits;
    for (const InspectorChange& change : changes) {
        for (const FieldLocation& location : change.locations)
            edits.push_back({location, change.new_value});
    }
    return edits;
}

/// Such as backups/Player.backup-2.prefab.
std::filesystem::path find_backup_path(const std::filesystem::path& directory,
                                       const std::filesystem::path& file,
                                       std::span<const std::filesystem::path> reserved_paths) {
    for (int number = 1;; ++number) {
        std::filesystem::path path = directory / file.stem();
        (path += fmt::format(".backup-{}", number)) += file.extension();
        if (!is_existing_path(path) && std::ranges::count(reserved_paths, path) == 0) return path;
    }
}

}  // namespace

UnitySource read_unity_source(const std::filesystem::path& path, const ImportChoice& choice) {
    UnitySource source{path, read_file(path, max_unity_file_bytes)};
    source.document = import_unity_file(path, source.text, choice);
    return source;
}

std::vector<UnitySource> read_tuned_sources(const Project& project) {
    const std::vector<InspectorChange> changes =
        list_inspector_changes(project.unity_import, project.params);
    std::vector<UnitySource> sources;
    for (const std::string& file : project.unity_import.list_files()) {
        if (std::ranges::count(changes, file, &InspectorChange::file) > 0)
            sources.push_back(read_unity_source(to_path(file), {project.unity_import}));
    }
    return sources;
}

ApplyPlan plan_apply(const Project& project, std::vector<UnitySource> sources) {
    // As in any re-import, the untouched fields follow the files.
    Project current = project;
    for (const UnitySource& source : sources)
        current = apply_patch(current, make_import_patch(current, source.document.unity_import));
    require_no_conflict(project, current.unity_import);

    ApplyPlan plan{list_inspector_changes(current.unity_import, current.params)};
    for (UnitySource& source : sources) {
        const std::vector<InspectorChange> changes = select_changes(plan.changes, source);
        const std::vector<FieldEdit> edits = list_edits(changes);
        if (edits.empty()) continue;
        const UnityImport& before = source.document.unity_import;
        try {
            std::string new_text = write_unity_fields(source.text, edits);
            const UnityImport after =
                import_unity_file(source.path, new_text, {before}).unity_import;
            verify_import(before, edits, after);
            current = apply_patch(current, make_import_patch(current, after));
            plan.files.push_back(
                {source.path, changes, std::move(source.text), std::move(new_text)});
        } catch (const InputError& error) {
            throw InputError(fmt::format("Nothing was applied. Cannot edit {}: {}",
                                         to_utf8(source.path), error.what()));
        }
    }
    plan.unity_import = current.unity_import;
    return plan;
}

std::vector<std::filesystem::path> write_applied_files(
    const ApplyPlan& plan, const std::optional<std::filesystem::path>& user_directory) {
    if (plan.files.empty()) return {};
    if (!user_directory)
        throw SystemError("Nothing was applied, since there is no data directory for a backup.");
    // Two applies take turns, so the later one finds that its file has changed.
    const PathLock lock(*user_directory, PathLock::Mode::wait);

    FileBatch batch;
    std::vector<std::filesystem::path> backups;
    for (const ApplyPlan::File& file : plan.files) {
        backups.push_back(find_backup_path(*user_directory / "backups", file.path, backups));
        batch.add(backups.back(), file.old_text);
    }
    for (const ApplyPlan::File& file : plan.files)
        batch.replace(file.path, file.old_text, file.new_text);
    batch.commit();
    return backups;
}

}  // namespace flingwalk
