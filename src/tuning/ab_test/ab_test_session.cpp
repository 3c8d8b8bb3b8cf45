#include "tuning/ab_test/ab_test_session.h"

#include <utility>

#include "tuning/patches/keep_patch.h"

namespace flingwalk {

TestProcedure make_test_procedure(const Project& project, const ParamInfo* search_param) {
    if (search_param != nullptr) return ValueSearch(*search_param, project.params);
    return BlindTest({copy_shared_params(project.baseline.value_or(project.params), project.params),
                      project.params});
}

AbTestSession::AbTestSession(const TestProcedure& procedure, unsigned seed, Simulation start)
    : simulation_(std::move(start)),
      procedure_(procedure),
      task_(get_sides()[0], get_sides()[1], *simulation_.get_scene()),
      random_(seed) {
    simulation_.set_baseline(std::nullopt);
    begin_round();
}

int AbTestSession::get_pick_count() const {
    return std::visit([](const auto& procedure) { return procedure.get_pick_count(); }, procedure_);
}

int AbTestSession::get_round_count() const {
    return is_search() ? ValueSearch::round_count : BlindTest::round_count;
}

std::array<Params, 2> AbTestSession::get_sides() const {
    return std::visit(
        [](const auto& procedure) -> std::array<Params, 2> { return procedure.get_sides(); },
        procedure_);
}

std::string AbTestSession::get_verdict() const {
    return std::visit([](const auto& procedure) { return procedure.get_verdict(); }, procedure_);
}

Params AbTestSession::get_result() const {
    return std::visit([](const auto& procedure) { return procedure.get_result(); }, procedure_);
}

bool AbTestSession::is_significant() const {
    return std::visit([](const auto& procedure) { return procedure.is_significant(); }, procedure_);
}

ParamList AbTestSession::get_decided_params() const {
    return std::visit([](const auto& procedure) { return procedure.get_decided_params(); },
                      procedure_);
}

TestResult AbTestSession::make_test_result() const {
    Recording recording{.params = get_result(),
                        .start = simulation_.get_world().start,
                        .boxes = simulation_.get_scene()->boxes,
                        .kept_params = get_decided_params(),
                        .has_keep_list = true};
    recording.params.camera.mode = simulation_.get_params().camera.mode;
    recording.start.viewport_size = InitialState{}.viewport_size;
    return {
        std::string(TestResultStore::name_prefix) + (is_search() ? "Find by feel" : "a blind test"),
        get_verdict(), recording};
}

TuningPatch AbTestSession::get_keep_patch(const Project& user_project,
                                          const TuningPatch& preview_edits) const {
    if (!is_over() || get_decided_params().empty()) return {};
    TuningPatch patch = make_keep_patch(add_edited_params(get_decided_params(), preview_edits),
                                        get_result(), user_project.params);
    // If the user's baseline won, it swaps with the live values, so that neither is lost.
    if (!is_search() && user_project.baseline &&
        copy_shared_params(*user_project.baseline, get_result()) == get_result())
        patch.baseline_values = diff_params(get_result(), user_project.params);
    return patch;
}

void AbTestSession::show(int side_number) {
    if (!is_over() && std::exchange(side_number_, side_number) != side_number)
        start_side(simulation_.get_params().camera.mode);
}

void AbTestSession::undo_pick() {
    if (history_.empty()) return;
    procedure_ = history_.back();
    history_.pop_back();
    begin_round();
}

void AbTestSession::record_answer(std::optional<std::size_t> side) {
    if (!can_pick()) return;
    history_.push_back(procedure_);
    std::visit([&](auto& procedure) { procedure.pick(side); }, procedure_);
    begin_round();
}

void AbTestSession::begin_round() {
    is_swapped_ = random_() % 2 == 1;
    side_number_ = 1;
    progress_ = {};
    start_side(simulation_.get_params().camera.mode);
}

void AbTestSession::start_side(CameraMode camera) {
    const Params values = is_over() ? get_result() : get_sides().at(get_shown_side_index());
    InitialState start = simulation_.get_world().start;
    start.viewport_size = simulation_.make_snapshot(true).rig.viewport_size;
    setup_ = task_.make_setup(start, camera, *simulation_.get_scene());
    simulation_.set_params(task_.get_test_params(values, camera));
    simulation_.send_now(Reset{});
    simulation_.send_now(SetView{setup_.view});
}

std::string AbTestSession::get_instructions(bool is_touch) const {
    return task_.get_instructions(progress_.at(side_number_ - 1),
                                  simulation_.get_params().camera.mode, setup_.markers, is_touch);
}

void AbTestSession::set_camera_mode(CameraMode mode) {
    if (task_.get_test_params({}, mode).camera.mode != simulation_.get_params().camera.mode)
        start_side(mode);
}

void AbTestSession::advance_to(Micros time, const Simulation::OnTick& on_tick) {
    Mover before = simulation_.get_world().mover;
    simulation_.advance_to(time, [&](const Simulation& ticked, TickEvents tick) {
        task_.update_progress(progress_.at(side_number_ - 1), before, ticked.get_world(), tick);
        before = ticked.get_world().mover;
        on_tick(ticked, tick);
    });
    // The markers must stay in view, also after the panel resizes or the phone rotates.
    if (simulation_.make_snapshot(true).rig.viewport_size != setup_.viewport_size)
        start_side(simulation_.get_params().camera.mode);
}

}  // namespace flingwalk
