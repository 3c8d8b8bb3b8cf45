// The previews of the main sliders, and the formatting of the panel's metrics.
#include "io/param_text.h"
#include "tuning/metrics/equivalents.h"
#include "ui/panel_fixture.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

struct SliderPreviewTest : testing::TestWithParam<Screen>, TempDirectory {
    void move_slider(const char* key, double fraction) {
        if (key == std::string_view("move.rotation_smooth_time") && panel.has_widget("Turn"))
            panel.click("Turn");
        const Widget slider = panel.get_widget(key);
        const Vec2 position = glm::mix(slider.min, slider.max, Vec2{fraction, 0.5});
        if (!panel.screen.touch) return panel.click_at(position);
        GestureGenerator gestures(1);
        panel.add_stroke(
            gestures, gestures.make_arc(slider.get_center(), position - slider.get_center()), 0.3);
    }

    PanelFixture panel{GetParam(), path};
};

INSTANTIATE_TEST_SUITE_P(Screens, SliderPreviewTest, testing::ValuesIn(screens), get_screen_name);

TEST_P(SliderPreviewTest, StaysInViewportAndTimesOut) {
    const World before = panel.app_state.get_simulation().get_world();
    for (const char* key : {"pan.deceleration_rate", "move.rotation_smooth_time"}) {
        move_slider(key, 0.8);
        EXPECT_TRUE(panel.ui.slider_preview.is_showing());
        for (const glm::vec4 color : {palette::live, palette::baseline}) {
            const auto [min, max] = PanelFixture::get_drawn_bounds(color);
            EXPECT_GT(glm::distance(min, max), 80) << key;
            EXPECT_EQ(glm::clamp(min, Vec2{-1}, panel.get_layout().viewport_size), min) << key;
            EXPECT_EQ(glm::clamp(max, Vec2{0}, panel.get_layout().viewport_size + 1.0), max) << key;
        }
        panel.skip_time(5);
        EXPECT_FALSE(panel.ui.slider_preview.is_showing());
    }
    EXPECT_EQ(panel.app_state.get_simulation().get_world().mover, before.mover);
    EXPECT_EQ(panel.app_state.get_viewpoint(), get_viewpoint(before.rig));
}

TEST_P(SliderPreviewTest, LanesDoNotOverlap) {
    panel.app_state.commit_edit(make_baseline_patch(Params{.move = {.rotation_smooth_time = 1}}));
    move_slider("move.rotation_smooth_time", 0.99);
    for (int frame = 0; frame < 200; ++frame, panel.run_frames(1)) {
        const auto [baseline_min, baseline_max] = PanelFixture::get_drawn_bounds(palette::baseline);
        const auto [min, max] = PanelFixture::get_drawn_bounds(palette::live);
        ASSERT_TRUE(baseline_max.x < min.x || baseline_max.y < min.y) << frame;
        ASSERT_EQ(glm::min(max, panel.get_layout().viewport_size), max);
    }
}

TEST_P(SliderPreviewTest, TurnCoversAtMostOneThird) {
    move_slider("move.rotation_smooth_time", 0.8);
    const auto [min, max] = PanelFixture::get_drawn_bounds(palette::preview_background);
    const Vec2 fraction = (max - min) / panel.get_layout().viewport_size;
    EXPECT_THAT(fraction.x * fraction.y, testing::AllOf(testing::Gt(0.2), testing::Le(1.0 / 3)));
}

TEST_P(SliderPreviewTest, GlideUsesFlingOfChart) {
    panel.play_gestures(Scenario().fling(0, {100, 150}, {600, 0}), 0.5);
    const Fling fling = panel.app_state.get_simulation().get_world().rig.pan.last_fling;
    move_slider("pan.deceleration_rate", 0.6);
    const double distance = predict_glide(fling, panel.app_state.get_params()).distance;
    const PreviewPath& preview = panel.ui.slider_preview.get_current_path();
    EXPECT_EQ(preview.glide_distance, distance);
    EXPECT_NEAR(preview.points.back().position.x * 2.2 * glm::length(fling.velocity), distance,
                0.02 * distance);
}

TEST_P(SliderPreviewTest, ReferenceIsPreviousValueOrBaseline) {
    const ParamInfo& rate = get_param("pan.deceleration_rate");
    move_slider("pan.deceleration_rate", 0.8);
    EXPECT_EQ(panel.ui.slider_preview.get_reference_params(panel.app_state, rate), Params{});
    const Params baseline{.pan = {.deceleration_rate = 0.02}};
    panel.app_state.commit_edit(make_baseline_patch(baseline));
    EXPECT_EQ(panel.ui.slider_preview.get_reference_params(panel.app_state, rate), baseline);
}

TEST_P(SliderPreviewTest, EndsOnDragKeyOrPlayback) {
    const std::array<std::function<void()>, 3> interruptions{
        [&] {
            panel.play_gestures(
                Scenario().add_event(0, PointerDown{{100, 100}}).add_event(0.05, Cancel{}), 0.1);
        },
        [&] { panel.play_gestures(Scenario().press_key(Action::left, 0, 0.05), 0.1); },
        [&] { panel.app_state.play(load_builtin_tour()); }};
    for (const auto& interrupt : interruptions) {
        move_slider("pan.deceleration_rate", 0.3);
        ASSERT_TRUE(panel.ui.slider_preview.is_showing());
        interrupt();
        panel.run_frames(1);
        EXPECT_FALSE(panel.ui.slider_preview.is_showing());
    }
}

TEST(PreviewPaths, GlideLengthMatchesFormula) {
    for (const double rate : {0.003, 0.1, 0.4, 0.6}) {
        const PreviewPath glide =
            simulate_glide_preview({.pan = {.deceleration_rate = rate}}, sample_fling);
        EXPECT_NEAR(glide.points.back().position.x * 44, (20 - 0.05) / -std::log(rate), 0.2)
            << rate;
    }
}

TEST(PreviewPaths, TurnLengthGrowsWithSmoothTime) {
    for (const MoveModel model : enum_values<MoveModel>) {
        double previous_count = 0;
        for (const double smooth_time_s : {0.06, 0.12, 0.24}) {
            const std::vector<PathPoint> points =
                simulate_turn_preview(
                    {.move = {.rotation_smooth_time = smooth_time_s, .model = model}})
                    .points;
            const auto turning_count =
                static_cast<double>(std::ranges::count(points, true, &PathPoint::is_turning));
            EXPECT_GT(turning_count, 1.6 * previous_count) << smooth_time_s;
            previous_count = turning_count;
        }
    }
}

struct MetricDisplay : testing::Test, TempDirectory {
    PanelFixture panel{screens[0], path};
};

TEST_F(MetricDisplay, NumbersHaveNoExponentOrLineBreak) {
    EXPECT_EQ(format_display_number(9970.4, 3), "9970");
    EXPECT_EQ(format_display_number(1.36e-6, 3), "0.00000136");
    EXPECT_EQ(format_display_number(0.1), "0.1");
    EXPECT_EQ(wrap_text("From 0.123 to 0.456", get_text_width("From 0.123 to 0.")),
              "From 0.123 to\n0.456");
}

TEST_F(MetricDisplay, OtherCurveIsNamedInsteadOfRate) {
    const ParamInfo& rate = get_param("pan.deceleration_rate");
    EXPECT_EQ(describe_main_value(rate, {}, ""), "0.1");
    EXPECT_EQ(describe_main_value(rate, {.pan = {.curve = PanCurve::android}}, ""), "android");
}

TEST_F(MetricDisplay, ChartScaleIsFixedDuringDrag) {
    panel.click("Character");
    const auto get_scale = [&] {
        return panel.ui.widgets.chart_scales.at("key held, then released");
    };
    const auto before = get_scale();
    ImGui::GetIO().MousePos = to_imgui(panel.get_widget("move.run_speed").max - 3.0);
    ImGui::GetIO().MouseDown[0] = true;
    panel.run_frames(4);
    EXPECT_EQ(panel.app_state.get_params().move.run_speed, 20);
    EXPECT_EQ(get_scale(), before);
}

TEST_F(MetricDisplay, CompareButtonsAndObjectArrowAppear) {
    EXPECT_FALSE(panel.has_widget("Preview baseline"));
    panel.click("Compare");
    EXPECT_TRUE(panel.has_widget("Preview baseline"));

    panel.app_state.commit_edit(make_values_patch({parse_assignment("pan.mode=obj")}));
    panel.app_state.send(SetView{{.focus = {60, 0}}});
    panel.run_frames(3);
    panel.click("Find the object");
    EXPECT_EQ(panel.app_state.get_viewpoint().focus,
              panel.app_state.make_snapshot().rig.pan.object_position);
}

}  // namespace
}  // namespace flingwalk
