#include "tuning/app_state.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "io/errors.h"
#include "io/view_fields.h"

namespace flingwalk {

AppState::AppState(const Project& project, const Recording& initial,
                   const std::optional<std::filesystem::path>& user_directory)
    : data_directory(user_directory),
      recordings(NamedFileStore(user_directory, "takes")),
      presets(user_directory, "presets"),
      map_images(user_directory),
      user_store_(project, initial, load_map_image(project)),
      last_result_(presets),
      scene_map_file_(project.map ? project.map->file : ""),
      viewport_size_(initial.start.viewport_size) {}

bool AppState::accepts_input() const {
    return std::visit([](const auto& activity) { return activity.accepts_input(); }, activity_);
}

bool AppState::allows_edits() const {
    return std::visit([](const auto& activity) { return activity.allows_edits; }, activity_);
}

const Simulation& AppState::get_simulation() const {
    return *std::visit(Overloaded{[&](const Live&) { return &get_active_store().simulation; },
                                  [](const auto& activity) { return &activity.get_simulation(); }},
                       activity_);
}

Simulation& AppState::get_mutable_simulation() {
    return *std::visit(Overloaded{[&](Live&) { return &get_active_store().simulation; },
                                  [](auto& activity) { return &activity.get_simulation(); }},
                       activity_);
}

SimulationOwner AppState::get_displayed_owner() const {
    if (!std::holds_alternative<Live>(activity_)) return SimulationOwner::activity;
    return preview_ ? SimulationOwner::preview : SimulationOwner::user;
}

Snapshot AppState::make_snapshot() const {
    Snapshot snapshot = get_simulation().make_snapshot(
        get_simulation().get_interpolation_override().value_or(is_interpolating));
    snapshot.view.viewport_size = viewport_size_;
    if (!accepts_input())
        snapshot.view = widen_fov_to_fit(snapshot.view, snapshot.rig.viewport_size);
    return snapshot;
}

std::optional<Snapshot> AppState::make_baseline_snapshot() const {
    return get_simulation().make_baseline_snapshot(
        get_simulation().get_interpolation_override().value_or(is_interpolating));
}

bool AppState::is_idle() const {
    const auto is_input_idle = [&] {
        return clock.is_paused || (!is_recording() && get_simulation().is_idle());
    };
    const auto is_playback_idle = [&](const Playback& playback) {
        return playback.accepts_input() ? is_input_idle()
                                        : clock.is_paused && !playback.is_seeking();
    };
    return std::visit(Overloaded{[&](const Live&) { return is_input_idle(); }, is_playback_idle,
                                 [&](const AbTestSession&) { return is_input_idle(); }},
                      activity_);
}

void AppState::advance(Micros now, std::span<const WindowEvent> events) {
    wall_time_ = now;
    restart_if_map_changed();
    if (!is_showing_imported_camera()) zoom_input_ = {};
    // A logged run must not restart.
    if (get_displayed_owner() != SimulationOwner::activity && !log_)
        get_active_store().restart_if_out_of_bounds();
    Simulation& simulation = get_mutable_simulation();
    const bool is_dragging = accepts_input() && simulation.get_world().rig.pointer.held_button;
    const Micros time = simulation.get_time() + clock.begin_frame(now, is_dragging);
    for (const WindowEvent& event : events) {
        const auto* stick = std::get_if<MoveStick>(&event.input);
        if (is_press(event.input) || is_event<KeyPress>(event) ||
            (stick && stick->value != Vec2{0}))
            messages.confirmation.clear();
        if (const auto* resize = std::get_if<Resize>(&event.input)) viewport_size_ = resize->size;
        if (!accepts_input()) continue;
        if (const auto factor =
                is_showing_imported_camera()
                    ? zoom_input_.consume(event.input, get_params().camera.zoom_step)
                    : std::nullopt) {
            edit_camera_distance(*factor);
            continue;
        }

        const Micros event_time = time - clock.get_event_age(event.wall_time);
        const bool in_slow_motion =
            clock.time_scale != 1 || simulation.get_world().rig.pointer.time_scale != 1;
        if (in_slow_motion && is_press(event.input))
            simulation.send({event_time, SlowMotion{clock.time_scale}});
        simulation.send({event_time, event.input});
    }
    run_until(time);

    // A zoom may remain from before the import, or from the start view.
    if (!is_showing_imported_camera()) return;
    if (Viewpoint view = get_viewpoint(); std::exchange(view.follow_zoom, 1) != 1)
        send(SetView{view});
}

bool AppState::is_showing_imported_camera() const {
    return is_showing_user_project() && !get_user_project().unity_import.camera.is_empty() &&
           get_user_project().params.camera.mode == CameraMode::follow;
}

void AppState::run_until(Micros time) {
    const auto log = [this](const Simulation& simulation, TickEvents tick) {
        log_tick(simulation, tick);
    };
    std::visit(Overloaded{[&](Live&) { get_mutable_simulation().advance_to(time, log); },
                          [&](Playback& playback) { play_until(playback, time); },
                          [&](AbTestSession& ab_test) { ab_test.advance_to(time, log); }},
               activity_);
    if (is_recording() && get_recorder()->is_full()) stop_recording();
}

void AppState::play_until(Playback& playback, Micros time) {
    const auto& chapters = playback.get_chapters();
    const auto chapter =
        std::ranges::upper_bound(chapters, get_simulation().get_time(), {}, &Chapter::last_time);
    const bool should_wait = waits_after_chapters && !playback.accepts_input() &&
                             !playback.is_seeking() && chapter != chapters.end() &&
                             time >= chapter->last_time;
    playback.advance_to(
        should_wait ? chapter->last_time : time,
        [this](const Simulation& simulation, TickEvents tick) { log_tick(simulation, tick); });
    if (should_wait && get_simulation().get_time() == chapter->last_time) {
        playback.wait();
        send(Cancel{});
        send(Resize{viewport_size_});
    }
    if (playback.has_ended()) is_looping ? seek(0) : stop();
}

void AppState::seek(Micros time) {
    auto* playback = std::get_if<Playback>(&activity_);
    if (playback == nullptr) return;
    playback->resume();
    // A logged run cannot go back in time, so the ProjectStore continues it from here.
    if (is_displayed_run_logged() && time < get_simulation().get_time()) transfer_activity_run();
    playback->seek(time);
}

void AppState::skip_chapters(int count) {
    const auto* playback = std::get_if<Playback>(&activity_);
    if (playback == nullptr || playback->get_chapters().empty()) return;
    const std::vector<Chapter>& chapters = playback->get_chapters();
    const auto started_count =
        std::ranges::upper_bound(chapters, playback->get_target_time(), {}, &Chapter::start) -
        chapters.begin();
    const auto target_index = std::max<std::ptrdiff_t>(started_count - 1 + count, 0);
    if (target_index >= std::ssize(chapters)) return;
    clock.is_paused = false;
    seek(chapters[target_index].start);
}

bool AppState::stop_waiting() {
    auto* playback = std::get_if<Playback>(&activity_);
    if (playback == nullptr || !playback->accepts_input()) return false;
    playback->resume();
    return true;
}

void AppState::toggle_pause() {
    if (stop_waiting()) {
        clock.is_paused = false;
        return;
    }
    // A key that is tapped during a pause applies only to Step.
    if (clock.is_paused && accepts_input()) get_mutable_simulation().drop_taps();
    clock.is_paused = !clock.is_paused;
}

void AppState::step_once() {
    clock.is_paused = true;
    run_until(get_simulation().get_world().clock.get_next_tick_time());
}

void AppState::require_restart_allowed() const {
    if (log_ && log_->lasts_until_exit)
        throw InputError("Cannot restart while --record or --trace is logging this run.");
}

void AppState::start_recording() {
    require_restart_allowed();
    stop();
    const Snapshot snapshot = make_snapshot();
    InitialState start = clamp_to_file_limits(capture_initial_state(snapshot.rig, snapshot.mover));
    start.viewport_size = viewport_size_;
    get_active_store().restart(start, get_simulation().get_world().start,
                               get_simulation().get_scene());
    log_ = RunLog{.owner = get_displayed_owner(), .recorder = Recorder(get_simulation())};
    recordings.select(get_recorder()->get_recording());
    clock.is_paused = false;
}

void AppState::log_whole_run(bool should_record, std::function<void(const Simulation&)> on_tick) {
    log_ = RunLog{
        .owner = get_displayed_owner(), .on_tick = std::move(on_tick), .lasts_until_exit = true};
    if (should_record) log_->recorder.emplace(get_simulation());
}

void AppState::log_tick(const Simulation& ticked, TickEvents tick) {
    if (!log_ || !is_displayed_run_logged()) return;
    if (log_->on_tick) log_->on_tick(ticked);
    if (!log_->recorder || log_->recorder->is_full()) return;
    log_->recorder->add(ticked.get_world().clock.get_time(), tick);
    if (log_->recorder->is_full())
        messages.warn("The recording reached its size limit and stopped. It is kept.");
}

void AppState::stop_recording() {
    if (!is_recording()) return;
    save_recordings();
    log_.reset();
}

std::string AppState::save_recordings(bool is_urgent) {
    if (log_ && is_recording() && (is_urgent || get_simulation().get_time() >= log_->next_save)) {
        log_->next_save = get_simulation().get_time() + get_simulation().get_time() / 20;
        recordings.update_recording(get_recorder()->get_recording());
    }
    try {
        recordings.write_recordings();
        return {};
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

void AppState::finish() {
    step_once();
    stop();
}

}  // namespace flingwalk
