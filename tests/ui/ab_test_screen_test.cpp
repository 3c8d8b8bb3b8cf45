// The A/B test screen and the share dialog, as the recipient of a link uses them.
#include "io/format/link.h"
#include "ui/panel_fixture.h"

namespace flingwalk {
namespace {

struct AbTestScreen : testing::TestWithParam<Screen>, TempDirectory {
    void try_and_pick() {
        for (const char* side : {"1", "2"}) {
            panel.click(side);
            panel.play_gestures(
                Scenario().fling(0, {150, 200}, {300, 0}).press_key(Action::left, 0, 0.1), 0.3);
        }
        panel.click("Pick");
    }

    void select_link_type(const char* link_type) {
        for (const char* name : {"Share", "What the link opens", link_type}) panel.click(name);
    }

    PanelFixture panel{GetParam(), path};
};

INSTANTIATE_TEST_SUITE_P(Screens, AbTestScreen, testing::ValuesIn(screens), get_screen_name);

TEST_P(AbTestScreen, ResultIgnoresExtraClickAndCanBeCopied) {
    panel.open_tool("Blind test and Find by feel");
    panel.scroll_to("Find move.rotation_smooth_time");
    panel.click("Find move.rotation_smooth_time");
    const Vec2 pick = panel.get_widget("Pick").get_center();
    for (int round = 0; round < ValueSearch::round_count; ++round) try_and_pick();
    EXPECT_FALSE(panel.has_widget("Pick"));
    panel.click_at(pick);
    EXPECT_EQ(panel.app_state.get_user_project(), Project{});

    panel.click("Copy result");
    EXPECT_TRUE(panel.copied.starts_with(get_ab_test(panel.app_state)->get_verdict()));
    const Params linked = to_recording(parse_link(panel.copied)).params;
    EXPECT_EQ(parse_link(panel.copied).keep, ParamList{&get_param("move.rotation_smooth_time")});
    panel.click("Close");
    panel.click("Use result");
    EXPECT_EQ(panel.app_state.get_user_project().params, linked);

    const std::string sentence_and_link = std::exchange(panel.copied, "");
    panel.click("Copy result");
    EXPECT_EQ(panel.copied, sentence_and_link);
}

TEST_P(AbTestScreen, StopAsksForConfirmationAfterPicks) {
    open_document(panel.app_state,
                  parse_tuning_file("blind = true\na.decelerationRate = 0.3", "f"));
    panel.run_frames(3);
    EXPECT_GT(
        glm::distance(panel.get_widget("Stop").get_center(), panel.get_widget("Pick").get_center()),
        250);
    try_and_pick();
    for (const char* name : {"Stop", "Cancel"}) panel.click(name);
    EXPECT_EQ(get_ab_test(panel.app_state)->get_pick_count(), 1);
    for (const char* name : {"Stop", "Yes, stop"}) panel.click(name);
    EXPECT_EQ(get_ab_test(panel.app_state), nullptr);
}

TEST_P(AbTestScreen, LeavesViewportClearAndCanRetractPick) {
    panel.app_state.start_search(get_param("move.rotation_smooth_time"));
    panel.run_frames(3);
    for (const Widget& widget : panel.ui.widgets.drawn)
        EXPECT_TRUE(widget.min.x > panel.get_layout().viewport_size.x ||
                    widget.min.y > panel.get_layout().viewport_size.y)
            << widget.name;
    try_and_pick();
    EXPECT_EQ(get_ab_test(panel.app_state)->get_pick_count(), 1);
    panel.click("Undo pick");
    EXPECT_EQ(get_ab_test(panel.app_state)->get_pick_count(), 0);
}

TEST_P(AbTestScreen, ResultLinkShowsItsVerdict) {
    const LinkContent result{.recording = {.has_keep_list = true},
                             .verdict = "Found by feel: 100%s"};
    open_document(panel.app_state, parse_link(format_link("", result)));
    panel.run_frames(3);
    EXPECT_TRUE(panel.has_widget("Verdict"));
}

TEST_P(AbTestScreen, EqualSidesAreNotSharedAsTest) {
    panel.click("Compare");
    select_link_type("a blind test");
    EXPECT_NE(parse_link(panel.copied).kind, FileKind::blind_test);
    panel.click("Close");
    panel.app_state.commit_edit(make_values_patch({{&get_param("pan.deceleration_rate"), 0.3}}));
    select_link_type("a blind test");
    EXPECT_EQ(parse_link(panel.copied).kind, FileKind::blind_test);
}

TEST_P(AbTestScreen, LinkCarriesSearchPositionOrEvents) {
    select_link_type("Find by feel: the turn");
    EXPECT_EQ(parse_link(panel.copied).search_param, &get_param("move.rotation_smooth_time"));
    panel.click("Close");

    panel.play_gestures(Scenario().press_key(Action::back, 0, 1), 1.5);
    panel.click("Share");
    EXPECT_LT(glm::distance(to_recording(parse_link(panel.copied)).start.character,
                            panel.app_state.make_snapshot().visual.position),
              0.02);
    panel.click("Close");

    panel.app_state.play(load_builtin_tour());
    panel.run_frames(3);
    panel.click("Share");
    EXPECT_EQ(parse_link(panel.copied).events.size(), load_builtin_tour().events.size());
}

}  // namespace
}  // namespace flingwalk
