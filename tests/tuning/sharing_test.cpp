#include <set>

#include <gmock/gmock.h>

#include "io/format/link.h"
#include "tuning/app_state_fixture.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;

struct Sharing : AppStateTest {
    /// The user's rate is 0.5. The link's is 0.3, with the default 0.1 as its baseline.
    void open_comparison_link(bool is_blind) {
        set_rate(0.5);
        Recording recording{.baseline = Params{}};
        recording.params.pan.deceleration_rate = 0.3;
        open_document(
            app_state,
            parse_link(format_link(
                "file:///page", {recording, is_blind ? FileKind::blind_test : FileKind::preview})));
    }

    void pick_rate(double preferred_rate) {
        try_both_sides();
        if (get_rate() != preferred_rate) app_state.show_side(2);
        app_state.submit_answer(AppState::TestAnswer::pick);
    }
};

TEST_F(Sharing, LinkIsPreviewedUntilDismissed) {
    open_comparison_link(false);
    EXPECT_EQ(get_rate(), 0.3);
    EXPECT_EQ(app_state.get_user_project().params.pan.deceleration_rate, 0.5);
    app_state.return_to_user_project();
    EXPECT_EQ(get_rate(), 0.5);
    EXPECT_FALSE(app_state.get_simulation().get_baseline());
}

TEST_F(Sharing, KeepIsUndoable) {
    open_comparison_link(false);
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project().params.pan.deceleration_rate, 0.3);
    app_state.undo();
    EXPECT_EQ(get_rate(), 0.5);
}

TEST_F(Sharing, BlindTestHidesGhostAndIgnoresEdits) {
    open_comparison_link(true);
    const double shown = get_rate();
    set_rate(0.9);
    EXPECT_EQ(get_rate(), shown);
    EXPECT_FALSE(app_state.make_baseline_snapshot());
}

TEST_F(Sharing, BlindTestIgnoresUndo) {
    open_comparison_link(true);
    const double shown = get_rate();
    app_state.undo();
    EXPECT_EQ(get_rate(), shown);
    app_state.show_side(2);
    const double other = get_rate();
    app_state.undo();
    EXPECT_EQ(get_rate(), other);
}

TEST_F(Sharing, SixOfSixIsSignificant) {
    open_comparison_link(true);
    for (int round = 0; round < 6; ++round) pick_rate(0.1);
    EXPECT_THAT(
        get_ab_test(app_state)->get_verdict(),
        testing::AllOf(HasSubstr("decelerationRate 0.1 was picked 6 of 6"), HasSubstr("unlikely")));
    EXPECT_EQ(get_ab_test(app_state)->get_result(), Params{});
}

TEST_F(Sharing, FiveOfSixIsNotSignificant) {
    open_comparison_link(true);
    for (int round = 0; round < 6; ++round) pick_rate(round == 2 ? 0.1 : 0.3);
    EXPECT_THAT(
        get_ab_test(app_state)->get_verdict(),
        testing::AllOf(HasSubstr("0.3 was picked 5 of 6"), HasSubstr("could well be chance")));
}

TEST_F(Sharing, SidesAreShuffledEachRound) {
    app_state.commit_edit(make_baseline_patch(Params{}));
    set_rate(0.3);
    app_state.start_blind_test(1);
    std::set<double> side_1_rates;
    for (int round = 0; round < 6; ++round, pick_rate(0.1)) side_1_rates.insert(get_rate());
    EXPECT_EQ(side_1_rates, (std::set{0.1, 0.3}));
}

TEST_F(Sharing, StoppingLinkedTestRestoresUserValues) {
    open_comparison_link(true);
    pick_rate(0.1);
    app_state.stop();
    EXPECT_EQ(get_rate(), 0.5);
    EXPECT_FALSE(app_state.get_simulation().get_baseline());
}

TEST_F(Sharing, PickRequiresTaskOnBothSides) {
    open_file("blind = true\na.jump_height = 2");
    const AbTestSession& ab_test = *get_ab_test(app_state);
    EXPECT_EQ(ab_test.get_instructions(true), "Tap Jump, and hold it.");
    for (const int number : {1, 2}) {
        app_state.show_side(number);
        run_for(0.3, Scenario().fling(0, {300, 300}, {500, 0}));
        EXPECT_FALSE(ab_test.has_tried(number));
        app_state.submit_answer(AppState::TestAnswer::pick);
        run_for(0.1, Scenario().press_key(Action::jump, 0, 0.05));
    }
    app_state.submit_answer(AppState::TestAnswer::pick);
    app_state.submit_answer(AppState::TestAnswer::pick);
    EXPECT_EQ(ab_test.get_pick_count(), 1);
}

TEST_F(Sharing, TaskRequiresEachDifferingAction) {
    open_file(
        "blind = true\nmove.model = 'direct'\n"
        "a.move = { walk_speed = 3, run_speed = 9, jump_height = 2, jump_cut = 3 }");
    const AbTestSession& ab_test = *get_ab_test(app_state);
    const std::array actions{
        Scenario().press_key(Action::jump, 0, 0.5), Scenario().press_key(Action::jump, 0, 0.1),
        Scenario().press_key(Action::forward, 0.1, 0.3),
        Scenario().press_key(Action::run, 0, 0.9).press_key(Action::forward, 0.1, 0.3)};
    for (std::size_t last = 0; last < actions.size(); ++last) {
        for (std::size_t step = 1; step <= actions.size(); ++step) {
            EXPECT_FALSE(ab_test.has_tried(1)) << last << ", step " << step;
            run_for(1, actions.at((last + step) % actions.size()));
        }
        EXPECT_TRUE(ab_test.has_tried(1)) << last;
        app_state.show_side(2);
        for (const Scenario& action : actions) run_for(1, action);
        app_state.submit_answer(AppState::TestAnswer::pick);
    }
}

TEST_F(Sharing, TaskMayRequireBothCameras) {
    open_file("blind = true\na.decelerationRate = 0.3\na.follow.damping = 2");
    const AbTestSession& ab_test = *get_ab_test(app_state);
    const Scenario fling_and_walk = Scenario(fling).press_key(Action::forward, 0, 0.3);
    run_for(1, fling_and_walk);
    EXPECT_THAT(ab_test.get_instructions(true), HasSubstr("Press Camera"));
    app_state.commit_edit(make_camera_toggle_patch(CameraMode::map));
    run_for(1, fling_and_walk);
    EXPECT_TRUE(ab_test.has_tried(1));
}

TEST_F(Sharing, SidesKeepTheirFieldOfView) {
    open_file("a.fov = 70");
    app_state.start_blind_test();
    const double first_fov = app_state.get_params().camera.fov;
    app_state.show_side(2);
    EXPECT_EQ((std::set{first_fov, app_state.get_params().camera.fov}), (std::set{50.0, 70.0}));
}

TEST_F(Sharing, ClimbIsNotRequiredOnBareGround) {
    open_file("blind = true\na.step_offset = 0.1\nboxes = []");
    run_for(1, Scenario().press_key(Action::forward, 0, 0.3));
    EXPECT_TRUE(get_ab_test(app_state)->has_tried(1));
}

TEST_F(Sharing, TapDoesNotCountAsFling) {
    open_comparison_link(true);
    run_for(0.3,
            Scenario().add_event(0, PointerDown{{300, 300}}).add_event(0.1, PointerUp{{301, 300}}));
    EXPECT_FALSE(get_ab_test(app_state)->has_tried(1));
}

TEST_F(Sharing, TestSelectsCameraAndFramesCharacter) {
    open_file("camera.mode = 'follow'\na.decelerationRate = 0.3");
    app_state.start_blind_test();
    app_state.commit_edit(make_camera_toggle_patch(CameraMode::map));
    EXPECT_EQ(app_state.get_params().camera.mode, CameraMode::map);
    app_state.stop();
    EXPECT_EQ(app_state.get_params().camera.mode, CameraMode::follow);

    app_state.commit_edit(make_camera_toggle_patch(CameraMode::follow));
    open_file("blind = true\na.follow.damping = 2");
    EXPECT_EQ(app_state.get_params().camera.mode, CameraMode::follow);

    open_file("blind = true\na.RotationSmoothTime = 0.3\nstart.focus = [60, 60]");
    run_for(3);
    EXPECT_LT(glm::length(app_state.get_viewpoint().focus), 3);
}

TEST(BlindTest, VerdictNamesPresets) {
    BlindTest test({apply_assignments({}, load_builtin_preset("action")),
                    apply_assignments({}, load_builtin_preset("platformer"))});
    for (int round = 0; round < 6; ++round) test.pick(1);
    EXPECT_EQ(test.get_verdict(),
              "In a blind test, the Platformer preset was picked 6 of 6 times, against the Action "
              "preset. That is unlikely to be chance (1 in 32).");
}

TEST(BlindTest, VerdictListsAllDifferences) {
    BlindTest test(
        {Params{}, {.move = {.rotation_smooth_time = 0.2, .walk_speed = 3, .run_speed = 9}}});
    for (int round = 0; round < 6; ++round) test.pick(1);
    EXPECT_THAT(test.get_verdict(),
                HasSubstr("(RotationSmoothTime 0.2, Walk speed 3, Run speed 9) was picked 6 of 6 "
                          "times, against the Default preset."));
}

TEST(BlindTest, ReportsTie) {
    BlindTest test({Params{}, Params{.move = {.model = MoveModel::classic}}});
    for (const std::optional<std::size_t> side :
         {std::optional<std::size_t>{}, {}, {0}, {0}, {1}, {1}})
        test.pick(side);
    EXPECT_EQ(test.get_verdict(),
              "A blind test of Walk script \"classic (original)\" against Walk script "
              "\"refined (fixed)\" ended in a tie, with 2 picks each.");
    EXPECT_THAT(test.get_decided_params(), testing::IsEmpty());
}

TEST(BlindTest, VerdictNamesDifferingParams) {
    BlindTest test({Params{.pan = {.deceleration_rate = 0.3}},
                    Params{.pan = {.curve = PanCurve::android, .friction = 0.02}}});
    for (int round = 0; round < 6; ++round) test.pick(1);
    EXPECT_THAT(test.get_verdict(),
                testing::ContainsRegex(
                    "curve .android.* with Android friction 0.02 was picked 6 of "
                    "6 times, against .Glide curve .*, decelerationRate 0.3, Stop speed 0.05"));
}

TEST(BlindTest, TiedRoundsAreNotLosses) {
    BlindTest test({Params{}, Params{.pan = {.deceleration_rate = 0.3}}});
    test.pick(1);
    for (int round = 1; round < 6; ++round) test.pick(std::nullopt);
    EXPECT_EQ(test.get_verdict(),
              "In a blind test, decelerationRate 0.3 beat decelerationRate 0.1 by 1 to 0. In 5 of "
              "the 6 rounds, the two felt about the same. That could well be chance.");
    EXPECT_FALSE(test.is_significant());
}

TEST_F(Sharing, ResultIncludesWinningCurve) {
    set_rate(0.6);
    open_link("blind = true\na.pan.curve = 'android'");
    for (int round = 0; round < 6; ++round) {
        try_both_sides();
        if (app_state.get_params().pan.curve == PanCurve::android) app_state.show_side(2);
        app_state.submit_answer(AppState::TestAnswer::pick);
    }
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project().params, Params{});
}

TEST_F(Sharing, KeepAppliesRequiredCurveOnly) {
    open_file("pan.curve = 'android'\nmove.model = 'direct'");
    open_link("keep = ['decelerationRate', 'key_strength']\ndecelerationRate = 0.242");
    app_state.keep_values();
    EXPECT_EQ(app_state.get_user_project().params,
              (Params{.pan = {.deceleration_rate = 0.242}, .move = {.model = MoveModel::direct}}));
}

TEST_F(Sharing, LastResultPersistsUnlessRetracted) {
    const auto read_saved_verdict = [&] {
        return AppState({}, {}, data_directory.path)
            .get_last_result()
            .value_or(TestResult{})
            .verdict;
    };
    open_comparison_link(true);
    for (int round = 0; round < 6; ++round) pick_rate(0.1);
    const std::string first = get_ab_test(app_state)->get_verdict();
    app_state.keep_values();
    EXPECT_EQ(read_saved_verdict(), first);

    app_state.start_search(get_param("pan.deceleration_rate"));
    for (int round = 0; round < 12; ++round) pick_rate(0);
    EXPECT_THAT(app_state.presets.list_names(),
                testing::ElementsAre("Earlier result 1", "Result of Find by feel"));
    EXPECT_EQ(read_tuning_file(app_state.presets.get_path("Earlier result 1")).verdict, first);
    EXPECT_EQ(read_saved_verdict(), get_ab_test(app_state)->get_verdict());
    app_state.submit_answer(AppState::TestAnswer::undo);
    EXPECT_THAT(app_state.presets.list_names(), testing::ElementsAre("Result of a blind test"));
    EXPECT_EQ(read_saved_verdict(), first);
}

TEST_F(Sharing, ResultReachesLinkAndOtherWindow) {
    AppState other({}, {}, data_directory.path);
    open_comparison_link(true);
    for (int round = 0; round < 6; ++round) pick_rate(0.1);
    const std::string verdict = get_ab_test(app_state)->get_verdict();
    EXPECT_FALSE(app_state.reload_last_result());
    EXPECT_TRUE(other.reload_last_result());
    const TestResult result = other.get_last_result().value_or(TestResult{});
    EXPECT_EQ(result.verdict, verdict);

    AppState colleague({}, {}, std::nullopt);
    open_document(colleague, parse_link(format_link("", result.to_link_content())));
    EXPECT_EQ(colleague.get_preview()->verdict, verdict);
}

TEST_F(Sharing, ResultNeverOverwritesPreset) {
    write_file(app_state.presets.get_path("Result of a blind test"), "fov = 70");
    open_comparison_link(true);
    for (int round = 0; round < 6; ++round) pick_rate(0.1);
    EXPECT_THAT(app_state.presets.list_names(),
                testing::ElementsAre("Result of a blind test", "Result of a blind test 1"));
}

TEST_F(Sharing, RejectsBlindTestOfEqualSides) {
    app_state.commit_edit(make_baseline_patch(Params{}));
    app_state.start_blind_test();
    EXPECT_THAT(app_state.messages.error, HasSubstr("values that differ from the baseline"));
}

}  // namespace
}  // namespace flingwalk
