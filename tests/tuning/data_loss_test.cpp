// Sequences of commands in which a user could lose their values.
#include "io/errors.h"
#include "io/format/link.h"
#include "io/storage/read_file.h"
#include "io/unity/feel_asset.h"
#include "tuning/app_state_fixture.h"
#include "tuning/patches/change_summary.h"

namespace flingwalk {
namespace {

/// The user's rate is 0.25, and the baseline's is 0.4.
struct UserValues : AppStateTest {
    UserValues() {
        set_rate(0.25);
        app_state.commit_edit(make_baseline_patch(Params{.pan = {.deceleration_rate = 0.4}}));
        user_project = app_state.get_user_project();
    }

    void play_loop(std::string_view text = "") {
        app_state.is_looping = true;
        app_state.play(to_recording(parse_tuning_file(
            std::string(text) + "\nduration_ms = 300\nevents = [[0, 'cancel']]", "take")));
    }

    Project user_project;
};

TEST_F(UserValues, UndoNeverRestoresLinkValues) {
    open_link("decelerationRate = 0.7");
    set_rate(0.6);
    app_state.return_to_user_project();
    app_state.undo();
    EXPECT_EQ(app_state.get_user_project(), Project{user_project.params});
}

TEST_F(UserValues, EditsInLinkedRecordingAreNotSaved) {
    open_link("a.decelerationRate = 0.5\nevents = [[0, 'press', 'left']]");
    app_state.toggle_baseline_preview();
    set_rate(0.9);
    run_for(4);
    EXPECT_EQ(get_rate(), 0.9);
    EXPECT_EQ(app_state.get_user_project(), user_project);
}

TEST_F(UserValues, OpenedRecordingCanBeReplayedAndSaved) {
    open_file("decelerationRate = 0.7\nevents = [[0, 'press', 'left']]");
    run_for(4);
    ASSERT_NE(app_state.recordings.get_selected(), nullptr);
    app_state.play(*app_state.recordings.get_selected());
    set_rate(0.9);
    EXPECT_EQ(app_state.get_user_project(), user_project);
    app_state.recordings.save_as("theirs");
    EXPECT_EQ(
        to_recording(read_tuning_file(recordings.get_path("theirs"))).params.pan.deceleration_rate,
        0.7);
}

TEST_F(UserValues, BaselinePreviewLastsAcrossLoops) {
    play_loop();
    app_state.toggle_baseline_preview();
    run_for(1);
    EXPECT_EQ(app_state.get_simulation().get_params().pan.deceleration_rate, 0.4);
    EXPECT_EQ(get_rate(), 0.1);
    EXPECT_EQ(app_state.get_simulation().get_baseline(), Params{});
    EXPECT_EQ(app_state.get_user_project(), user_project);
}

TEST_F(UserValues, EditDuringLoopIsSavedAndUndoable) {
    play_loop("decelerationRate = 0.7");
    set_rate(0.5);
    EXPECT_EQ(app_state.get_user_project().params.pan.deceleration_rate, 0.5);
    run_for(1);
    app_state.undo();
    EXPECT_EQ(get_rate(), 0.7);
    EXPECT_EQ(app_state.get_user_project(), user_project);
}

TEST_F(UserValues, EditToSavedValuePersistsAcrossLoops) {
    play_loop();
    set_rate(0.25);
    run_for(1);
    EXPECT_EQ(get_rate(), 0.25);
}

TEST_F(UserValues, ClearingRecordingBaselinePreservesSavedBaseline) {
    play_loop("a.decelerationRate = 0.9");
    app_state.commit_edit(make_baseline_patch(std::nullopt));
    EXPECT_FALSE(app_state.get_simulation().get_baseline());
    EXPECT_EQ(app_state.get_user_project(), user_project);
}

TEST_F(UserValues, SwapAfterBlindTestPreservesWinner) {
    app_state.start_blind_test();
    for (int round = 0; round < BlindTest::round_count; ++round) {
        try_both_sides();
        if (get_rate() != 0.4) app_state.toggle_baseline_preview();
        app_state.submit_answer(AppState::TestAnswer::pick);
    }
    app_state.toggle_baseline_preview();
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project(),
              (Project{user_project.baseline.value_or(Params{}), user_project.params}));
}

TEST_F(UserValues, KeptResultIncludesPreviewEdits) {
    open_link("decelerationRate = 0.7");
    app_state.commit_edit(make_values_patch({{&get_param("move.walk_speed"), 3}}));
    app_state.start_search(get_param("move.rotation_smooth_time"), 1);
    for (int round = 0; round < ValueSearch::round_count; ++round) {
        try_both_sides();
        app_state.submit_answer(AppState::TestAnswer::pick);
    }
    ASSERT_TRUE(app_state.is_showing_result());
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project().params.move.walk_speed, 3);
    EXPECT_EQ(get_rate(), 0.25);
}

TEST_F(UserValues, UndoRestoresBaselineAndStartView) {
    const std::vector<std::function<void()>> commands{
        [&] { app_state.revert_to_baseline(); },
        [&] { open_link("fov = 70"), app_state.keep_values(); },
        [&] { open_file("fov = 70\nstart.pitch = 80"); }};
    for (const auto& command : commands) {
        command();
        EXPECT_NE(app_state.get_user_project(), user_project);
        app_state.undo();
        EXPECT_EQ(app_state.get_user_project(), user_project);
        EXPECT_EQ(app_state.get_baseline(), user_project.baseline);
        EXPECT_NE(app_state.get_viewpoint().pitch_deg, 80);
    }
}

TEST_F(UserValues, EndingPreviewRestoresSceneAndView) {
    open_link("boxes = [{ center = [0, 0, 5] }]\nstart.pitch = 80");
    EXPECT_EQ(app_state.get_viewpoint().pitch_deg, 80);
    app_state.return_to_user_project();
    EXPECT_EQ(app_state.get_viewpoint(), Viewpoint{});
    EXPECT_TRUE(app_state.get_simulation().get_scene()->boxes.empty());
}

TEST_F(UserValues, FeelAssetPreservesUnlistedValues) {
    app_state.apply_edit({&get_param("animator.max_lean"), 30});
    open_document(app_state, to_tuning_file(parse_feel_asset(
                                 format_feel_asset({}, {.pitch_deg = 80}), "Feel")));
    EXPECT_EQ(app_state.get_user_project().params, Params{.animator = {.max_lean = 30}});
    EXPECT_EQ(app_state.get_user_project().start_view, Viewpoint{.pitch_deg = 80});
}

TEST_F(UserValues, EmptyFileIsRejected) {
    for (const char* text : {"", "# Nothing yet.\n", "version = 3\n[pan]"})
        EXPECT_THROW(open_file(text), InputError);
    EXPECT_EQ(app_state.get_user_project(), user_project);
}

TEST_F(UserValues, FileChangesAndReportsOnlyItsKeys) {
    open_file("stepOffset = 0.4\nboxes = []");
    open_file("fov = 70\nRotationSmoothTime = 0.2\nstart.pitch = 80");
    EXPECT_EQ(app_state.messages.confirmation,
              "Changed RotationSmoothTime 0.12 to 0.2, Field of view 50 to 70, the start view.");
    EXPECT_TRUE(app_state.messages.shows_undo_button);
    user_project.params.controller.step_offset = 0.4;
    user_project.params.move.rotation_smooth_time = 0.2;
    user_project.params.camera.fov = 70;
    EXPECT_EQ(app_state.get_user_project().params, user_project.params);
    EXPECT_EQ(app_state.get_viewpoint().pitch_deg, 80);
    EXPECT_EQ(app_state.get_viewpoint().distance, default_window_start.view.distance);
}

TEST_F(UserValues, FileOpenedDuringPreviewIsSaved) {
    open_link("decelerationRate = 0.7");
    open_file("RotationSmoothTime = 0.2");
    user_project.params.move.rotation_smooth_time = 0.2;
    EXPECT_EQ(app_state.get_user_project(), user_project);
    EXPECT_EQ(app_state.get_params(), user_project.params);
}

TEST_F(UserValues, KeepAppliesListedAndEditedKeys) {
    open_link("keep = ['fov']\nfov = 70\nRotationSmoothTime = 0.05\na.stepOffset = 0.5");
    app_state.commit_edit(make_values_patch({{&get_param("move.gravity"), 20}}));
    app_state.keep_values();
    EXPECT_EQ(
        app_state.get_params(),
        (Params{.pan = user_project.params.pan, .camera = {.fov = 70}, .move = {.gravity = 20}}));
    EXPECT_EQ(app_state.get_simulation().get_baseline(),
              (Params{.pan = {.deceleration_rate = 0.4}, .camera = {.fov = 70}}));
}

TEST_F(UserValues, KeepAppliesRecordingKeysAtAnyTime) {
    for (const double duration_s : {0.5, 5.0}) {
        open_file(
            "version = 3\nRotationSmoothTime = 0.2\nevents = [[0, 'set', 'move.gravity', 20]]");
        run_for(duration_s);
        app_state.keep_values();
        Project expected = user_project;
        expected.params.move = {.rotation_smooth_time = 0.2, .gravity = 20};
        EXPECT_EQ(app_state.get_user_project(), expected);
        app_state.undo();
    }
}

TEST_F(UserValues, TourHasNothingToKeep) {
    app_state.play(load_builtin_tour());
    EXPECT_TRUE(app_state.get_keep_patch().is_empty());
    open_document(app_state, parse_link(format_link("", {load_builtin_tour()})));
    seek(40);
    app_state.stop();
    EXPECT_TRUE(app_state.get_keep_patch().is_empty());
}

TEST_F(UserValues, LinkedSearchKeepsOnlySearchedParam) {
    open_link("find = 'move.rotation_smooth_time'\ndecelerationRate = 0.7");
    while (!get_ab_test(app_state)->is_over()) {
        try_both_sides();
        app_state.submit_answer(AppState::TestAnswer::pick);
    }
    user_project.params.move.rotation_smooth_time =
        app_state.get_params().move.rotation_smooth_time;
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project(), user_project);
    EXPECT_EQ(app_state.get_params(), user_project.params);
}

TEST_F(UserValues, LinkWithoutKeepListAppliesItsKeys) {
    Recording recorded{.params = {.camera = {.fov = 70}}, .events = {{0, Cancel{}}}};
    for (const ParamInfo& info : get_param_table()) recorded.kept_params.push_back(&info);
    for (const std::string& text : {std::string("fov = 70"), format_recording(recorded)}) {
        open_link(text);
        app_state.keep_values();
        EXPECT_EQ(app_state.get_user_project(),
                  apply_patch(user_project, make_values_patch({{&get_param("camera.fov"), 70}})));
        app_state.undo();
    }
}

TEST_F(UserValues, KeptRateBringsItsCurve) {
    open_file("pan.curve = 'android'");
    open_link("decelerationRate = 0.3");
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project().params, Params{.pan = {.deceleration_rate = 0.3}});
}

TEST_F(UserValues, UndoRestoresOpenedRecordingBaseline) {
    app_state.is_looping = true;
    open_file("a.decelerationRate = 0.9\nevents = [[0, 'cancel']]");
    app_state.commit_edit(make_baseline_patch(std::nullopt));
    app_state.undo();
    EXPECT_EQ(app_state.get_simulation().get_baseline(), Params{.pan = {.deceleration_rate = 0.9}});
}

TEST_F(UserValues, KeepAppliesExplicitDefaultValue) {
    open_link("decelerationRate = 0.1");
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project().params, Params{});
}

TEST_F(UserValues, BaselineKeyChangesOnlyThatValue) {
    open_file("a.move.jump_height = 3");
    EXPECT_EQ(app_state.get_user_project().baseline,
              (Params{.pan = {.deceleration_rate = 0.4}, .move = {.jump_height = 3}}));
    EXPECT_EQ(app_state.messages.confirmation, "Changed the baseline's Jump height 1.2 to 3.");
}

TEST_F(UserValues, SceneOverridesOnlyItsStartViewKeys) {
    const Viewpoint isometric{.yaw_deg = 45, .pitch_deg = 35};
    app_state.commit_edit(make_start_view_patch(isometric));
    open_file("boxes = []");
    EXPECT_EQ(app_state.get_viewpoint(), isometric);
    open_file("boxes = []\nstart.yaw = 90");
    EXPECT_EQ(app_state.get_viewpoint(), (Viewpoint{.yaw_deg = 90, .pitch_deg = 35}));
    EXPECT_THAT(app_state.messages.confirmation, testing::HasSubstr("its start view"));
    EXPECT_EQ(app_state.get_user_project().start_view, isometric);
}

TEST_F(UserValues, BatchIsOneStepAndListsErrors) {
    drop_files({"fov = 70", "nonsense", "decelerationRate = 0.3", ""});
    EXPECT_EQ(
        app_state.messages.confirmation,
        "Opened 1.toml, 3.toml. Changed decelerationRate 0.25 to 0.3, Field of view 50 to 70.");
    EXPECT_THAT(app_state.messages.error, testing::ContainsRegex("2.toml.*4.toml"));
    app_state.undo();
    EXPECT_EQ(app_state.get_user_project(), user_project);
}

TEST_F(UserValues, EditsDuringTourAreNotSaved) {
    app_state.play(load_builtin_tour());
    set_rate(0.11);
    app_state.commit_edit(make_camera_toggle_patch(CameraMode::map));
    seek(6);
    EXPECT_EQ(get_rate(), 0.11);  // The edit overrides the tour's set event at 5 s.
    app_state.undo();
    EXPECT_EQ(get_rate(), 0.002);
    EXPECT_FALSE(app_state.can_undo());
    app_state.stop();
    EXPECT_EQ(app_state.get_user_project(), user_project);
    EXPECT_EQ(app_state.get_params(), user_project.params);
}

TEST_F(UserValues, UndoEndsBaselinePreviewInPlayback) {
    play_loop("a.decelerationRate = 0.9");
    run_for(0.1);
    app_state.toggle_baseline_preview();
    app_state.undo();
    run_for(0.05);
    EXPECT_FALSE(app_state.is_showing_baseline());
    EXPECT_EQ(get_rate(), 0.1);
    EXPECT_EQ(app_state.get_simulation().get_baseline().value_or(Params{}).pan.deceleration_rate,
              0.9);
}

TEST_F(UserValues, UndoPreservesExternalEdit) {
    app_state.commit_edit(
        make_values_patch({{&get_param("move.gravity"), 20}, {&get_param("move.jump_height"), 2}}));
    const TuningPatch external_patch = make_values_patch(
        {{&get_param("move.walk_speed"), 3}, {&get_param("move.jump_height"), 4}});
    app_state.sync_from_other_window(external_patch);
    app_state.undo();
    EXPECT_EQ(app_state.get_user_project(), apply_patch(user_project, external_patch));
    EXPECT_EQ(app_state.messages.confirmation, "Undo changed Gravity 20 to 15.");
}

TEST_F(UserValues, UndoMessageListsTunedValuesFirst) {
    app_state.commit_edit(make_values_patch({{&get_param("move.gravity"), 20}}));
    app_state.end_edit();
    app_state.commit_edit(
        make_values_patch({{&get_param("move.gravity"), 15}, {&get_param("camera.fov"), 70}}));
    app_state.undo();
    EXPECT_THAT(app_state.messages.confirmation,
                testing::StartsWith("Undo changed Gravity 15 to 20, "));
    app_state.redo();
    EXPECT_THAT(app_state.messages.confirmation,
                testing::StartsWith("Redo changed Gravity 20 to 15, "));
}

TEST_F(UserValues, UndoingPitchPreservesFocus) {
    run_for(4, fling);
    const Vec2 position = app_state.get_viewpoint().focus;
    Viewpoint steep = default_window_start.view;
    steep.pitch_deg = 80;
    app_state.commit_edit(make_start_view_patch(steep));
    app_state.undo();
    EXPECT_EQ(app_state.get_viewpoint().focus, position);
    EXPECT_EQ(app_state.get_viewpoint().pitch_deg, default_window_start.view.pitch_deg);
    run_for(0.1, Scenario().add_event(0.01, Reset{}));
    EXPECT_EQ(app_state.get_viewpoint(), default_window_start.view);
}

TEST_F(UserValues, MessageListsTunedValuesFirst) {
    app_state.commit_edit(make_values_patch({{&get_param("move.key_strength"), 0.7}}));
    app_state.load_preset({load_builtin_preset("classic")});
    EXPECT_THAT(
        app_state.messages.confirmation,
        testing::ContainsRegex(
            "^Changed decelerationRate 0.25 to .*, Key strength 0.7 to .*, and [0-9]+ more.$"));
    EXPECT_EQ(app_state.messages.changes.size(),
              diff_params(user_project.params, app_state.get_params()).size());
}

TEST_F(UserValues, WarnsOnlyWhenReplacingMultipleValues) {
    const TuningPatch defaults{diff_params(user_project.params, {})};
    EXPECT_EQ(describe_overwritten_values(user_project, defaults, "It"), "");
    user_project.params.move.gravity = 20;
    EXPECT_EQ(
        describe_overwritten_values(user_project, {diff_params(user_project.params, {})}, "It"),
        "It replaces your decelerationRate 0.25, Gravity 20.");
}

}  // namespace
}  // namespace flingwalk
