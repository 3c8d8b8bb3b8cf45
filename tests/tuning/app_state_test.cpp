#include <gmock/gmock.h>

#include "io/errors.h"
#include "io/format/file_writer.h"
#include "motion/turn.h"
#include "scenario.h"
#include "tuning/app_state.h"
#include "tuning/app_state_fixture.h"
#include "tuning/metrics/equivalents.h"
#include "tuning/simulation/trace.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;

TEST_F(AppStateTest, SlowMotionPreservesFlingSpeed) {
    std::vector<double> speeds;
    for (const double speed : {1.0, 0.1, 1.0}) {
        app_state.clock.time_scale = speed;
        run_for(0.5, fling);
        speeds.push_back(app_state.make_snapshot().rig.pan.last_fling.screen_speed);
    }
    EXPECT_THAT(speeds, testing::Each(testing::DoubleNear(1000, 1)));
}

TEST_F(AppStateTest, ClampsLongFrameTime) {
    run_for(10, {}, 10);
    EXPECT_EQ(app_state.get_simulation().get_time(), 250'000);
}

TEST_F(AppStateTest, BaselineReplaysGestureWithItsParams) {
    app_state.commit_edit(make_baseline_patch(app_state.get_params()));
    set_rate(0.01);
    for (int round = 0; round < 2; ++round) {
        run_for(4, fling);
        const CameraRig baseline = app_state.make_baseline_snapshot().value_or(Snapshot{}).rig;
        const CameraRig live = app_state.make_snapshot().rig;
        EXPECT_NEAR(glm::distance(baseline.map.focus, baseline.pan.last_fling.origin) /
                        glm::distance(live.map.focus, baseline.pan.last_fling.origin),
                    2, 1e-6);
    }
}

TEST_F(AppStateTest, BaselinePreviewModifiesNoValue) {
    app_state.commit_edit(make_baseline_patch(app_state.get_params()));
    open_file("decelerationRate = 0.01\nfov = 70");
    const Project project = app_state.get_user_project();
    app_state.toggle_baseline_preview();
    run_for(0.1);
    EXPECT_EQ(app_state.make_snapshot().params, Params{});
    EXPECT_EQ(app_state.get_simulation().get_baseline(),
              Params{.pan = {.deceleration_rate = 0.01}});
    EXPECT_EQ(app_state.get_params(), project.params);
    EXPECT_EQ(app_state.get_user_project(), project);
    app_state.toggle_baseline_preview();
    EXPECT_EQ(app_state.get_simulation().get_params(), project.params);
}

TEST_F(AppStateTest, EditEndsBaselinePreview) {
    app_state.commit_edit(make_baseline_patch(Params{.move = {.walk_speed = 4}}));
    app_state.toggle_baseline_preview();
    set_rate(0.3);
    EXPECT_FALSE(app_state.is_showing_baseline());
    EXPECT_EQ(app_state.get_simulation().get_params(), Params{.pan = {.deceleration_rate = 0.3}});
}

TEST_F(AppStateTest, RevertToBaselineIsOneUndoStep) {
    app_state.commit_edit(make_baseline_patch(app_state.get_params()));
    open_file("decelerationRate = 0.01\nfov = 70");
    const Project project = app_state.get_user_project();
    app_state.revert_to_baseline();
    EXPECT_EQ(app_state.get_user_project(), (Project{{}, Params{}}));
    app_state.undo();
    EXPECT_EQ(app_state.get_user_project(), project);
}

TEST_F(AppStateTest, GhostStartsFromLiveCharacter) {
    app_state.commit_edit(make_baseline_patch(Params{.move = {.scripted_speed = 1}}));
    for (int round = 0; round < 2; ++round) {
        run_for(3, Scenario().press_key(Action::forward, 0.1, 1.1));
        const Snapshot baseline = app_state.make_baseline_snapshot().value_or(Snapshot{});
        EXPECT_NEAR(baseline.visual.position.z - app_state.make_snapshot().visual.position.z, 1.12,
                    0.02);
    }
}

TEST_F(AppStateTest, KeepAppliesRecordingValues) {
    fling.set_param(0, "pan.deceleration_rate", 0.3).duration = 1'000'000;
    fling.kept_params = {&get_param("pan.deceleration_rate")};
    app_state.play(fling);
    run_for(0.1);
    app_state.keep_values();
    EXPECT_EQ(get_playback(app_state), nullptr);
    EXPECT_EQ(get_rate(), 0.3);
}

TEST_F(AppStateTest, TourPreservesSelectedRecording) {
    app_state.start_recording();
    run_for(0.5, fling);
    app_state.stop();
    const std::string recorded = format_recording(*app_state.recordings.get_selected());
    app_state.play(load_builtin_tour());
    app_state.stop();
    EXPECT_EQ(format_recording(*app_state.recordings.get_selected()), recorded);
    EXPECT_THAT(recorded, HasSubstr("\"down\""));
}

TEST_F(AppStateTest, LandingMarkerPredictsGlideEnd) {
    run_for(0.5, fling);
    const Vec2 predicted = predict_landing_position(app_state.make_snapshot()).value_or(Vec2{0});
    run_for(4);
    EXPECT_LT(glm::distance(app_state.make_snapshot().rig.map.focus, predicted), 1e-6);
}

TEST_F(AppStateTest, LandingMarkerFollowsParamChange) {
    run_for(4.5, fling);
    set_rate(0);
    EXPECT_EQ(predict_landing_position(app_state.make_snapshot()),
              app_state.make_snapshot().rig.pan.last_fling.origin);
}

TEST_F(AppStateTest, LandingMarkerClearsWhenStale) {
    run_for(4.5, fling);
    EXPECT_FALSE(predict_landing_position(app_state.make_snapshot()));
    set_rate(0.01);
    run_for(2, Scenario().press_key(Action::focus, 0.1, 0.2));
    EXPECT_FALSE(predict_landing_position(app_state.make_snapshot()));
}

TEST_F(AppStateTest, LastTurnReplayMatchesSimulation) {
    run_for(0.1, Scenario().press_key(Action::left, 0.01));
    EXPECT_NEAR(app_state.get_simulation().get_last_turn().replay(0.12, 1).facing_deg.at(11) + 360,
                app_state.get_simulation().get_world().mover.facing_deg, 1e-9);
    EXPECT_NEAR(app_state.get_simulation().get_last_turn().replay(0, 1).facing_deg.at(2), -90,
                0.01);
}

TEST_F(AppStateTest, SliderDragIsOneUndoStep) {
    for (const double value : {0.2, 0.3, 0.4})
        app_state.apply_edit({&get_param("pan.deceleration_rate"), value});
    app_state.undo();
    EXPECT_EQ(app_state.get_params(), Params{});
    app_state.redo();
    EXPECT_EQ(get_rate(), 0.4);
}

TEST_F(AppStateTest, PresetIsOneUndoStep) {
    set_rate(0.4);
    const Params before = app_state.get_params();
    app_state.commit_edit(make_full_patch(apply_assignments({}, load_builtin_preset("snappy"))));
    app_state.undo();
    EXPECT_EQ(app_state.get_params(), before);
}

TEST_F(AppStateTest, PlaybackUsesCopyOfParams) {
    set_rate(0.7);
    app_state.play(fling);
    EXPECT_EQ(get_rate(), 0.1);
    app_state.stop();
    EXPECT_EQ(get_rate(), 0.7);
}

TEST_F(AppStateTest, LoopPreservesEdits) {
    fling.duration = 500'000;
    app_state.is_looping = true;
    app_state.play(fling);
    set_rate(0.2);
    run_for(1.2);
    EXPECT_NE(get_playback(app_state), nullptr);
    EXPECT_EQ(get_rate(), 0.2);
}

TEST_F(AppStateTest, OpeningScenePreservesParams) {
    set_rate(0.7);
    open_file("boxes = [{ center = [0, 0, 5] }]");
    EXPECT_EQ(app_state.get_simulation().get_scene()->boxes.size(), 1U);
    EXPECT_EQ(get_rate(), 0.7);
}

TEST_F(AppStateTest, OpeningPresetAppliesIt) {
    open_file("decelerationRate = 0.3");
    EXPECT_EQ(get_rate(), 0.3);
}

TEST_F(AppStateTest, OpeningRecordingPlaysIt) {
    open_file("events = [[0, 'cancel']]");
    EXPECT_TRUE(get_playback(app_state) != nullptr);
}

TEST_F(AppStateTest, EditsDuringLoopAreOneUndoStep) {
    set_rate(0.7);
    fling.set_param(0.1, "pan.bounds", 50).duration = 500'000;
    app_state.is_looping = true;
    app_state.play(fling);
    set_rate(0.2);
    run_for(1.2);
    app_state.stop();
    EXPECT_EQ(app_state.get_params(), Params{.pan = {.deceleration_rate = 0.2}});
    app_state.undo();
    EXPECT_EQ(get_rate(), 0.7);
}

TEST_F(AppStateTest, ResetDuringRecordingRestoresStartView) {
    run_for(4, fling);
    app_state.start_recording();
    run_for(0.2, Scenario().add_event(0.1, Reset{}));
    app_state.stop();
    EXPECT_EQ(app_state.make_snapshot().rig.map.focus, Vec2{0});
    const Scenario recording{to_recording(
        parse_tuning_file(format_recording(*app_state.recordings.get_selected()), "take"))};
    EXPECT_NE(recording.start.view.focus, Vec2{0});
    EXPECT_EQ(recording.run_to(0.2).rig.map.focus, Vec2{0});
}

TEST_F(AppStateTest, ResetRestoresSavedStartView) {
    run_for(4, fling);
    const Vec2 focus = app_state.make_snapshot().rig.map.focus;
    app_state.commit_edit(make_start_view_patch(app_state.get_viewpoint()));
    run_for(1, Scenario(fling).add_event(0.9, Reset{}));
    EXPECT_EQ(app_state.make_snapshot().rig.map.focus, focus);
}

TEST_F(AppStateTest, RecordingIncludesBaseline) {
    app_state.commit_edit(make_baseline_patch(Params{.pan = {.deceleration_rate = 0.3}}));
    app_state.start_recording();
    run_for(1, fling);
    app_state.stop();
    AppState other_user{Project{}, Recording{}, data_directory.path};
    open_document(other_user, parse_tuning_file(
                                  format_recording(*app_state.recordings.get_selected()), "take"));
    other_user.seek(app_state.get_simulation().get_time());
    while (get_playback(other_user)->is_seeking()) other_user.advance(0, {});
    EXPECT_NEAR(other_user.make_baseline_snapshot().value_or(Snapshot{}).rig.map.focus.x,
                app_state.make_baseline_snapshot().value_or(Snapshot{}).rig.map.focus.x, 0.05);
    EXPECT_FALSE(other_user.get_user_project().baseline);
}

/// A fling, a swap during its glide, and a fling with the swapped values.
struct RecordedSwap : AppStateTest {
    void SetUp() override {
        app_state.commit_edit(make_baseline_patch(Params{.pan = {.deceleration_rate = 0.3}}));
        app_state.start_recording();
        run_for(0.6, fling);
        app_state.toggle_baseline_preview();
        run_for(1, fling);
        app_state.stop();
        recording = to_recording(
            parse_tuning_file(format_recording(*app_state.recordings.get_selected()), "take"));
    }

    Recording recording;
};

TEST_F(RecordedSwap, IsRevertedBySeekingBack) {
    app_state.play(recording);
    seek(to_seconds(1'000'000));
    EXPECT_EQ(app_state.get_simulation().get_baseline(), Params{});
    seek(to_seconds(100'000));
    EXPECT_EQ(app_state.get_simulation().get_baseline(), recording.baseline);
}

TEST_F(AppStateTest, RecordingCapturesEachBaselineChange) {
    app_state.start_recording();
    for (const double value : {0.3, 0.6}) {
        run_for(0.5);
        app_state.commit_edit(make_baseline_patch(Params{.pan = {.deceleration_rate = value}}));
    }
    run_for(0.5);
    app_state.stop();
    app_state.play(*app_state.recordings.get_selected());
    seek(to_seconds(700'000));
    EXPECT_EQ(app_state.get_simulation().get_baseline().value_or(Params{}).pan.deceleration_rate,
              0.3);
    seek(to_seconds(1'200'000));
    EXPECT_EQ(app_state.get_simulation().get_baseline().value_or(Params{}).pan.deceleration_rate,
              0.6);
}

TEST_F(AppStateTest, SeekMatchesContinuousPlayback) {
    const Scenario tour{load_builtin_tour()};
    app_state.play(tour);
    for (const double time_s : {20, 5, 12}) {
        seek(time_s);
        EXPECT_EQ(app_state.get_simulation().get_world().mover, tour.run_to(time_s).mover)
            << time_s;
        EXPECT_EQ(app_state.get_params(), tour.run_to(time_s).params) << time_s;
    }
}

TEST_F(AppStateTest, TurnCurveConvergesWithStaggeredKeys) {
    run_for(1, Scenario{to_recording(parse_tuning_file(
                   R"(events = [[100, "press", "forward"], [120, "press", "right"]])", "take"))});
    const TurnCurve curve = app_state.get_simulation().get_last_turn().replay(0.12, 2);
    EXPECT_NEAR(curve.facing_deg.back(), curve.target_deg.back(), 0.01);
}

TEST_F(AppStateTest, ValidEditClearsErrorButNotWarning) {
    app_state.messages.show_error("not a number");
    set_rate(0.2);
    EXPECT_EQ(app_state.messages.error, "");
    app_state.messages.warn("the settings are damaged");
    set_rate(0.3);
    open_file("keep = []");
    app_state.start_search(get_param("pan.deceleration_rate"));
    EXPECT_EQ(app_state.messages.warning, "the settings are damaged");
}

TEST_F(AppStateTest, ClassicMoverShowsStaleTurnAfterTap) {
    app_state.commit_edit(make_baseline_patch(Params{}));
    app_state.apply_edit({&get_param("move.model"), static_cast<double>(MoveModel::classic)});
    run_for(
        1.05,
        Scenario{to_recording(parse_tuning_file(
            R"(events = [[100, "press", "left"], [150, "release", "left"], [1000, "press", "right"]])",
            "take"))});
    const double refined_deg =
        app_state.make_baseline_snapshot().value_or(app_state.make_snapshot()).visual.facing_deg;
    EXPECT_GT(std::abs(get_delta_angle(refined_deg, app_state.make_snapshot().visual.facing_deg)),
              5);
}

TEST_F(AppStateTest, BaselinePreviewSwapsTrails) {
    app_state.commit_edit(make_baseline_patch(Params{.move = {.walk_speed = 4}}));
    run_for(2, Scenario().press_key(Action::forward, 0.1, 1.1));
    app_state.toggle_baseline_preview();
    EXPECT_GT(app_state.get_simulation().get_history().trail.back().z, 3.5);
}

TEST_F(AppStateTest, IsIdleOnlyWithoutMotion) {
    run_for(0.5, fling);
    EXPECT_FALSE(app_state.is_idle());
    run_for(4);
    EXPECT_TRUE(app_state.is_idle());
}

TEST_F(AppStateTest, RecordingStopsAtDurationLimit) {
    app_state.apply_edit({&get_param("loop.tick_rate"), 10});
    app_state.start_recording();
    app_state.clock.frame_period = 100'000'000;
    run_for(3700, fling, 100);
    EXPECT_FALSE(app_state.is_recording());
    EXPECT_THAT(app_state.messages.warning, HasSubstr("limit"));
    EXPECT_EQ(reload_recording().duration, max_duration);
}

TEST(Equivalents, ConversionsRoundTrip) {
    EXPECT_NEAR(get_half_life(solve_rate_for_half_life(0.4)), 0.4, 1e-12);
    EXPECT_NEAR(get_settling_time(solve_smooth_time(0.2)), 0.2, 1e-12);
    EXPECT_NEAR(get_glide_duration(20, {solve_rate_for_duration(20, 0.05, 1), 0.05}), 1, 1e-12);
    EXPECT_NEAR(get_damping_time(0.1), 2, 1e-12);
    EXPECT_NEAR(get_settling_time(0.12), 0.285, 0.0005);
}

TEST_F(AppStateTest, EditClearsRedoStack) {
    set_rate(0.2);
    app_state.undo();
    set_rate(0.3);
    app_state.redo();
    EXPECT_EQ(get_rate(), 0.3);
}

TEST_F(AppStateTest, PresetPreservesCameraMode) {
    app_state.commit_edit(make_camera_toggle_patch(app_state.get_params().camera.mode));
    app_state.commit_edit(make_full_patch({}));
    EXPECT_EQ(app_state.get_params().camera.mode, CameraMode::follow);
}

TEST_F(AppStateTest, BaselineCanBeCleared) {
    app_state.commit_edit(make_baseline_patch(Params{}));
    app_state.commit_edit(make_baseline_patch(std::nullopt));
    EXPECT_FALSE(app_state.make_baseline_snapshot());
}

TEST_F(AppStateTest, ResizeDuringPlaybackReachesLiveSimulation) {
    app_state.play(load_builtin_tour());
    run_for(0.1, Scenario().add_event(0.01, Resize{{500, 400}}));
    app_state.stop();
    EXPECT_EQ(app_state.make_snapshot().rig.viewport_size, (Vec2{500, 400}));
}

TEST_F(AppStateTest, EachStepLeavesFootprint) {
    run_for(2.3, Scenario().press_key(Action::forward, 0));
    EXPECT_NEAR(static_cast<double>(app_state.get_simulation().get_history().footprints.size()), 6,
                1);
}

TEST_F(AppStateTest, ZoomLimitsStayOrdered) {
    app_state.apply_edit({&get_param("camera.max_distance"), 10});
    app_state.apply_edit({&get_param("camera.min_distance"), 11});
    EXPECT_EQ(app_state.get_params().camera,
              (CameraParams{.min_distance = 11, .max_distance = 11}));
    app_state.apply_edit({&get_param("camera.max_distance"), 5});
    EXPECT_EQ(app_state.get_params().camera, (CameraParams{.min_distance = 5, .max_distance = 5}));
}

}  // namespace
}  // namespace flingwalk
