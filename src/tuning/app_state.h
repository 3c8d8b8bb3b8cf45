// The application's state. It depends on no window, so all of it can be tested headless.
//
// It has the user's project, at most one preview, one activity and at most one log. Only the user's
// project is saved. app_state.cpp has time and logging, app_state_edits.cpp the commands that
// change values, and app_state_activities.cpp those that start and end a preview or an activity.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <variant>

#include "io/documents/map_image_store.h"
#include "tuning/ab_test/ab_test_session.h"
#include "tuning/messages.h"
#include "tuning/project_store.h"
#include "tuning/recording/playback.h"
#include "tuning/recording/recording_library.h"
#include "tuning/run_log.h"
#include "tuning/simulation/frame_clock.h"
#include "tuning/zoom_input.h"

namespace flingwalk {

/// The user controls the simulation of the active ProjectStore.
struct Live {
    static constexpr bool allows_edits = true;
    [[nodiscard]] static bool accepts_input() { return true; }
};

/// A link, an opened recording or the tour, with the edits that are made in it.
struct Preview {
    Recording recording;  ///< As it was opened.
    ProjectStore store;
    bool is_from_link = false;
    std::string verdict;  ///< If it is a test result.
    /// The tour, or a link's A/B test. The user cannot keep its edits.
    bool ends_with_activity = false;
};

using Activity = std::variant<Live, Playback, AbTestSession>;

class AppState {
public:
    /// The user's simulation has the start and the boxes of `initial`. Recordings, test results and
    /// map images are stored in `user_directory`.
    AppState(const Project& project, const Recording& initial,
             const std::optional<std::filesystem::path>& user_directory);
    AppState(const AppState&) = delete;
    AppState& operator=(const AppState&) = delete;

    const std::optional<std::filesystem::path> data_directory;
    Messages messages;
    FrameClock clock;
    RecordingLibrary recordings;
    const NamedFileStore presets;
    MapImageStore map_images;
    bool is_interpolating = true;  ///< If false, the last tick is drawn as it is.
    bool is_looping = false;
    bool waits_after_chapters = false;  ///< See `Playback::wait`.

    // A reference or a pointer is valid until the next command.
    [[nodiscard]] const Activity& get_activity() const { return activity_; }
    /// Whether the pointer and the keys move the camera and the character.
    [[nodiscard]] bool accepts_input() const;
    [[nodiscard]] bool allows_edits() const;
    [[nodiscard]] const Project& get_user_project() const { return user_store_.get_project(); }
    /// The Project that edits modify.
    [[nodiscard]] const Project& get_active_project() const {
        return get_active_store().get_project();
    }
    /// Null unless there is one that the user can keep or close.
    [[nodiscard]] const Preview* get_preview() const {
        return preview_ && !preview_->ends_with_activity ? &*preview_ : nullptr;
    }
    /// False during a preview, a playback or a test.
    [[nodiscard]] bool is_showing_user_project() const {
        return get_displayed_owner() == SimulationOwner::user;
    }
    [[nodiscard]] bool is_showing_link() const { return preview_ && preview_->is_from_link; }
    /// Whether closing the preview would discard edits.
    [[nodiscard]] bool has_edits_to_lose() const {
        return get_preview() != nullptr && get_preview()->store.undo_stack.can_undo();
    }

    // The values on the sliders. They stay the same while the baseline is previewed.
    [[nodiscard]] Params get_params() const;
    [[nodiscard]] std::optional<Params> get_baseline() const;
    /// What a label resets `info` to: its imported value, or else its default.
    [[nodiscard]] double get_reset_value(const ParamInfo& info) const {
        return get_user_project().unity_import.find_value(info).value_or(info.get_default());
    }

    // What is on screen.
    [[nodiscard]] const Simulation& get_simulation() const;
    [[nodiscard]] Vec2 get_viewport_size() const { return viewport_size_; }
    [[nodiscard]] Snapshot make_snapshot() const;
    [[nodiscard]] std::optional<Snapshot> make_baseline_snapshot() const;
    [[nodiscard]] Viewpoint get_viewpoint() const { return get_simulation().get_viewpoint(); }
    [[nodiscard]] bool is_idle() const;

    // Time. `now` is wall time.
    void advance(Micros now, std::span<const WindowEvent> events);
    /// Seeks by `count` chapters, which may be negative, and resumes playback.
    void skip_chapters(int count);
    void toggle_pause();
    void step_once();
    /// Does nothing unless a recording is playing.
    void seek(Micros time);

    /// Applies `patch` as one undo step.
    void commit_edit(const TuningPatch& patch);
    /// All edits until `end_edit`, such as those of one drag, are one undo step.
    void apply_edit(const TuningPatch& patch);
    void apply_edit(Assignment value) { apply_edit(make_values_patch({value})); }
    void end_edit() { get_active_store().undo_stack.end_step(); }
    /// A run of wheel notches is one undo step, as a drag is.
    [[nodiscard]] bool is_editing_by_zoom() const { return wall_time_ < zoom_edit_end_time_; }
    /// Copies the baseline's values into the live ones, as one undo step.
    void revert_to_baseline();
    [[nodiscard]] bool can_undo() const {
        return allows_edits() && get_active_store().undo_stack.can_undo();
    }
    [[nodiscard]] bool can_redo() const {
        return allows_edits() && get_active_store().undo_stack.can_redo();
    }
    void undo() { step_undo_history(&UndoStack::undo, "Undo changed"); }
    void redo() { step_undo_history(&UndoStack::redo, "Redo changed"); }
    /// Applies what another window has changed. It is not an undo step here.
    void sync_from_other_window(const TuningPatch& patch);

    void report_unreadable_map(std::string_view error);

    /// After an apply. It is not an undo step, since Undo does not restore the files.
    void refresh_unity_import(const UnityImport& unity_import);

    /// Toggles between running under the live values and under the baseline's. It modifies no
    /// value, and an edit ends it. In an A/B test it shows the other side.
    void toggle_baseline_preview();
    [[nodiscard]] bool is_showing_baseline() const;

    /// Sends input that moves the view or the character. It changes no value.
    void send(const Input& input) { get_mutable_simulation().send_now(input); }
    void tap(Action action) { get_mutable_simulation().tap(action); }

    /// The patch that `keep_values` would apply from the current link, recording or result.
    [[nodiscard]] TuningPatch get_keep_patch() const;
    /// Returns to the user's project, applies `patch` as one undo step, and reports the changes.
    void apply_to_user_project(const TuningPatch& patch);
    void keep_values();
    /// Like `apply_to_user_project`, but it ends no preview or activity, and leaves a map's view
    /// alone.
    void load_preset(const TuningPatch& patch);
    /// Applies `patch`, and restarts the user's simulation. With no `boxes`, it keeps the current
    /// ones. Throws `InputError` while the whole run is logged.
    void load_scene(const TuningPatch& patch, InitialState start,
                    const std::optional<std::vector<Box>>& boxes);

    /// Previews a link or a recording, and ends any other preview or activity.
    void begin_preview(const LinkContent& opened, bool is_link);
    /// A demo, such as the tour, replaces the preview. Any other recording plays in it.
    void play(Recording recording);
    /// Ends a recording, and any activity.
    void stop();
    /// Ends any activity and any preview.
    void return_to_user_project();

    // A/B tests. While none is running, `show_side` and `submit_answer` do nothing.
    enum class TestAnswer { pick, tie, undo };
    void start_blind_test(unsigned seed = std::random_device{}());
    void start_search(const ParamInfo& search_param, unsigned seed = std::random_device{}());
    void show_side(int number);
    /// Throws `SystemError` if the result cannot be saved.
    void submit_answer(TestAnswer answer);
    [[nodiscard]] const TargetMarkers* get_target_markers() const;
    [[nodiscard]] bool has_picks_to_lose() const;
    [[nodiscard]] bool is_showing_result() const;
    /// Returns whether another window has saved a result.
    bool reload_last_result() { return last_result_.reload(); }
    [[nodiscard]] const std::optional<TestResult>& get_last_result() const {
        return last_result_.get();
    }

    /// Starts a recording from the current state. Throws `InputError` while the whole run is
    /// logged.
    void start_recording();
    [[nodiscard]] bool is_recording() const { return log_ && !log_->lasts_until_exit; }
    /// Saves the recording so far, in case of a crash or a reload. A long recording is slow to
    /// write, so it is saved less often unless `is_urgent`. Returns the error, or empty.
    std::string save_recordings(bool is_urgent = true);
    /// For `--record` and `--trace`: logs the current simulation until the program exits. Call
    /// before its first tick.
    void log_whole_run(bool should_record, std::function<void(const Simulation&)> on_tick);
    [[nodiscard]] const Recorder* get_recorder() const {
        return log_ && log_->recorder ? &*log_->recorder : nullptr;
    }
    /// Before quitting: processes the pending events, and ends a recording.
    void finish();

private:
    [[nodiscard]] const ProjectStore& get_active_store() const {
        return preview_ ? preview_->store : user_store_;
    }
    [[nodiscard]] ProjectStore& get_active_store() {
        return preview_ ? preview_->store : user_store_;
    }
    [[nodiscard]] Simulation& get_mutable_simulation();
    [[nodiscard]] SimulationOwner get_displayed_owner() const;
    [[nodiscard]] bool is_displayed_run_logged() const {
        return log_ && log_->owner == get_displayed_owner();
    }

    /// Then the view must not zoom, since the game's camera would not.
    [[nodiscard]] bool is_showing_imported_camera() const;
    /// Divides the imported camera's distance field by `factor`, if it has one.
    void edit_camera_distance(double factor);

    void run_until(Micros time);
    void play_until(Playback& playback, Micros time);
    /// Returns whether a playback was waiting at the end of a chapter.
    bool stop_waiting();
    void log_tick(const Simulation& ticked, TickEvents tick);
    void stop_recording();
    void require_restart_allowed() const;

    void commit_and_report(const TuningPatch& patch);
    void step_undo_history(TuningPatch (UndoStack::*step)(const Project&), std::string_view verb);
    /// Reports the changes, if any. With `is_undo`, `after` decides which values count as tuned.
    void report_changes(std::string_view verb, const Project& before, const Project& after,
                        bool is_undo = false);
    /// Null if `project` has no map. If its image cannot be loaded, it also warns.
    [[nodiscard]] std::shared_ptr<const MapImage> load_map_image(const Project& project);
    /// Restarts the user's simulation if the project's map is not the one in its scene.
    void restart_if_map_changed();
    void restart_user_simulation(InitialState start, std::vector<Box> boxes);

    /// `preview_` must be empty.
    Preview& create_preview(const Recording& recording);
    Playback& start_playback(Recording recording);
    void start_ab_test(const ParamInfo* search_param, unsigned seed);
    /// Call before another simulation is shown, and after one was closed.
    void on_simulation_changed();
    /// If the displayed run is logged, the store of `owner` continues it.
    void transfer_run_to(SimulationOwner owner);
    /// A store continues the activity's run, if that is logged or is the preview's own playback.
    void transfer_activity_run();
    void close_activity();

    ProjectStore user_store_;
    std::optional<Preview> preview_;
    Activity activity_;
    std::optional<RunLog> log_;
    TestResultStore last_result_;
    std::string scene_map_file_;  ///< Of the map in the user's scene, or empty.
    Vec2 viewport_size_;          ///< Points. A recording may have another size.
    ZoomInput zoom_input_;
    Micros wall_time_ = 0;  ///< Of the last `advance`.
    Micros zoom_edit_end_time_ = 0;
};

}  // namespace flingwalk
