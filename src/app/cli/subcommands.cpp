#include "app/cli/subcommands.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/cli/apply_command.h"
#include "app/cli/input_file.h"
#include "app/cli/live_log.h"
#include "app/cli/output_files.h"
#include "app/cli/terminal.h"
#include "app/platform/interruption.h"
#include "app/platform/user_directory.h"
#include "app/window/application.h"
#include "app/window/draw_list_builder.h"
#include "io/errors.h"
#include "io/format/builtin.h"
#include "io/format/link.h"
#include "io/name_matching.h"
#include "io/paths.h"
#include "tuning/export/text_export.h"
#include "tuning/export/unity_package.h"
#include "tuning/map_start.h"
#include "tuning/simulation/replay.h"
#include "tuning/simulation/trace.h"

namespace flingwalk {
namespace {

/// The character walks in a circle, so that the camera follows and the decals are drawn.
void run_benchmark(Application& application, int frame_count, Micros started) {
    constexpr double turn_rate_deg = 45;
    std::vector<double> times_ms;
    for (Micros before = started; std::ssize(times_ms) < frame_count;) {
        const WindowEvent walk{
            get_wall_time(),
            MoveStick{
                0.5 *
                get_heading(turn_rate_deg *
                            to_seconds(application.get_app_state().get_simulation().get_time()))}};
        const Application::LoopAction next = application.run_frame({&walk, 1});
        glFinish();
        const Micros now = get_wall_time();
        times_ms.push_back(1000 * to_seconds(now - std::exchange(before, now)));
        if (next == Application::LoopAction::quit) break;
    }
    fmt::print("first frame: {:.1f} ms after the start\n", times_ms.front());
    if (times_ms.size() > 1) times_ms.erase(times_ms.begin());
    std::ranges::sort(times_ms);
    fmt::print("median: {:.2f} ms\np95: {:.2f} ms\n", times_ms[times_ms.size() / 2],
               times_ms[times_ms.size() * 95 / 100]);
}

Image draw_off_screen(const Simulation& simulation, bool is_interpolated) {
    const Snapshot snapshot = simulation.make_snapshot(is_interpolated);
    const GlWindow window(GlWindow::Mode::off_screen);
    const RenderTarget target(glm::ivec2{snapshot.view.viewport_size}, 0);
    if (!target.is_usable())
        throw SystemError(
            fmt::format("OpenGL cannot create a framebuffer of {} × {} for --screenshot",
                        snapshot.view.viewport_size.x, snapshot.view.viewport_size.y));
    SceneRenderer(std::nullopt)
        .draw(build_draw_list(snapshot, simulation.make_baseline_snapshot(is_interpolated)),
              simulation.get_scene(), target.get_pixel_size(), target.get_framebuffer());
    Image image = read_image(target.get_pixel_size());
    report_gl_errors();
    return image;
}

/// The saved settings, which `export` and `link` start from if they are given no file.
std::optional<InputFile> load_saved_settings(const Options& options) {
    const auto path = options.file.empty() ? get_settings_path() : std::nullopt;
    if (options.file.empty() && !path)
        fmt::print(stderr, "flingwalk: {}\n", no_user_directory_message);
    const std::optional<Settings> settings = path ? read_settings(*path) : std::nullopt;
    if (!path || !settings) return std::nullopt;
    return InputFile{read_tuning_file(*path), settings->project.unity_import};
}

Project make_command_line_project(const InputFile& input) {
    Project project = to_project(input.file);
    project.unity_import = input.unity_import;
    return project;
}

/// With values from the command line, the run starts as they say.
Recording make_command_line_recording(const InputFile& input, const Options& options) {
    Recording recording = to_recording(input.file);
    if (!options.file.empty() && (input.file.kind == FileKind::scene || input.file.start))
        return recording;
    recording.start = make_default_recording(make_command_line_project(input)).start;
    return recording;
}

/// What the window opens once it has started, as if it were dropped on it.
std::optional<Document> read_window_document(const Options& options, const InputFile& input) {
    if (opens_as_preview(input.file)) return to_document(input.file);
    if (options.file_type == FileType::image) return read_image_file(options.file);
    if (options.opens_over_settings()) return UnityDocument{input.unity_import, input.diagnostics};
    return std::nullopt;
}

}  // namespace

void open_window(const Options& options) {
    const Micros started = get_wall_time();
    const InputFile input = load_input_file(options);
    const TuningFile& file = input.file;
    std::optional<Document> document = read_window_document(options, input);
    const bool is_preview = opens_as_preview(file);
    const bool opens_over_settings = options.opens_over_settings();
    const bool is_for_one_run = !is_preview && !opens_over_settings && options.has_values();
    const bool uses_settings = !is_for_one_run && !options.benchmark_frames;
    std::optional<SettingsFile> settings;
    if (const auto path = uses_settings ? get_settings_path() : std::nullopt) {
        clean_user_directory();
        settings.emplace(*path);
    }

    Project project = settings ? settings->get_saved().project : Project{};
    if (is_for_one_run) {
        project = make_command_line_project(input);
        project.start_view.reset();  // It is in `initial`, for this run only.
    }
    Recording initial = is_for_one_run ? make_command_line_recording(input, options)
                                       : make_default_recording(project);
    if (is_preview && file.start) initial.start.viewport_size = file.start->viewport_size;
    // A recording's size may exclude the panel, so add width for it.
    if (file.kind == FileKind::recording && !options.hide_ui)
        initial.start.viewport_size.x =
            std::max(initial.start.viewport_size.x, Preferences{}.width);

    init_signal_handlers();
    OutputFiles outputs(options, is_preview || opens_over_settings
                                     ? to_recording(file).has_baseline()
                                     : initial.has_baseline());
    WindowOptions window_options = options;
    window_options.restores_placement = !options.has_values() || opens_over_settings;
    Application application(window_options, project, initial, settings ? &*settings : nullptr);
    application.get_app_state().messages.confirm(input.diagnostics);
    if (document) application.open(make_batch(std::move(*document)));
    // `--preset` and `--set` win over the values that an image implies.
    if (document && is_for_one_run)
        application.get_app_state().commit_edit(make_values_patch(file.values));
    LiveLog log(application.get_app_state(), outputs);

    if (options.benchmark_frames) {
        run_benchmark(application, *options.benchmark_frames, started);
    } else {
        application.run();
    }
    if (outputs.screenshot) outputs.write_screenshot(application.capture_screenshot());
    application.get_app_state().finish();
    const std::string save_error = application.save_all();
    log.finish();
    if (!save_error.empty()) throw SystemError("cannot save: " + save_error);
    if (uses_settings && !settings)
        throw SystemError(fmt::format("cannot save: {}", no_user_directory_message));
    report_gl_errors();
}

void replay(const Options& options) {
    const InputFile input = load_input_file(options);
    Recording recording = to_recording(input.file);
    if (!input.file.start)
        recording.start.view =
            fit_view_to_import(recording.start.view, make_command_line_project(input));
    init_signal_handlers();
    OutputFiles outputs(options, recording.has_baseline());
    Simulation simulation(recording, make_scene(recording.boxes));
    const bool is_interpolated = options.fps.has_value();
    const auto on_row = [&] {
        if (was_interrupted()) throw Interrupted();
        if (outputs.trace)
            outputs.trace->write(
                format_trace_row(simulation, outputs.has_baseline_columns, is_interpolated));
    };
    if (options.fps) {
        replay_frames(simulation, recording.duration, *options.fps, on_row);
    } else {
        replay_ticks(simulation, recording.duration, on_row);
    }

    if (outputs.screenshot) outputs.write_screenshot(draw_off_screen(simulation, is_interpolated));
    outputs.commit();
    fmt::print("{}", summarize(simulation.get_world()));
}

void export_values(const Options& options) {
    const std::optional<InputFile> saved = load_saved_settings(options);
    const InputFile input = load_input_file(options, saved.value_or(InputFile{}));
    std::string origin =
        saved ? "the saved settings" : "the defaults, as there are no saved settings";
    if (!options.file.empty())
        origin = input.file.is_link ? "a link" : make_excerpt(to_utf8(options.file.filename()));
    if (!options.preset.empty()) origin += ", with --preset " + make_excerpt(options.preset);
    if (!options.sets.empty()) origin += ", with --set";

    Params params = resolve_params(input.file);
    const std::optional<Viewpoint> view = get_start_view(input.file);
    if (options.export_part == ExportPart::changes) {
        require_unity_import(input.unity_import, "--only changes");
        return print_inspector_changes(list_inspector_changes(input.unity_import, params),
                                       input.unity_import, params);
    }
    if (options.unity_directory.empty() && options.file_type == FileType::unity) {
        // A value outside the parameter's range is printed as imported, instead of as the default.
        for (const ImportedField& field : input.unity_import.list_fields()) {
            if (!field.is_in_range() && field.param->get(params) == field.param->get_default())
                assign(params, {field.param, field.get_param_value()});
        }
    }
    if (options.script) {
        if (const std::string omissions = describe_omissions(*options.script, params);
            !omissions.empty())
            fmt::print(stderr, "{}\n", omissions);
        return fmt::print("{}", format_short_script(*options.script, params));
    }
    if (options.unity_directory.empty())
        return fmt::print(
            "{}", export_text(params, view.value_or(Viewpoint{}), origin, options.export_part));

    const UnityExport unity_export(options.unity_directory);
    // The export is quick, so a signal lets it finish and leaves no temporary file.
    init_signal_handlers();
    const Viewpoint default_view = unity_export.get_asset_view().value_or(
        fit_view_to_import({}, make_command_line_project(input)));
    print_message(stdout,
                  unity_export.write(params, view.value_or(default_view), get_saved_presets()));
}

void print_link(const Options& options) {
    const InputFile input =
        load_input_file(options, load_saved_settings(options).value_or(InputFile{}));
    fmt::print("{}\n", format_link(options.web_url, to_link_content(input.file)));
}

}  // namespace flingwalk
