#include <array>
#include <cmath>
#include <cstddef>
#include <functional>

#include "gesture_generator.h"
#include "motion/turn.h"
#include "tuning/app_state_fixture.h"

namespace flingwalk {
namespace {

/// One finger from 0.1 to 0.5 s, at 125 Hz.
Scenario& add_stroke(Scenario& scenario, int finger, const Path& path, double release_s = 0.7,
                     TouchPhase end_phase = TouchPhase::up) {
    scenario.add_event(0.1, Touch{finger, TouchPhase::down, path(0)});
    for (int i = 1; i <= 50; ++i)
        scenario.add_event(0.1 + 0.008 * i, Touch{finger, TouchPhase::move, path(i / 50.0)});
    return scenario.add_event(release_s, Touch{finger, end_phase, path(1)});
}

Path make_line(Vec2 from, Vec2 displacement) {
    return [=](double fraction) { return from + displacement * fraction; };
}

Path make_arc(double radius, double degrees) {
    return [=](double fraction) {
        return Vec2{640, 360} + radius * get_heading(90 + degrees * fraction);
    };
}

/// Points between a finger at `to_s` and the ground that was under it at `from_s`.
double get_anchor_error(const Scenario& scenario, const Path& path, double from_s = 0.1,
                        double to_s = 0.5) {
    const Snapshot before = scenario.run_to(from_s);
    const Vec2 ground =
        before.rig.map.focus + unproject_to_ground_offset(before.view, path((from_s - 0.1) / 0.4));
    return glm::distance(project_to_screen(scenario.run_to(to_s).view, from_xz(ground, 0)),
                         path((to_s - 0.1) / 0.4));
}

TEST(Tap, FingerWithinSlopMovesNothing) {
    Scenario scenario;
    EXPECT_EQ(add_stroke(scenario, 0, make_line({600, 400}, {7.9, 0}), 0.5).run_to(2).rig.map.focus,
              Vec2{0});
}

TEST(Tap, MouseWithinSlopDragsWithoutGlide) {
    Scenario scenario = Scenario::make_top_down().fling(0, {600, 400}, {35, 0});
    scenario.params.pan.min_fling = 0;
    EXPECT_NEAR(scenario.run_to(3).rig.map.focus.x, -0.07, 1e-9);
}

TEST(Tap, ClassicModelHasNoSlop) {
    Scenario scenario = Scenario::make_top_down();
    scenario.params.pan.model = PanModel::classic;
    EXPECT_NEAR(add_stroke(scenario, 0, make_line({600, 400}, {5, 0})).run_to(2).rig.map.focus.x,
                -0.05, 1e-9);
}

TEST(Tap, StopsGlide) {
    Scenario scenario = Scenario().fling(0, {200, 400}, {2000, 0});
    scenario.add_event(0.5, Touch{3, TouchPhase::down, {9, 9}})
        .add_event(0.55, Touch{3, TouchPhase::up, {9, 12}});
    EXPECT_EQ(scenario.run_to(3).rig.map.focus, scenario.run_to(0.5).rig.map.focus);
}

TEST(TouchInput, GroundStaysUnderFingerPastSlop) {
    Scenario scenario;
    const Path path = make_line({300, 500}, {400, -90});
    EXPECT_LT(get_anchor_error(add_stroke(scenario, 5, path), path), 1e-6);
}

TEST(TouchInput, CanceledTouchDoesNotFling) {
    for (const TouchPhase end_phase : {TouchPhase::up, TouchPhase::cancel}) {
        Scenario scenario = Scenario::make_top_down();
        EXPECT_NEAR(add_stroke(scenario, 0, make_line({0, 0}, {400, 0}), 0.5, end_phase)
                        .run_to(0.5)
                        .rig.pan.velocity.x,
                    end_phase == TouchPhase::up ? -10 : 0, 1e-6);
    }
}

TEST(TouchInput, PinchAnchorsBothFingers) {
    for (const Projection projection : enum_values<Projection>) {
        for (const Vec2 out : {Vec2{100, 0}, Vec2{0, 100}}) {
            Scenario scenario;
            scenario.params.camera.projection = projection;
            scenario.start.view = {.yaw_deg = 20, .pitch_deg = 30};
            const std::array paths{make_line(Vec2{640, 380} + out, out),
                                   make_line(Vec2{640, 380} - out, -out)};
            add_stroke(add_stroke(scenario, 0, paths[0]), 1, paths[1]);
            for (const Path& path : paths) EXPECT_LT(get_anchor_error(scenario, path), 1e-6);
        }
    }
}

TEST(TouchInput, ActiveTwistAnchorsBothFingers) {
    Scenario scenario;
    add_stroke(add_stroke(scenario, 0, make_arc(150, 60)), 1, make_arc(-150, 60));
    EXPECT_LT(get_anchor_error(scenario, make_arc(150, 60), 0.3), 1e-6);
    const Snapshots snapshots = scenario.run(1);
    for (std::size_t i = 1; i < snapshots.size(); ++i)
        EXPECT_LT(
            std::abs(get_delta_angle(snapshots[i - 1].view.yaw_deg, snapshots[i].view.yaw_deg)),
            3.5);
}

TEST(TouchInput, SmallOrDisabledTwistIsIgnored) {
    for (const double degrees : {6, 60}) {
        Scenario scenario;
        scenario.params.camera.twist = degrees < 10;
        EXPECT_EQ(
            add_stroke(add_stroke(scenario, 0, make_arc(150, degrees)), 1, make_arc(-150, degrees))
                .run_to(1)
                .view.yaw_deg,
            0);
    }
}

TEST(TouchInput, PanAtZoomLimitOnlyTranslates) {
    Scenario scenario = Scenario::make_top_down();
    scenario.params.pan.bounds = 0;
    scenario.start.view.distance = 200;
    const Snapshot end = add_stroke(add_stroke(scenario, 0, make_line({100, 100}, {900, 900})), 1,
                                    make_line({160, 100}, {900, 900}))
                             .run_to(1);
    EXPECT_NEAR(end.rig.map.distance, 200, 1e-6);
    EXPECT_EQ(end.view.yaw_deg, 0);
}

TEST(TouchInput, ThirdFingerIsIgnored) {
    Scenario scenario;
    const MapCamera two =
        add_stroke(add_stroke(scenario, 0, make_arc(150, 60)), 1, make_arc(-150, 60))
            .run_to(2)
            .rig.map;
    EXPECT_EQ(add_stroke(scenario, 2, make_line({9, 9}, {500, 0}), 0.5).run_to(2).rig.map, two);
}

TEST(TouchInput, ReleasingBothStartsNoGlide) {
    Scenario scenario;
    add_stroke(add_stroke(scenario, 0, make_line({100, 300}, {500, 0}), 0.45), 1,
               make_line({300, 300}, {500, 0}), 0.5);
    EXPECT_EQ(scenario.run_to(0.51).rig.pan.velocity, Vec2{0});
}

using LateEvents = AppStateTest;

TEST_F(LateEvents, KeepSpacingLiveAndRecorded) {
    app_state.start_recording();
    run_for(0.35);
    std::vector<WindowEvent> late;
    for (const Event& event : fling.events) late.push_back({event.time, event.input});
    app_state.advance(now += 16'000, late);
    app_state.finish();
    EXPECT_NEAR(app_state.make_snapshot().rig.pan.last_fling.screen_speed, 1000, 1e-6);
    EXPECT_NEAR(reload_recording().run_to(1).rig.pan.last_fling.screen_speed, 1000, 1e-6);
}

const PanParams rectangle{.deceleration_rate = 0.9,
                          .bounds = 150,
                          .bounds_z = 60,
                          .bounds_center_x = 100,
                          .bounds_center_z = -20};

TEST(Bounds, SupportOffCenterRectangle) {
    Scenario scenario = Scenario::make_top_down().fling(0, {2000, 2000}, {-5000, -5000});
    scenario.params.pan = rectangle;
    scenario.start.view.focus = {100, -20};
    EXPECT_LT(glm::distance(scenario.run_to(20).rig.map.focus, Vec2{250, -80}), 1e-6);
}

TEST(Bounds, ViewConfinementHoldsEveryFrame) {
    Rng rng(8);
    for (int trial = 0; trial < 30; ++trial) {
        Scenario scenario = Scenario()
                                .press_key(Action::orbit_left, 1, 2)
                                .add_event(0.5, Wheel{-2})
                                .add_event(2.1, Resize{{1400, 700}});
        scenario.params.pan = rectangle;
        scenario.params.pan.bounds_hold = BoundsConfinement::view;
        scenario.params.pan.model = trial % 3 == 0 ? PanModel::classic : PanModel::refined;
        scenario.params.camera.projection = static_cast<Projection>(trial % 2);
        scenario.start.view = {.focus = {rng(-60, 260), rng(-90, 50)},
                               .yaw_deg = rng(0, 360),
                               .pitch_deg = rng(50, 90),
                               .distance = 20};
        for (const double time_s : {0.2, 2.5})
            scenario.fling(time_s, {640, 360}, 3000.0 * get_heading(rng(0, 360)));
        for (const Snapshot& snapshot : scenario.run(5, 47)) {
            for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
                const Vec2 seen =
                    snapshot.rig.map.focus +
                    unproject_to_ground_offset(snapshot.view, corner * snapshot.view.viewport_size);
                ASSERT_LT(glm::distance(get_map_rect(rectangle).clamp(seen), seen), 1e-6) << trial;
            }
        }
    }
}

TEST(Bounds, OversizedViewIsCentered) {
    Scenario scenario = Scenario::make_top_down().fling(0, {2000, 2000}, {-500, -500});
    scenario.params.pan = {
        .bounds = 100, .bounds_z = 5, .bounds_center_z = 3, .bounds_hold = BoundsConfinement::view};
    EXPECT_NEAR(scenario.run_to(5).rig.map.focus.y, 3, 1e-9);
    EXPECT_GT(scenario.run_to(5).rig.map.focus.x, 2);
}

TEST(ZoomLimits, ClampWheelZoom) {
    for (const double notches : {30, -30}) {
        Scenario scenario = Scenario().add_event(0, Wheel{notches});
        scenario.params.camera = {.min_distance = 8, .max_distance = 35};
        EXPECT_EQ(scenario.run_to(2).rig.map.distance, notches > 0 ? 8 : 35);
    }
}

}  // namespace
}  // namespace flingwalk
