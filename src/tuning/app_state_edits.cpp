// The commands of AppState that change values.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/param_text.h"
#include "io/text.h"
#include "tuning/app_state.h"
#include "tuning/map_start.h"
#include "tuning/patches/change_summary.h"
#include "tuning/patches/keep_patch.h"
#include "tuning/patches/map_patch.h"
#include "tuning/patches/unity_merge.h"

namespace flingwalk {
namespace {

TuningPatch remove_baseline(TuningPatch patch) {
    patch.baseline.reset();
    patch.baseline_values.clear();
    return patch;
}

}  // namespace

Params AppState::get_params() const {
    return std::visit(
        Overloaded{
            [&](const Live&) { return get_active_project().params; },
            [](const Playback& playback) { return playback.get_project().params; },
            [](const AbTestSession& ab_test) { return ab_test.get_simulation().get_params(); }},
        activity_);
}

std::optional<Params> AppState::get_baseline() const {
    return std::visit(
        Overloaded{[&](const Live&) { return get_active_project().baseline; },
                   [](const Playback& playback) { return playback.get_project().baseline; },
                   [](const AbTestSession&) { return std::optional<Params>(); }},
        activity_);
}

bool AppState::is_showing_baseline() const {
    return std::visit(
        Overloaded{[&](const Live&) { return get_active_store().is_showing_baseline(); },
                   [](const Playback& playback) { return playback.is_showing_baseline(); },
                   [](const AbTestSession&) { return false; }},
        activity_);
}

void AppState::toggle_baseline_preview() {
    messages.clear_feedback();
    const bool should_show = !is_showing_baseline();
    std::visit(
        Overloaded{[&](Live&) { get_active_store().show_baseline(should_show); },
                   [&](Playback& playback) { playback.show_baseline(should_show); },
                   [](AbTestSession& ab_test) { ab_test.show(3 - ab_test.get_side_number()); }},
        activity_);
}

void AppState::commit_edit(const TuningPatch& patch) {
    end_edit();
    apply_edit(patch);
    end_edit();
}

void AppState::apply_edit(const TuningPatch& patch) {
    messages.clear_feedback();
    const Project before = get_active_project();
    const TuningPatch fitted = fit_patch_to_map(patch, before, viewport_size_);
    const auto during_playback = [&](Playback& playback) {
        // If the displayed baseline is the recording's, the user's stays as it is.
        const bool keeps_user_baseline = playback.get_recording().has_baseline() && !preview_;
        get_active_store().apply_edit(keeps_user_baseline ? remove_baseline(fitted) : fitted);
        playback.apply_edit(fitted, get_active_project());
    };
    const auto during_ab_test = [&](AbTestSession& ab_test) {
        ab_test.set_camera_mode(apply_assignments(get_params(), patch.values).camera.mode);
    };
    std::visit(Overloaded{[&](Live&) { get_active_store().apply_edit(fitted); }, during_playback,
                          during_ab_test},
               activity_);

    // Setting one zoom limit can move the other, and a map's width its depth.
    for (const Assignment change : diff_params(before.params, get_active_project().params)) {
        if (!assigns_param(patch.values, *change.param))
            return report_changes("Changed", before, get_active_project());
    }
}

void AppState::edit_camera_distance(double factor) {
    constexpr Micros max_notch_interval = 500'000;
    const ParamInfo& info = get_param("shoulder.camera_distance");
    if (factor == 1 || !get_user_project().unity_import.find_value(info) ||
        !info.is_used(get_params()))
        return;
    if (!is_editing_by_zoom()) end_edit();
    zoom_edit_end_time_ = wall_time_ + max_notch_interval;
    apply_edit(
        {&info, std::clamp(round_to_digits(info.get(get_params()) / factor), info.min, info.max)});
}

void AppState::refresh_unity_import(const UnityImport& unity_import) {
    user_store_.undo_stack.end_step();
    user_store_.update_project(make_refresh_patch(get_user_project(), unity_import));
}

void AppState::commit_and_report(const TuningPatch& patch) {
    const Project before = get_active_project();
    commit_edit(patch);
    messages.confirm("Your values are not changed.");
    report_changes("Changed", before, get_active_project());
    // Switching the camera is not an undo step.
    const Assignment camera = make_camera_assignment(get_active_project().params.camera.mode);
    messages.shows_undo_button =
        apply_patch(before, make_values_patch({camera})) != get_active_project();
}

void AppState::report_changes(std::string_view verb, const Project& before, const Project& after,
                              bool is_undo) {
    std::vector<std::string> changes = list_changes(before, after, is_undo ? after : before);
    if (changes.empty()) return;
    messages.confirm(std::string(verb) + ' ' + format_list(changes, max_listed_changes) + '.');
    messages.has_unlisted_changes = changes.size() > max_listed_changes;
    messages.changes = std::move(changes);
}

void AppState::revert_to_baseline() {
    if (const std::optional<Params> baseline = get_baseline())
        commit_and_report(make_values_patch(diff_params(get_params(), *baseline)));
}

void AppState::load_preset(const TuningPatch& patch) {
    commit_and_report(preserve_map_view(patch, get_active_project()));
}

void AppState::apply_to_user_project(const TuningPatch& patch) {
    return_to_user_project();
    commit_and_report(patch);
}

void AppState::sync_from_other_window(const TuningPatch& patch) {
    const Project before = get_user_project();
    user_store_.undo_stack.end_step();
    user_store_.update_project(patch);
    report_changes("Another window changed", before, get_user_project());
    restart_if_map_changed();
}

void AppState::step_undo_history(TuningPatch (UndoStack::*step)(const Project&),
                                 std::string_view verb) {
    if (!allows_edits()) return;
    messages.clear_feedback();
    const Project before = get_active_project();
    const TuningPatch patch = (get_active_store().undo_stack.*step)(before);
    get_active_store().update_project(patch);
    report_changes(verb, before, get_active_project(), step == &UndoStack::undo);
    if (auto* playback = std::get_if<Playback>(&activity_))
        playback->apply_undo(preview_ ? patch : remove_baseline(patch), get_active_project());
    restart_if_map_changed();
}

TuningPatch AppState::get_keep_patch() const {
    const Project& user_project = get_user_project();
    const Project displayed{get_params(), get_baseline()};
    const Preview* preview = get_preview();
    TuningPatch edits = preview != nullptr ? preview->store.undo_stack.get_edits() : TuningPatch{};
    const auto for_live = [&](const Live&) {
        return preview != nullptr
                   ? make_keep_patch(preview->recording, edits, displayed, user_project.params)
                   : TuningPatch{};
    };
    const auto for_playback = [&](const Playback& playback) {
        if (preview_ && preview_->ends_with_activity) return TuningPatch{};
        edits.values = playback.get_overridden_values();
        return make_keep_patch(playback.get_recording(), edits, displayed, user_project.params);
    };
    const auto for_ab_test = [&](const AbTestSession& ab_test) {
        return ab_test.get_keep_patch(user_project, edits);
    };
    const TuningPatch patch =
        std::visit(Overloaded{for_live, for_playback, for_ab_test}, activity_);
    return is_full_preset(patch) ? preserve_map_view(patch, user_project) : patch;
}

void AppState::keep_values() {
    const TuningPatch patch = get_keep_patch();
    if (patch.is_empty()) return;
    const bool is_result = is_showing_result();
    apply_to_user_project(patch);
    messages.shows_copy_result_button = is_result;
}

void AppState::load_scene(const TuningPatch& patch, InitialState start,
                          const std::optional<std::vector<Box>>& boxes) {
    require_restart_allowed();
    stop();
    apply_to_user_project(patch);
    restart_user_simulation(start, boxes.value_or(user_store_.simulation.get_scene()->boxes));
}

void AppState::restart_if_map_changed() {
    const Project& project = get_user_project();
    const std::string_view file = project.map ? std::string_view(project.map->file) : "";
    // A logged run must not restart.
    if (log_ || file == scene_map_file_) return;
    Recording initial = make_default_recording(project);
    restart_user_simulation(initial.start, std::move(initial.boxes));
}

void AppState::restart_user_simulation(InitialState start, std::vector<Box> boxes) {
    const Project& project = get_user_project();
    scene_map_file_ = project.map ? project.map->file : "";
    start.viewport_size = viewport_size_;
    user_store_.restart(start, start, make_scene(std::move(boxes), load_map_image(project)));
}

std::shared_ptr<const MapImage> AppState::load_map_image(const Project& project) {
    if (!project.map) return nullptr;
    try {
        return map_images.load(project.map->file);
    } catch (const InputError& error) {
        report_unreadable_map(error.what());
        return nullptr;
    }
}

void AppState::report_unreadable_map(std::string_view error) {
    messages.warn(
        fmt::format("The saved copy of the map image cannot be loaded, so open it again. Your "
                    "values are kept.\n{}",
                    error));
}

}  // namespace flingwalk
