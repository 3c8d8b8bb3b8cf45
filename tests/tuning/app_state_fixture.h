// Drives an `AppState` frame by frame.
#pragma once

#include <vector>

#include <gmock/gmock.h>

#include "io/format/file_writer.h"
#include "io/storage/output_file.h"
#include "scenario.h"
#include "temp_directory.h"
#include "tuning/app_state.h"
#include "tuning/document_import.h"

namespace flingwalk {

/// A patch of every value except the camera mode, like a saved preset.
inline TuningPatch make_full_patch(const Params& values) {
    TuningPatch edit;
    for (const ParamInfo& info : get_param_table()) {
        if (info.key != "camera.mode") edit.values.push_back({&info, info.get(values)});
    }
    return edit;
}

struct AppStateTest : testing::Test {
    /// Runs frames of `frame_s`. Each event of `input` arrives at its wall-clock time.
    void run_for(double duration_s, const Scenario& input = {}, double frame_s = 1.0 / 60) {
        const Micros begin = now;
        auto next = input.events.begin();
        while (now < begin + to_micros(duration_s)) {
            now += to_micros(frame_s);
            std::vector<WindowEvent> events;
            for (; next != input.events.end() && begin + next->time <= now; ++next)
                events.push_back({begin + next->time, next->input});
            app_state.advance(now, events);
        }
    }

    void seek(double time_s) {
        for (app_state.seek(to_micros(time_s));
             get_playback(app_state) != nullptr && get_playback(app_state)->is_seeking();)
            app_state.advance(now, {});
    }

    /// Flings, walks and jumps on both sides of an A/B round, and ends on side 1.
    void try_both_sides() {
        for (const int number : {2, 1}) {
            app_state.show_side(number);
            run_for(0.25,
                    Scenario()
                        .fling(0, {300, 300}, {200, 0})
                        .press_key(Action::jump, 0, 0.1)
                        .press_key(Action::left, 0, 0.1),
                    0.25);
        }
    }

    /// Opens `text` as a file that is dropped on the window.
    void open_file(std::string_view text) {
        open_document(app_state, parse_tuning_file(text, "file"));
    }

    /// Opens `texts` as files that are dropped together, named 1.toml, 2.toml and so on.
    void drop_files(const std::vector<std::string>& texts) {
        std::vector<std::filesystem::path> files;
        for (const std::string& text : texts)
            write_file(files.emplace_back(data_directory.path /
                                          (std::to_string(files.size() + 1) + ".toml")),
                       text);
        open_batch(app_state, read_files(files));
    }

    /// Opens a link to the file `text`.
    void open_link(std::string_view text) {
        open_document(app_state, parse_link(format_link(
                                     "", to_link_content(parse_tuning_file(text, "file")))));
    }

    void set_rate(double value) {
        app_state.apply_edit({&get_param("pan.deceleration_rate"), value});
        app_state.end_edit();
    }

    [[nodiscard]] double get_rate() const { return app_state.get_params().pan.deceleration_rate; }

    /// The last recording, after a round trip through its file format.
    [[nodiscard]] Scenario reload_recording() {
        return {to_recording(
            parse_tuning_file(format_recording(*app_state.recordings.get_selected()), "take"))};
    }

    TempDirectory data_directory;
    NamedFileStore recordings{data_directory.path, "takes"};
    AppState app_state{Project{}, Recording{}, data_directory.path};
    Micros now = 0;
    Scenario fling = Scenario().fling(0.1, {400, 400}, {1000, 0});
};

}  // namespace flingwalk
