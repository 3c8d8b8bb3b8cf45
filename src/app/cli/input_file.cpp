#include "app/cli/input_file.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/terminal.h"
#include "app/platform/user_directory.h"
#include "io/documents/settings_file.h"
#include "io/errors.h"
#include "io/format/builtin.h"
#include "io/name_matching.h"
#include "io/param_text.h"
#include "io/paths.h"
#include "io/storage/named_file_store.h"
#include "tuning/patches/unity_merge.h"

namespace flingwalk {
namespace {

/// Prints the diagnostics of a Unity import.
InputFile read_input_file(const std::filesystem::path& path, FileType type,
                          const ImportChoice& choice = {}) {
    if (type == FileType::image)
        throw InputError(
            "an image has no parameter values; open it in the window with: flingwalk IMAGE");
    if (type == FileType::tuning) return {read_tuning_file(path)};

    const UnityDocument unity = read_unity_file(path, choice);
    print_message(stderr, unity.diagnostics + '\n');
    const TuningPatch patch = make_import_patch({}, unity.unity_import);
    return {{.values = patch.values, .baseline = patch.baseline_values},
            unity.unity_import,
            unity.diagnostics};
}

TuningFile find_preset(const std::string& name) {
    if (const auto index = find_name(name, builtin_preset_names))
        return {.values = load_builtin_preset(builtin_preset_names.at(*index))};
    if (const auto path = to_path(name); is_existing_path(path))
        return read_input_file(path, detect_file_type(path)).file;

    const NamedFileStore directory = get_saved_presets();
    if (directory.contains(name)) return read_tuning_file(directory.get_path(name));
    std::vector<std::string> choices = directory.list_names();
    if (const auto index =
            find_name(name, std::vector<std::string_view>(choices.begin(), choices.end())))
        return read_tuning_file(directory.get_path(choices[*index]));
    choices.insert(choices.begin(), builtin_preset_names.begin(), builtin_preset_names.end());
    throw InputError(fmt::format("--preset must be a file or one of {1}, got \"{0}\"", name,
                                 fmt::join(choices, ", ")));
}

}  // namespace

ImportChoice make_import_choice(const Options& options) {
    ImportChoice choice{.player_name = options.player_name, .camera_name = options.camera_name};
    if (options.file_type != FileType::unity || options.subcommand == Subcommand::replay)
        return choice;
    const auto path = get_settings_path();
    if (!path) return choice;
    try {
        const UnityImport saved = read_settings(*path).value_or(Settings{}).project.unity_import;
        const auto is_opened = [&](const std::string& file) {
            return is_same_file(to_path(file), options.file);
        };
        if (std::ranges::any_of(saved.list_files(), is_opened)) choice.previous = saved;
    } catch (const std::runtime_error&) {
        return choice;  // Damaged settings must not block a command that names its own file.
    }
    return choice;
}

InputFile load_input_file(const Options& options, const InputFile& saved) {
    const bool has_file = !options.file.empty() && !(options.subcommand == Subcommand::window &&
                                                     options.file_type == FileType::image);
    InputFile input =
        has_file ? read_input_file(options.file, options.file_type, make_import_choice(options))
                 : saved;
    TuningFile& file = input.file;
    const TuningFile preset = options.preset.empty() ? TuningFile{} : find_preset(options.preset);
    for (const auto* values : {&preset.old_defaults, &preset.values, &options.sets})
        file.values.insert(file.values.end(), values->begin(), values->end());
    remove_set_events(options.sets, file.events);
    validate_zoom_limits(file.values);

    // A file's own start always wins, and its events need the start that they were recorded from.
    const bool has_file_start = has_file && (file.start || file.kind == FileKind::recording);
    if (!has_file_start && preset.start && preset.kind != FileKind::recording)
        file.start = InitialState{.view = preset.start->view};
    return input;
}

}  // namespace flingwalk
