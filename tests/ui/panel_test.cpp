// The panel's three rules, checked for every widget on four screens.
#include <set>

#include <fmt/format.h>

#include "io/format/file_writer.h"
#include "io/format/link.h"
#include "io/storage/output_file.h"
#include "tuning/metrics/equivalents.h"
#include "ui/panel_fixture.h"
#include "unity_text.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;

/// Tunes two values, opens `tab` and scrolls down by `page` pages. Returns whether that page
/// exists.
bool show_page(PanelFixture& panel, const ImportBatch& game, const std::string& tab, int page) {
    if (tab == "Project") open_batch(panel.app_state, game);
    panel.app_state.commit_edit(
        make_values_patch({{&get_param("move.walk_speed"), 3}, {&get_param("pan.slop"), 9}}));
    std::ranges::count(tab_labels, tab) > 0 ? panel.open_tab(tab) : panel.open_tool(tab);
    bool has_moved = true;
    for (int i = 0; i < page; ++i) has_moved = panel.scroll_down();
    return has_moved;
}

struct PanelRules : testing::TestWithParam<Screen>, TempDirectory {
    /// Calls `test_widget` with each widget of each tab, scrolled into view. If `is_mutating`, each
    /// call gets a new panel.
    void for_each_widget(const std::function<void(PanelFixture&, const Widget&)>& test_widget,
                         bool is_mutating) {
        write_file(path / "presets/mine.toml",
                   format_preset({.pan = {.deceleration_rate = 0.3}}, Viewpoint{}));
        std::optional<PanelFixture> panel;
        std::set<std::string> seen;
        TempUnityProject project;
        const ImportBatch game =
            read_files(std::array{project.save("Hero.prefab", format_unity_character(10, "Hero"))});
        std::vector<std::string> tabs(tab_labels.begin(), tab_labels.end());
        tabs.insert(tabs.end(), tool_labels.begin(), tool_labels.end());
        for (const std::string& tab : tabs) {
            for (int page = 0;; ++page) {
                const auto open_page = [&] {
                    panel.emplace(GetParam(), path);
                    return show_page(*panel, game, tab, page);
                };
                if (!open_page() || (is_mutating && page == 3 && tab == tool_labels.back())) break;
                for (const Widget& widget : std::vector(panel->ui.widgets.drawn)) {
                    if (!seen.insert(widget.name).second) continue;
                    SCOPED_TRACE(fmt::format("{} in {}", widget.name, tab));
                    test_widget(*panel, widget);
                    if (is_mutating) open_page();
                }
            }
        }
        EXPECT_GT(seen.size(), 100U);
    }
};

INSTANTIATE_TEST_SUITE_P(Screens, PanelRules, testing::ValuesIn(screens), get_screen_name);

struct TouchRules : PanelRules {};

INSTANTIATE_TEST_SUITE_P(Screens, TouchRules,
                         testing::Values(Screen{{1280, 900}, true}, screens[1], screens[2],
                                         screens[3]),
                         get_screen_name);

TEST_P(PanelRules, ClickKeepsLayoutAndIsUndoable) {
    for_each_widget(
        [](PanelFixture& panel, const Widget& widget) {
            Project before = panel.app_state.get_user_project();
            const PanelMode form = panel.get_layout().panel_mode;
            const Vec2 position = widget.get_center() + Vec2{8, 0};
            panel.click_at(position);
            const bool is_same_screen =
                panel.get_layout().panel_mode == form && !panel.ui.is_dialog_open();
            for (const Widget& other : panel.ui.widgets.drawn) {
                if (is_same_screen && other.contains(position)) {
                    EXPECT_EQ(other.min, widget.min) << other.name;
                }
            }

            before.params.camera.mode = panel.app_state.get_params().camera.mode;
            if (panel.app_state.get_user_project() == before || widget.name == "Undo") return;
            panel.click("Undo");
            EXPECT_EQ(panel.app_state.get_user_project(), before);
        },
        true);
}

TEST_P(PanelRules, ButtonsFitLabelAndScreen) {
    const auto check_widget = [](PanelFixture& panel, const Widget& widget) {
        const bool is_label = std::isupper(widget.name[0]) != 0 &&
                              widget.name.find(" of ") == std::string::npos &&
                              !widget.name.starts_with("Find ");
        const bool is_field = std::abs(widget.max.x - widget.min.x - 89.6) < 1;
        if (is_label && !is_field) {
            EXPECT_LE(get_text_width(widget.name.substr(0, widget.name.find("##"))) + 2,
                      widget.max.x - widget.min.x)
                << widget.name;
        }
        if (widget.name.starts_with("Label of ") && widget.min.y > 300) {
            EXPECT_LE(widget.max.x - widget.min.x, 140);
        }
        EXPECT_LE(widget.max.x, panel.screen.size.x);
    };
    for_each_widget(check_widget, false);
    PanelFixture panel(GetParam(), path);
    for (const bool plays : {false, true}) {
        if (plays) panel.app_state.play(load_builtin_tour());
        panel.run_frames(3);
        for (const Widget& widget : panel.ui.widgets.drawn) check_widget(panel, widget);
    }
}

TEST_P(TouchRules, StrayStrokesChangeNothing) {
    unsigned seed = 0;
    for_each_widget(
        [&](PanelFixture& panel, const Widget& widget) {
            if (std::ranges::any_of(panel.ui.widgets.touch_mouse.sliders, [&](Rect slider) {
                    return slider.contains(widget.get_center());
                })) {
                EXPECT_EQ(widget.name, "pan.deceleration_rate") << "a list has a slider";
                return;
            }
            panel.app_state.commit_edit(make_values_patch({{&get_param("camera.fov"), 61}}));
            panel.app_state.undo();
            const Project before = panel.app_state.get_user_project();
            GestureGenerator gestures(++seed);
            const Vec2 direction = get_heading(gestures.rng.roll(0.5) ? gestures.rng(0, 360) : 90);
            const Path finger_path =
                gestures.make_arc(widget.get_center(), direction * gestures.rng(2, 90));
            panel.add_stroke(
                gestures,
                gestures.add_lead_in(static_cast<GestureGenerator::LeadIn>(seed % 3), finger_path),
                0.7);
            EXPECT_EQ(panel.app_state.get_user_project(), before);
            EXPECT_TRUE(panel.app_state.can_redo());
        },
        true);
}

TEST_P(TouchRules, TapSelectsRowForWideSlider) {
    for (const auto& [tab, row] : {std::pair{"Character", "move.run_speed"},
                                   {"Camera", "Slider of Pitch"},
                                   {"Feel", "move.rotation_smooth_time"}}) {
        PanelFixture panel(GetParam(), path);
        panel.open_tab(tab);
        while (!panel.has_widget(row)) ASSERT_TRUE(panel.scroll_down()) << row;
        panel.click(row);
        EXPECT_EQ(panel.app_state.get_user_project(), Project{});
        EXPECT_NE(panel.get_layout().panel_mode, PanelMode::raised);
        const Widget slider = panel.get_widget(row);
        EXPECT_GT(slider.max.x - slider.min.x, 200);

        GestureGenerator gestures(1);
        panel.add_stroke(gestures, gestures.make_arc(slider.get_center(), {40, 0}), 0.4);
        const SliderBinding binding = panel.ui.widgets.wide_binding(panel.app_state);
        EXPECT_NEAR(binding.scale.to_fraction(binding.value) -
                        binding.scale.to_fraction(binding.default_value),
                    30 / (slider.max.x - slider.min.x - ImGui::GetStyle().GrabMinSize), 0.015);
        panel.click("Reset##value");
        EXPECT_EQ(panel.ui.widgets.wide_binding(panel.app_state).value, binding.default_value);
    }
}

TEST_P(TouchRules, CompareTogglesAtSamePosition) {
    PanelFixture panel(GetParam(), path);
    while (!panel.has_widget("Compare")) ASSERT_TRUE(panel.scroll_down());
    const Vec2 position = panel.get_widget("Compare").get_center();
    for (const bool is_on : {true, false}) {
        panel.click_at(position);
        EXPECT_EQ(panel.app_state.get_simulation().get_baseline().has_value(), is_on);
    }
}

TEST_P(TouchRules, MessageAvoidsCharacterAndClearsOnMove) {
    PanelFixture panel(GetParam(), path);
    panel.app_state.load_preset({load_builtin_preset("classic")});
    panel.run_frames(3);
    EXPECT_FALSE(panel.ui.covers(panel.get_layout().viewport_size / 2.0));
    EXPECT_FALSE(panel.ui.covers(panel.get_layout().viewport_size * Vec2{0.5, 0.35}));
    panel.play_gestures(Scenario().add_event(0, MoveStick{{0, 1}}), 0.1);
    EXPECT_EQ(panel.app_state.messages.confirmation, "");
}

TEST_P(PanelRules, TabsAndRateSliderStayVisible) {
    PanelFixture panel(GetParam(), path);
    if (panel.has_widget("More")) panel.click("More");
    EXPECT_TRUE(panel.has_widget("pan.deceleration_rate"));
    const Vec2 undo = panel.get_widget("Undo").min;
    const Vec2 first = panel.get_widget("Tools").min;
    for (const char* tab : tab_labels) {
        panel.click(tab);
        panel.scroll_down();
        EXPECT_EQ(panel.get_widget("Undo").min, undo);
        EXPECT_EQ(panel.get_widget("Tools").min, first);
    }
}

TEST_P(PanelRules, OffscreenArrowAvoidsControlsAndRefocuses) {
    for (int direction = 0; direction < 8; ++direction) {
        PanelFixture panel(GetParam(), path);
        panel.app_state.send(SetView{{.focus = get_heading(45.0 * direction) * 60.0}});
        panel.run_frames(3);
        const Widget arrow = panel.get_widget("Find the character");
        const Layout layout = panel.get_layout();
        EXPECT_LT(arrow.max.y, layout.touch_controls
                                   ? layout.touch_controls->stick.y - layout.touch_controls->radius
                                   : layout.viewport_size.y - 12);
        panel.click("Find the character");
        panel.run_frames(150);
        EXPECT_FALSE(panel.has_widget("Find the character"));
    }
}

TEST_P(PanelRules, TourLeavesTwoThirdsOfViewportClear) {
    PanelFixture panel(GetParam(), path);
    if (panel.has_widget("More")) panel.click("More");
    panel.click("Tour");
    for (const PresentationEvent& presentation_event : load_builtin_tour().presentation_events) {
        panel.app_state.seek(presentation_event.time + 100'000);
        do panel.run_frames(2);
        while (get_playback(panel.app_state)->is_seeking());
        const Vec2 viewport_size = panel.get_layout().viewport_size;
        double top = 0;
        double bottom = viewport_size.y;
        if (!panel.screen.touch) top = panel.get_widget("Stop").max.y;
        for (const ImDrawVert& vertex : ImGui::GetBackgroundDrawList()->VtxBuffer) {
            if (vertex.col == pack_color(palette::panel))
                bottom = std::min<double>(bottom, vertex.pos.y);
        }
        EXPECT_GE(bottom - top, viewport_size.y * 2 / 3)
            << panel.app_state.get_simulation().get_caption().body;
        const View view = panel.app_state.make_snapshot().view;
        EXPECT_GE(get_half_fov_tangent(view.fov_deg) * viewport_size.x / viewport_size.y,
                  std::tan(glm::radians(25.0)) * 944 / 720 - 1e-6);
    }
}

TEST_P(PanelRules, HidingPanelsKeepsCaptions) {
    PanelFixture panel(GetParam(), path);
    panel.app_state.play(load_builtin_tour());
    for (const UiVisibility shown : {UiVisibility::captions, UiVisibility::nothing}) {
        panel.ui.visibility = shown;
        panel.run_frames(2);
        EXPECT_FALSE(panel.has_widget("Stop"));
        EXPECT_EQ(std::ranges::count(ImGui::GetBackgroundDrawList()->VtxBuffer,
                                     pack_color(palette::panel), &ImDrawVert::col) > 0,
                  shown == UiVisibility::captions);
    }
}

struct Phone : testing::Test, TempDirectory {
    PanelFixture panel{screens[1], path};
    GestureGenerator gestures{1};
};

TEST_F(Phone, SwipeRaisesAndLowersPanel) {
    panel.add_stroke(
        gestures,
        gestures.make_arc(panel.get_widget("pan.deceleration_rate").get_center(), {30, -120}), 0.4);
    EXPECT_EQ(panel.get_layout().panel_mode, PanelMode::raised);
    panel.add_stroke(
        gestures,
        gestures.make_arc(panel.get_widget("pan.deceleration_rate").get_center(), {30, 120}), 0.4);
    EXPECT_EQ(panel.get_layout().panel_mode, PanelMode::bar);
    EXPECT_EQ(panel.app_state.get_user_project(), Project{});
}

TEST_F(Phone, TapStopsInertialScrollWithoutClicking) {
    panel.open_tool("All parameters");
    panel.add_stroke(gestures, gestures.make_arc({200, 700}, {0, -200}), 0.12, 0.004);
    const std::vector<Widget> at_release = panel.ui.widgets.drawn;
    panel.run_frames(10);
    EXPECT_FALSE(
        std::ranges::equal(at_release, panel.ui.widgets.drawn, {}, &Widget::name, &Widget::name));
    panel.click_at({200, 600});
    EXPECT_FALSE(panel.ui.widgets.touch_mouse.is_busy());
    EXPECT_EQ(panel.app_state.get_user_project(), Project{});
}

TEST_F(Phone, DoubleTapIgnoresNewWidget) {
    panel.click("More");
    const Vec2 position = panel.get_widget("Tour").get_center();
    panel.click_at(position, true);
    panel.click_at(position);
    EXPECT_NE(get_playback(panel.app_state), nullptr);
    EXPECT_FALSE(panel.ui.is_dialog_open());
}

TEST_F(Phone, LongPressShowsTooltipOnly) {
    panel.open_tab("Feel");
    panel.scroll_to("Snappy");
    const Vec2 position = panel.get_widget("Snappy").get_center();
    panel.ui.widgets.touch_mouse.add({0, TouchPhase::down, position}, 0);
    panel.run_frames(50);
    EXPECT_TRUE(panel.has_widget("Tooltip"));
    panel.ui.widgets.touch_mouse.add({0, TouchPhase::up, position}, panel.get_time());
    panel.run_frames(5);
    EXPECT_EQ(panel.app_state.get_user_project(), Project{});
}

TEST_F(Phone, ShortSliderDragIsFineStep) {
    const Widget slider = panel.get_widget("pan.deceleration_rate");
    const double before = get_half_life(panel.app_state.get_params().pan.deceleration_rate);
    // The first 10 points are the touch slop.
    panel.add_stroke(gestures, gestures.make_arc(slider.get_center(), {40, 0}), 0.5);
    EXPECT_NEAR(get_half_life(panel.app_state.get_params().pan.deceleration_rate) / before, 1.8,
                0.1);
    for (const double end : {0, 1}) {
        panel.add_stroke(gestures,
                         gestures.make_arc(end == 0 ? slider.max - 5.0 : slider.min + 5.0,
                                           {600 * end - 300, 0}, 0),
                         0.5);
        EXPECT_EQ(panel.app_state.get_params().pan.deceleration_rate, end);
    }
}

TEST_F(Phone, SliderDragStartsAfterPauseOrCreep) {
    for (const GestureGenerator::LeadIn lead_in :
         {GestureGenerator::LeadIn::pause, GestureGenerator::LeadIn::creep}) {
        const double before = panel.app_state.get_params().pan.deceleration_rate;
        const Path drag =
            gestures.make_arc(panel.get_widget("pan.deceleration_rate").get_center(), {30, 0});
        panel.add_stroke(gestures, gestures.add_lead_in(lead_in, drag), 1.5);
        EXPECT_GT(panel.app_state.get_params().pan.deceleration_rate, 1.3 * before);
    }
}

TEST_F(Phone, SliderIgnoresTapLongPressAndScroll) {
    panel.open_tab("Feel");
    const Vec2 position = panel.get_widget("pan.deceleration_rate").get_center() + Vec2{80, 0};
    panel.click_at(position);
    panel.add_stroke(gestures, gestures.make_arc(position, {0, -8}), 1);
    panel.add_stroke(gestures,
                     gestures.add_lead_in(GestureGenerator::LeadIn::hook,
                                          gestures.make_arc(position, {0, -90}, 0)),
                     1);
    EXPECT_EQ(panel.app_state.get_user_project(), Project{});
    EXPECT_FALSE(panel.app_state.can_undo());
}

TEST_F(Phone, RotationReleasesSlider) {
    const Vec2 position = panel.get_widget("pan.deceleration_rate").get_center();
    panel.ui.widgets.touch_mouse.add({0, TouchPhase::down, position}, 0);
    panel.ui.widgets.touch_mouse.add({0, TouchPhase::move, position + Vec2{30, 0}}, 0);
    panel.run_frames(5);
    const Project held = panel.app_state.get_user_project();
    panel.screen.size = {844, 390};
    panel.ui.widgets.touch_mouse.add({0, TouchPhase::move, {position.y, position.x}}, 0);
    panel.run_frames(5);
    EXPECT_NE(held, Project{});
    EXPECT_EQ(panel.app_state.get_user_project(), held);
}

TEST_F(Phone, PinnedButtonWorksDuringInertialScroll) {
    panel.open_tool("All parameters");
    panel.add_stroke(gestures, gestures.make_arc({200, 700}, {0, -200}), 0.12, 0.004);
    panel.click("Less");
    ASSERT_EQ(panel.get_layout().panel_mode, PanelMode::bar);
    panel.click("More");
    EXPECT_FALSE(panel.has_widget("Compare"));
    EXPECT_FALSE(panel.has_widget("Recordings"));
}

TEST_F(Phone, ChapterScrollDoesNotRaisePanel) {
    panel.app_state.play(load_builtin_tour());
    panel.run_frames(3);
    panel.click("Chapter");
    panel.add_stroke(
        gestures, gestures.make_arc(panel.get_widget("Stale turn").get_center(), {0, -120}), 0.4);
    EXPECT_EQ(panel.get_layout().panel_mode, PanelMode::bar);
}

TEST_F(Phone, LabelTapSelectsRowAndUndoClearsError) {
    panel.open_tab("Feel");
    panel.type_text("decelerationRate", "7");
    EXPECT_NE(panel.app_state.messages.error, "");
    panel.app_state.undo();
    EXPECT_EQ(panel.app_state.messages.error, "");
    panel.app_state.redo();
    panel.click("Label of pan.deceleration_rate");
    EXPECT_EQ(panel.app_state.get_params().pan.deceleration_rate, 1);
    panel.click("Reset##value");
    EXPECT_EQ(panel.app_state.get_params(), Params{});
}

TEST_F(Phone, LongPressDoesNotClickButton) {
    panel.add_stroke(gestures, gestures.make_arc(panel.get_widget("More").get_center(), {2, 0}), 1);
    EXPECT_EQ(panel.get_layout().panel_mode, PanelMode::bar);
}

TEST_F(Phone, TapSurvivesFrameStall) {
    const Vec2 position = panel.get_widget("Compare").get_center();
    panel.run_frames(60);
    panel.ui.widgets.touch_mouse.add({0, TouchPhase::down, position}, 0);
    panel.run_frames(2);
    panel.ui.widgets.touch_mouse.add({0, TouchPhase::up, position}, panel.get_time());
    panel.run_frames(4);
    EXPECT_TRUE(panel.app_state.get_simulation().get_baseline());
}

TEST_F(Phone, TourWaitsWithCaptionAboveStick) {
    panel.app_state.play(load_builtin_tour());
    panel.run_frames(3);
    panel.click("Wait");
    panel.app_state.seek(get_playback(panel.app_state)->get_chapters()[0].last_time - 100'000);
    panel.run_frames(100);
    const TouchControls controls = panel.get_layout().touch_controls.value_or(TouchControls{});
    const Rect caption = PanelFixture::get_drawn_bounds(palette::panel);
    EXPECT_GT(caption.max.y, 0);
    EXPECT_LT(caption.max.y, controls.stick.y - controls.radius);
}

TEST_F(Phone, ValueSlidesWhileRecordingLoops) {
    panel.app_state.start_recording();
    panel.run_frames(10);
    panel.app_state.stop();
    panel.app_state.is_looping = true;
    panel.app_state.play(*panel.app_state.recordings.get_selected());
    panel.run_frames(3);
    panel.add_stroke(
        gestures,
        gestures.make_arc(panel.get_widget("pan.deceleration_rate").get_center(), {40, 0}), 0.5);
    EXPECT_GT(panel.app_state.get_params().pan.deceleration_rate, 0.2);
    EXPECT_LT(panel.get_widget("Stop").max.y, panel.screen.size.y);
}

TEST_F(Phone, WideSliderLeavesUnusedValue) {
    panel.open_tab("Character");
    panel.scroll_to("move.jump_cut");
    panel.click("move.jump_cut");
    EXPECT_FALSE(panel.has_widget("pan.deceleration_rate"));
    panel.app_state.load_preset({load_builtin_preset("starter")});
    panel.run_frames(2);
    EXPECT_TRUE(panel.has_widget("pan.deceleration_rate"));
}

TEST_F(Phone, StickHasOutlineAlsoDuringPreview) {
    panel.add_stroke(
        gestures,
        gestures.make_arc(panel.get_widget("pan.deceleration_rate").get_center(), {40, 0}), 0.5);
    ASSERT_TRUE(panel.ui.slider_preview.is_showing());
    EXPECT_TRUE(PanelFixture::get_drawn_bounds(palette::touch_outline)
                    .contains(panel.get_layout().touch_controls.value_or(TouchControls{}).stick));
}

TEST_F(Phone, ArrowLabelIsTappable) {
    panel.app_state.send(SetView{{.focus = {60, 0}}});
    panel.run_frames(3);
    EXPECT_GT(panel.get_widget("Find the character").max.x, em(3) + get_text_width("Character"));
}

TEST_F(Phone, FontSizeFollowsUiScale) {
    for (const float scale : {1.5F, 0.75F}) {
        panel.scale = scale;
        panel.run_frames(2);
        EXPECT_EQ(ImGui::GetFontSize(), 16 * scale);
    }
}

TEST_F(Phone, LongListScrollsInShortWindow) {
    panel.screen.size = {844, 300};
    panel.run_frames(3);
    panel.open_tool("Display");
    panel.scroll_to("Frame cap");
    panel.click("Frame cap");
    EXPECT_FALSE(panel.has_widget("240 fps"));
    panel.add_stroke(gestures,
                     gestures.make_arc(panel.get_widget("10 fps").get_center(), {0, -250}), 0.5);
    panel.click("240 fps");
    EXPECT_EQ(panel.preferences.frame_cap, 240);
}

struct Desktop : testing::Test, TempDirectory {
    PanelFixture panel{{{1280, 1200}, false}, path};
};

TEST_F(Desktop, OutOfRangeValueReportsClamp) {
    panel.type_text("RotationSmoothTime", "0.5");
    EXPECT_EQ(panel.request.range, "from 0 to 0.3 s");
    EXPECT_EQ(panel.app_state.messages.error,
              "RotationSmoothTime must be from 0 to 0.3 s, got 0.5. It is set to 0.3 s.");
    panel.click("Action");
    panel.open_tab("Character");
    panel.type_text("A tap jumps", "0.6");
    EXPECT_EQ(
        panel.app_state.messages.error,
        "The nearest possible value is 0.6371 m. Jump cut is set to 10, and must be from 1 to 10.");
    panel.type_text("Time in the air", "-1");
    EXPECT_EQ(panel.app_state.messages.error, "\"Time in the air\" must be at least 0, got -1 s.");
}

TEST_F(Desktop, CharacterAndGlidePresetsAreIndependent) {
    for (const char* name : {"Floaty", "iOS", "Action"}) panel.click(name);
    EXPECT_EQ(panel.app_state.get_params().pan.deceleration_rate, 0.135);
    EXPECT_EQ(panel.app_state.get_params().move,
              apply_assignments({}, load_builtin_preset("action")).move);
    panel.click("Android");
    EXPECT_EQ(panel.app_state.get_params().move.run_speed, 6.5);
    panel.click("Default");
    EXPECT_EQ(panel.app_state.get_params(), Params{});
}

TEST_F(Desktop, MapSizeFieldsSetFullExtent) {
    panel.open_tab("Camera");
    panel.type_text("Map width", "60");
    EXPECT_EQ(get_map_rect(panel.app_state.get_params().pan).max, (Vec2{30, 100}));
    panel.type_text("Map depth", "40");
    EXPECT_EQ(get_map_rect(panel.app_state.get_params().pan).max, (Vec2{30, 20}));
}

TEST_F(Desktop, FollowDistanceScalesOrbits) {
    panel.app_state.commit_edit(make_camera_toggle_patch(CameraMode::map));
    panel.open_tab("Camera");
    EXPECT_TRUE(panel.has_widget("camera.orbit_sensitivity"));
    panel.type_text("Distance", "6");
    EXPECT_EQ(panel.app_state.get_params().follow.middle_radius, 6);
    EXPECT_EQ(panel.app_state.get_params().follow.top_height, 9);
    panel.click("Undo");
    EXPECT_EQ(panel.app_state.get_params().follow, FollowParams{});
}

TEST_F(Desktop, PerFrameFactorSetsRate) {
    panel.open_tab("Camera");
    panel.type_text("Factor for each frame", "0.94");
    EXPECT_EQ(panel.app_state.get_params().pan.deceleration_rate, 0.02442);
}

TEST_F(Desktop, MetricFieldSurvivesLabelChange) {
    panel.click("stops in");
    panel.play_gestures(Scenario().fling(0, {300, 300}, {900, 0}), 0.5);
    panel.submit_text({"1", true});
    panel.run_frames(2);
    const Fling fling = panel.app_state.get_simulation().get_world().rig.pan.last_fling;
    EXPECT_NEAR(predict_glide(fling, panel.app_state.get_params()).duration_s, 1, 0.01);
}

TEST_F(Desktop, ViewPresetSetsStartViewUndoably) {
    for (const char* name : {"Camera", "Isometric"}) panel.click(name);
    panel.type_text("Yaw", "135");
    const Viewpoint view = panel.app_state.get_user_project().start_view.value_or(Viewpoint{});
    EXPECT_NEAR(view.pitch_deg, 35.26, 0.01);
    EXPECT_EQ(view.yaw_deg, 135);
    for (int press = 0; press < 2; ++press) panel.click("Undo");
    EXPECT_EQ(panel.app_state.get_user_project(), Project{});
}

TEST_F(Desktop, RecordingHasKeepButtonButTourDoesNot) {
    panel.click("Tour");
    EXPECT_FALSE(panel.has_widget("Keep values"));
    open_document(panel.app_state,
                  parse_tuning_file("fov = 70\nevents = [[0, 'press', 'left']]", "take"));
    panel.run_frames(2);
    EXPECT_EQ(
        std::ranges::count_if(panel.ui.widgets.drawn,
                              [](const Widget& widget) { return widget.name.starts_with("Keep"); }),
        1);
    panel.click("Keep values");
    EXPECT_EQ(panel.app_state.get_user_project().params.camera.fov, 70);
    panel.click("Undo that");
    EXPECT_EQ(panel.app_state.get_user_project(), Project{});
}

TEST_F(Desktop, ClosingEditedPreviewAsksFirst) {
    open_document(panel.app_state, parse_tuning_file("fov = 70\nkeep = ['fov']", "link"));
    panel.type_text("RotationSmoothTime", "0.2");
    for (const char* name : {"Back to mine", "Cancel"}) panel.click(name);
    EXPECT_EQ(panel.app_state.get_params().move.rotation_smooth_time, 0.2);
    for (const char* name : {"Back to mine", "Yes, go back"}) panel.click(name);
    EXPECT_EQ(panel.app_state.get_preview(), nullptr);
}

TEST_F(Desktop, ShowAllListsEveryChange) {
    panel.click("Classic");
    const std::string last = panel.app_state.messages.changes.back();
    EXPECT_FALSE(panel.has_widget(last));
    panel.click("Show all");
    EXPECT_TRUE(panel.has_widget(last));
}

TEST_F(Desktop, SaveErrorIsVisibleInLongTab) {
    panel.ui.panel.save_error = "Not saving: the disk is full";
    panel.open_tool("All parameters");
    EXPECT_TRUE(panel.has_widget("Not saving"));
}

TEST_F(Desktop, LabelResetsToImportedValue) {
    TempUnityProject project;
    open_batch(
        panel.app_state,
        read_files(std::array{project.save("Hero.prefab", format_unity_character(10, "Hero"))}));
    panel.app_state.commit_edit(make_values_patch({{&get_param("move.walk_speed"), 3}}));
    panel.open_tab("Character");
    panel.click("Label of move.walk_speed");
    EXPECT_EQ(panel.app_state.get_params().move.walk_speed, 2.5);
}

TEST_F(Desktop, WaitingCaptionNamesKeyWithPanelsHidden) {
    panel.ui.visibility = UiVisibility::captions;
    panel.app_state.waits_after_chapters = true;
    panel.app_state.play(load_builtin_tour());
    panel.app_state.seek(get_playback(panel.app_state)->get_chapters()[0].last_time - 100'000);
    panel.run_frames(100);
    const auto count_overlay_vertices = [&](const char* key_name) {
        panel.ui.keys.pause = key_name;
        panel.run_frames(1);
        return ImGui::GetBackgroundDrawList()->VtxBuffer.Size;
    };
    constexpr int vertices_per_glyph = 4;
    const int one_glyph_count = count_overlay_vertices("P");
    EXPECT_EQ(count_overlay_vertices("PP"), one_glyph_count + vertices_per_glyph);
}

TEST_F(Desktop, LegendKeepsPinnedEntryOverCharacter) {
    panel.app_state.send(SetView{{.focus = {0, 5.4}, .pitch_deg = 90}});
    const auto get_legend_width = [&](bool can_fade) {
        panel.ui.keys.legend = {{std::string(50, 'W'), "walk", can_fade}};
        panel.run_frames(3);
        const Rect bounds = PanelFixture::get_drawn_bounds(palette::ink);
        return bounds.max.x - bounds.min.x;
    };
    EXPECT_LT(get_legend_width(true), 300);
    EXPECT_GT(get_legend_width(false), 600);
}

TEST_F(Desktop, SavedRecordingCanBeShared) {
    write_file(path / "takes/walk.toml", "events = [[0, 'press', 'left']]");
    panel.open_tool("Recordings");
    for (const char* name : {"Menu of walk", "Share it"}) panel.click(name);
    EXPECT_EQ(parse_link(panel.copied).events.size(), 1U);
}

TEST_F(Desktop, ShortRecordingIsListedBeforeIdle) {
    panel.open_tool("Recordings");
    panel.app_state.start_recording();
    panel.run_frames(2);
    panel.app_state.stop();
    panel.run_frames(2);
    EXPECT_TRUE(panel.has_widget("Unsaved 1"));
}

TEST_F(Desktop, MainSliderFieldsAlign) {
    EXPECT_EQ(panel.get_widget("RotationSmoothTime").min.x,
              panel.get_widget("decelerationRate").min.x);
}

TEST_F(Desktop, DeletingRecordingClearsSelection) {
    panel.open_tool("Recordings");
    panel.app_state.start_recording();
    panel.app_state.stop();
    panel.type_text("Recording name", "walk");
    panel.click("Recording name");
    EXPECT_EQ(panel.request.text, "");
    for (const char* name : {"Menu of walk", "Delete", "Yes, delete"}) panel.click(name);
    EXPECT_EQ(panel.app_state.recordings.get_selected(), nullptr);
}

TEST_F(Desktop, TinyNumberFitsField) {
    panel.app_state.apply_edit({&get_param("pan.deceleration_rate"), 2.52e-12});
    panel.click("decelerationRate");
    EXPECT_EQ(panel.request.text, "2.5e-12");
}

TEST_F(Desktop, SearchFindsUnityNames) {
    panel.open_tool("All parameters");
    panel.type_text("Search", "SprintSpeed");
    EXPECT_TRUE(panel.has_widget("move.run_speed"));
}

TEST_F(Desktop, FileDialogListsAndOpensFile) {
    write_file(path / "Assets/Level.unity", "");
    write_file(path / "Assets/Hero.cs", "");
    panel.preferences.unity_directory = path.string();
    for (const char* name : {"Project", "Open", "Assets/"}) panel.click(name);
    EXPECT_FALSE(panel.has_widget("Hero.cs"));
    panel.click("Level.unity");
    EXPECT_THAT(panel.ui.picked_files, testing::ElementsAre(path / "Assets/Level.unity"));
}

TEST_F(Desktop, SearchCanBeCleared) {
    panel.open_tool("All parameters");
    panel.type_text("Search", "stepOffset");
    EXPECT_FALSE(panel.has_widget("loop.tick_rate"));
    panel.click("Clear");
    EXPECT_TRUE(panel.has_widget("loop.tick_rate"));
}

}  // namespace
}  // namespace flingwalk
