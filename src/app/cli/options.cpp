#include "app/cli/options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "io/errors.h"
#include "io/file_limits.h"
#include "io/format/builtin.h"
#include "io/name_matching.h"
#include "io/param_text.h"
#include "io/paths.h"

namespace flingwalk {
namespace {

namespace fs = std::filesystem;

/// Calls `read`, and prefixes any `InputError` with `flag` and `text`.
template <class Read>
auto read_with_flag_context(std::string_view flag, std::string_view text, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fmt::format("{} {}: {}", flag, make_excerpt(text), error.what()));
    }
}

template <class Read>
CLI::Option* add_flag_with_value(CLI::App& command, const std::string& flag, const char* type_name,
                                 const char* help, Read read) {
    const auto on_value = [=](const std::string& text) {
        read_with_flag_context(flag, text, [&] { read(text); });
    };
    return command.add_option_function<std::string>(flag, on_value, help)->type_name(type_name);
}

template <class Number>
void add_number(CLI::App& command, const std::string& flag, const char* type_name, const char* help,
                std::optional<Number>& number, double min, double max) {
    add_flag_with_value(command, flag, type_name, help,
                        [&number, min, max](const std::string& text) {
                            const double value = validate_range(parse_number(text), min, max);
                            number = static_cast<Number>(value);
                            if (number != value) throw InputError("expected an integer");
                        });
}

CLI::Option* add_path(CLI::App& command, const std::string& flag, const char* type_name,
                      const char* help, fs::path& path) {
    return add_flag_with_value(command, flag, type_name, help, [&path](const std::string& text) {
        if (text.empty()) throw InputError("the path is empty");
        path = to_path(text);
    });
}

glm::ivec2 parse_size(std::string_view text) {
    const std::size_t separator = text.find_first_of("xX");
    if (separator == std::string_view::npos)
        throw InputError("expected WIDTHxHEIGHT, such as 1280x720");
    return {validate_range(parse_number(text.substr(0, separator)), 1, max_window_side),
            validate_range(parse_number(text.substr(separator + 1)), 1, max_window_side)};
}

void add_value_options(CLI::App& command, Options& options) {
    command
        .add_option(
            "--preset", options.preset,
            fmt::format("{}, one that you saved, or a file", fmt::join(builtin_preset_names, ", ")))
        ->type_name("NAME|FILE");
    const auto on_value = [&options](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            options.sets.push_back(
                read_with_flag_context("--set", text, [&] { return parse_assignment(text); }));
    };
    command
        .add_option_function<std::vector<std::string>>("--set", on_value,
                                                       "Set one parameter; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command.add_option("--player", options.player_name, "In a Unity file, the player's GameObject")
        ->type_name("NAME");
    command.add_option("--camera", options.camera_name, "In a Unity file, the camera's GameObject")
        ->type_name("NAME");
}

void add_output_options(CLI::App& command, Options& options) {
    add_path(command, "--trace", "OUT.csv", "Write the state after each tick", options.trace);
    add_path(command, "--screenshot", "OUT.png", "Save the last frame", options.screenshot);
}

void add_window_options(CLI::App& command, Options& options) {
    add_path(command, "file", "FILE",
             "A preset, scene, recording, link or image; or a Unity scene, prefab or Feel.asset",
             options.file);
    add_value_options(command, options);
    add_output_options(command, options);
    add_path(command, "--record", "OUT.toml", "Save the whole run as a recording on exit",
             options.record);
    add_number(command, "--fps", "N", "Cap the frame rate", options.fps, 1, 1000);
    add_flag_with_value(command, "--size", "WxH", "The window's size in points",
                        [&options](const std::string& text) { options.size = parse_size(text); });
    add_number(command, "--ui-scale", "N", "Scale the panels by this, whatever the monitor",
               options.ui_scale, 0.5, 4);
    add_number(command, "--msaa", "N", "Samples per pixel; by default 4 on a GPU and 0 without",
               options.msaa, 0, 64);
    command.add_flag("--hide-ui", options.hide_ui, "Show only the scene");
    add_number(command, "--quit-after", "SECONDS", "Close the window after this long",
               options.quit_after_s, 0, 1e9);
    add_number(command, "--benchmark", "N", "Draw N frames uncapped and print their times",
               options.benchmark_frames, 1, 1e6);
}

void validate_output_paths(const Options& options) {
    std::vector<fs::path> in_use{options.file, to_path(options.preset)};
    for (const fs::path& output : {options.trace, options.screenshot, options.record}) {
        for (const fs::path& other : in_use) {
            if (is_same_file(output, other))
                throw InputError(
                    to_utf8(output) +
                    " is given twice; an output must not overwrite an input or another output");
        }
        in_use.push_back(output);
    }
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
    Options options;
    options.has_arguments = argc > 1;
    CLI::App program(
        "Flingwalk: fling a camera, walk a character, tune both, and take the numbers home.\nWith "
        "no subcommand it opens the window.",
        "flingwalk");
    program.require_subcommand(0, 1);
    // Otherwise a path that starts with / would be parsed as a flag.
    program.allow_windows_style_options(false);
    add_window_options(program, options);

    const auto add_subcommand = [&](const char* name, const char* help,
                                    Subcommand subcommand) -> CLI::App& {
        CLI::App& command = *program.add_subcommand(name, help);
        command.set_version_flag("--version", "flingwalk " FLINGWALK_VERSION);
        command.callback([&options, subcommand] { options.subcommand = subcommand; });
        return command;
    };
    CLI::App& replay =
        add_subcommand("replay", "Run a recording with no display", Subcommand::replay);
    add_path(replay, "file", "FILE", "The recording", options.file)->required();
    add_value_options(replay, options);
    add_output_options(replay, options);
    add_number(replay, "--fps", "N", "Run the window's frame loop, and trace each frame",
               options.fps, 1, 10'000);

    CLI::App& values = add_subcommand(
        "export", "Write the Unity package, or print the values as C#", Subcommand::export_values);
    add_path(values, "file", "FILE", "A preset or recording; without one, the saved settings",
             options.file);
    add_value_options(values, options);
    CLI::Option* unity = add_path(values, "--unity", "DIR",
                                  "Write the Unity package there, or into that Unity project",
                                  options.unity_directory);
    CLI::Option* only = add_flag_with_value(
        values, "--only", "PART",
        "Print one part: pan, character, starter for Starter Assets' fields, or changes for what "
        "to type into your game",
        [&options](const std::string& text) {
            options.export_part = parse_choice<ExportPart>(text);
        });
    only->excludes(unity);
    add_flag_with_value(
        values, "--script", "WHICH", "Print one whole MonoBehaviour: pan or character",
        [&options](const std::string& text) { options.script = parse_choice<ShortScript>(text); })
        ->excludes(unity, only);
    CLI::App& apply =
        add_subcommand("apply", "Write the values into a Unity scene or prefab", Subcommand::apply);
    add_path(apply, "game", "GAME", "The scene or prefab; without one, the saved game's files",
             options.file);
    add_value_options(apply, options);
    apply.add_flag("--dry-run", options.is_dry_run, "Print the changes, and write nothing");

    CLI::App& link =
        add_subcommand("link", "Print a link that opens in the page", Subcommand::link);
    add_path(link, "file", "FILE", "A preset or recording; without one, the saved settings",
             options.file);
    add_value_options(link, options);
    options.web_url = FLINGWALK_PAGE;
    link.add_option("--page", options.web_url,
                    "The page's address. With none, the link opens only by paste")
        ->type_name("URL");

    add_subcommand("params", "List every parameter", Subcommand::params);
    program.set_version_flag("--version", "flingwalk " FLINGWALK_VERSION);

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help) {
        program.exit(help);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{}; see --help", error.what()));
    }
    if (options.subcommand != Subcommand::window && !program.parse_order().empty()) {
        throw InputError(program.parse_order().front()->get_name() +
                         " must come after the subcommand");
    }
    options.file_type = detect_file_type(options.file);
    if (!(options.player_name + options.camera_name).empty() &&
        options.file_type != FileType::unity)
        throw InputError("--player and --camera need a Unity scene or prefab");
    validate_output_paths(options);
    return options;
}

}  // namespace flingwalk
