#include "app/cli/apply_command.h"

#include <utility>

#include <fmt/format.h>

#include "app/cli/input_file.h"
#include "app/cli/terminal.h"
#include "app/platform/interruption.h"
#include "app/platform/user_directory.h"
#include "io/documents/settings_file.h"
#include "io/errors.h"
#include "io/paths.h"
#include "tuning/export/unity_apply.h"
#include "tuning/patches/unity_merge.h"

namespace flingwalk {
namespace {

/// `project`, with `--preset` and `--set` on top.
Project add_command_line_values(Project project, Options options) {
    options.file.clear();
    project.params = apply_assignments(project.params, load_input_file(options).file.values);
    return project;
}

/// Returns the plan, or nullopt after a dry run.
std::optional<ApplyPlan> run_apply(const Project& project, std::vector<UnitySource> sources,
                                   bool is_dry_run) {
    ApplyPlan plan = plan_apply(project, std::move(sources));
    // Writing is quick, so a signal lets it finish and leaves no temporary file.
    init_signal_handlers();
    const std::vector<std::filesystem::path> backups =
        is_dry_run ? std::vector<std::filesystem::path>{}
                   : write_applied_files(plan, get_user_directory());
    print_inspector_changes(plan.changes, project.unity_import, project.params);
    for (const std::filesystem::path& backup : backups)
        print_message(stdout, fmt::format("Backup: {}\n", to_utf8(backup)));
    return is_dry_run ? std::nullopt : std::optional(std::move(plan));
}

void apply_to_named_file(const Options& options) {
    if (options.file_type != FileType::unity)
        throw InputError(fmt::format(
            "GAME must be a .unity scene or a .prefab, got \"{}\"; pass a preset with --preset",
            to_utf8(options.file)));
    std::vector<UnitySource> sources;
    const UnityDocument& document =
        sources.emplace_back(read_unity_source(options.file, make_import_choice(options))).document;
    print_message(stderr, document.diagnostics + '\n');
    const Project project = add_command_line_values(
        apply_patch({}, make_import_patch({}, document.unity_import)), options);
    run_apply(project, std::move(sources), options.is_dry_run);
}

void apply_to_saved_game(const Options& options) {
    const std::optional<std::filesystem::path> path = get_settings_path();
    const Project saved = (path ? read_settings(*path) : std::nullopt).value_or(Settings{}).project;
    require_unity_import(saved.unity_import, "apply");
    const Project project = add_command_line_values(saved, options);
    const auto plan = run_apply(project, read_tuned_sources(project), options.is_dry_run);
    if (!plan || !path) return;

    // The saved game follows its files, as in a re-import. A value of `--set` replaces no tuned
    // one.
    SettingsFile settings_file(*path);
    Settings settings = settings_file.get_saved();
    settings.project =
        apply_patch(settings.project, make_refresh_patch(settings.project, plan->unity_import));
    settings_file.save(settings);
    if (!settings_file.get_save_error().empty())
        throw SystemError("the values are applied, but " + settings_file.get_save_error());
}

}  // namespace

void require_unity_import(const UnityImport& unity_import, std::string_view command) {
    if (unity_import.is_empty())
        throw InputError(fmt::format(
            "{} needs a Unity import: pass a scene or prefab, or open one in the window first",
            command));
}

void print_inspector_changes(std::span<const InspectorChange> changes,
                             const UnityImport& unity_import, const Params& tuned) {
    print_message(stdout, format_inspector_changes(changes));
    if (changes.empty())
        print_message(stderr, fmt::format("No field of {} differs.\n", unity_import.get_name()));
    if (const std::string unmapped = describe_unmapped_changes(unity_import, tuned);
        !unmapped.empty())
        fmt::print(stderr, "{}\n", unmapped);
}

void apply_values(const Options& options) {
    options.file.empty() ? apply_to_saved_game(options) : apply_to_named_file(options);
}

}  // namespace flingwalk
