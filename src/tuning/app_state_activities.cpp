// The commands of AppState that start and end a preview or an activity.
#include <utility>

#include "tuning/app_state.h"

namespace flingwalk {

void AppState::on_simulation_changed() {
    end_edit();
    get_active_store().show_baseline(false);
    clock.is_paused = false;
    messages.clear_feedback();
    send(Cancel{});
    send(Resize{viewport_size_});
}

Preview& AppState::create_preview(const Recording& recording) {
    const Project project{recording.params, recording.baseline, get_user_project().start_view};
    // A recording that is opened plays over the user's map, and the preview continues there.
    const bool shows_map = !recording.is_empty() && !recording.is_demo();
    return preview_.emplace(Preview{
        recording,
        {project, recording, shows_map ? user_store_.simulation.get_scene()->map_image : nullptr}});
}

Playback& AppState::start_playback(Recording recording) {
    auto map_image = recording.is_demo() ? nullptr : user_store_.simulation.get_scene()->map_image;
    return activity_.emplace<Playback>(std::move(recording), get_active_project(),
                                       std::move(map_image));
}

void AppState::begin_preview(const LinkContent& opened, bool is_link) {
    stop();
    return_to_user_project();
    on_simulation_changed();
    Recording recording = opened.recording;
    if (opened.kind != FileKind::recording) recording.start.viewport_size = viewport_size_;
    Preview& preview = create_preview(recording);
    preview.is_from_link = is_link;
    preview.verdict = opened.verdict;
    if (opened.kind == FileKind::blind_test || opened.kind == FileKind::value_search) {
        preview.ends_with_activity = true;
        activity_.emplace<AbTestSession>(
            make_test_procedure(get_active_project(), opened.search_param), std::random_device{}(),
            preview.store.simulation);
    } else if (opened.kind == FileKind::recording) {
        recordings.select(recording);
        start_playback(std::move(recording)).hands_over_to_preview = true;
    }
}

void AppState::play(Recording recording) {
    stop();
    if (recording.is_demo()) return_to_user_project();
    on_simulation_changed();
    if (recording.is_demo()) create_preview(recording).ends_with_activity = true;
    start_playback(std::move(recording));
}

void AppState::start_blind_test(unsigned seed) {
    const Project& project = get_preview() != nullptr ? get_active_project() : get_user_project();
    const Params baseline =
        copy_shared_params(project.baseline.value_or(project.params), project.params);
    if (get_effective_differences(project.params, baseline).empty())
        return messages.show_error(
            "A blind test needs values that differ from the baseline. Press Compare, and change a "
            "value.");
    start_ab_test(nullptr, seed);
}

void AppState::start_search(const ParamInfo& search_param, unsigned seed) {
    start_ab_test(&search_param, seed);
}

void AppState::start_ab_test(const ParamInfo* search_param, unsigned seed) {
    stop();
    on_simulation_changed();
    const bool was_logged = is_displayed_run_logged();
    activity_.emplace<AbTestSession>(make_test_procedure(get_active_project(), search_param), seed,
                                     get_active_store().simulation);
    if (log_ && was_logged) log_->owner = SimulationOwner::activity;
}

void AppState::show_side(int number) {
    if (auto* ab_test = std::get_if<AbTestSession>(&activity_)) ab_test->show(number);
}

void AppState::submit_answer(TestAnswer answer) {
    auto* ab_test = std::get_if<AbTestSession>(&activity_);
    if (ab_test == nullptr) return;
    const bool was_over = ab_test->is_over();
    switch (answer) {
        case TestAnswer::pick: ab_test->pick(); break;
        case TestAnswer::tie: ab_test->declare_tie(); break;
        case TestAnswer::undo: ab_test->undo_pick(); break;
    }
    if (ab_test->is_over() == was_over) return;
    was_over ? last_result_.restore_previous() : last_result_.add(ab_test->make_test_result());
}

const TargetMarkers* AppState::get_target_markers() const {
    const auto* ab_test = std::get_if<AbTestSession>(&activity_);
    return ab_test != nullptr ? &ab_test->get_target_markers() : nullptr;
}

bool AppState::has_picks_to_lose() const {
    const auto* ab_test = std::get_if<AbTestSession>(&activity_);
    return ab_test != nullptr && ab_test->get_pick_count() > 0 && !ab_test->is_over();
}

bool AppState::is_showing_result() const {
    const auto* ab_test = std::get_if<AbTestSession>(&activity_);
    return ab_test != nullptr && ab_test->is_over();
}

void AppState::transfer_run_to(SimulationOwner owner) {
    if (!log_ || !is_displayed_run_logged()) return;
    (owner == SimulationOwner::user ? user_store_ : get_active_store())
        .continue_from(get_simulation());
    log_->owner = owner;
}

void AppState::transfer_activity_run() {
    auto* playback = std::get_if<Playback>(&activity_);
    if (preview_ && playback != nullptr && std::exchange(playback->hands_over_to_preview, false)) {
        TuningPatch patch = make_baseline_patch(playback->get_project().baseline);
        patch.values = diff_params(get_active_project().params, playback->get_project().params);
        preview_->store.update_project(patch);
        preview_->store.continue_from(playback->get_simulation());
    }
    transfer_run_to(get_preview() != nullptr ? SimulationOwner::preview : SimulationOwner::user);
}

void AppState::close_activity() {
    if (get_displayed_owner() != SimulationOwner::activity) return;
    stop_waiting();
    transfer_activity_run();
    activity_ = Live{};
    if (preview_ && preview_->ends_with_activity) preview_.reset();
    on_simulation_changed();
}

void AppState::stop() {
    stop_recording();
    close_activity();
}

void AppState::return_to_user_project() {
    close_activity();
    if (!preview_) return;
    stop_recording();
    transfer_run_to(SimulationOwner::user);
    preview_.reset();
    on_simulation_changed();
}

}  // namespace flingwalk
