#include <gtest/gtest.h>

#include "scenario.h"
#include "sim/camera/camera_controller.h"
#include "tuning/metrics/equivalents.h"
#include "tuning/simulation/trace.h"

namespace flingwalk {
namespace {

constexpr Vec2 press_position{1000, 2000};
constexpr Vec2 velocity_10_mps{1000, 0};
const double full_glide_distance = (10 - 0.05) / -std::log(0.1);

Scenario make_fling_scenario() {
    return Scenario::make_top_down().fling(0.1, press_position, velocity_10_mps);
}

/// Metres past the 2 m of the drag itself.
double get_glide_distance(const Scenario& scenario, double duration_s = 4) {
    return -scenario.run_to(duration_s).rig.map.focus.x - 2;
}

Vec3 get_ground_under(const Snapshot& snapshot, Vec2 pointer) {
    return from_xz(snapshot.rig.map.focus + unproject_to_ground_offset(snapshot.view, pointer), 0);
}

TEST(Pan, GlideDistanceIsTickRateIndependent) {
    for (const double hz : {10, 30, 144, 1000}) {
        Scenario scenario = make_fling_scenario();
        scenario.params.loop.tick_rate = hz;
        EXPECT_NEAR(get_glide_distance(scenario), full_glide_distance, 1e-6) << hz;
    }
}

TEST(Pan, IsFrameRateIndependent) {
    const Scenario scenario = make_fling_scenario().press_key(Action::forward, 0, 1);
    for (const double fps : {1, 24, 144}) {
        const Snapshots drawn = scenario.run(2, fps);
        EXPECT_EQ(drawn.back().mover, scenario.run_to(2).mover) << fps;
        EXPECT_NEAR(get_time(drawn[1]), 1 / fps, 1e-6);
        for (const Snapshot& snapshot : drawn) {
            if (get_time(snapshot) < 0.3) continue;
            EXPECT_NEAR(snapshot.rig.map.focus.x,
                        -2 - 10 * integrate_glide(0.1, get_time(snapshot) - 0.3), 1e-6)
                << fps;
        }
    }
}

TEST(Pan, GroundStaysUnderPointerEveryFrame) {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        Scenario scenario = Scenario().drag(0.1, {500, 400}, {900, -300}).add_event(0.15, Wheel{2});
        scenario.params.camera.projection = projection;
        scenario.params.loop.tick_rate = 20;
        scenario.start.view.yaw_deg = 130;
        const Snapshots snapshots = scenario.run(0.6, 144);
        for (const Snapshot& snapshot : snapshots) {
            if (!snapshot.rig.pointer.held_button) continue;
            EXPECT_LT(glm::distance(project_to_screen(snapshot.view,
                                                      get_ground_under(snapshots[0], {500, 400})),
                                    snapshot.rig.pointer.position),
                      1e-6);
        }
    }
}

TEST(Pan, NewRateAppliesMidGlide) {
    const double remaining_speed = 10 * std::sqrt(0.1);
    EXPECT_NEAR(
        get_glide_distance(make_fling_scenario().set_param(0.8, "pan.deceleration_rate", 0)),
        (10 - remaining_speed) / -std::log(0.1), 1e-6);
}

TEST(Pan, PauseBeforeReleasePreventsGlide) {
    const Scenario scenario = Scenario::make_top_down()
                                  .drag(0.1, press_position, velocity_10_mps)
                                  .add_event(0.5, PointerUp{{1200, 2000}});
    EXPECT_NEAR(get_glide_distance(scenario), 0, 1e-9);
    EXPECT_EQ(scenario.run_to(1).rig.pan.last_release.rejection, FlingRejection::paused);
}

TEST(Pan, PressStopsGlide) {
    const double stop_distance = 10 * integrate_glide(0.1, 0.3);
    EXPECT_NEAR(get_glide_distance(make_fling_scenario()
                                       .add_event(0.6, PointerDown{press_position})
                                       .add_event(0.7, PointerUp{press_position})),
                stop_distance, 1e-6);
}

TEST(Pan, SecondFlingStartsFromStoppedPosition) {
    const double stop_distance = 10 * integrate_glide(0.1, 0.3);
    EXPECT_NEAR(
        get_glide_distance(make_fling_scenario().fling(0.6, press_position, velocity_10_mps)),
        stop_distance + 2 + full_glide_distance, 1e-6);
}

TEST(Pan, FocusLossEndsDragWithoutGlide) {
    EXPECT_NEAR(get_glide_distance(Scenario::make_top_down()
                                       .drag(0.1, press_position, velocity_10_mps)
                                       .add_event(0.3, Cancel{})
                                       .add_event(0.31, PointerMove{{0, 0}})
                                       .add_event(0.32, PointerUp{{0, 0}})),
                0, 1e-9);
}

TEST(Pan, SecondButtonIsIgnored) {
    EXPECT_NEAR(get_glide_distance(make_fling_scenario()
                                       .add_event(0.15, PointerDown{press_position, Button::right})
                                       .add_event(0.2, PointerUp{press_position, Button::right})),
                full_glide_distance, 1e-6);
}

TEST(Pan, ResizeOrModeChangeCausesNoJump) {
    for (const Input& change :
         {Input{Resize{{800, 600}}}, Input{Assignment{&get_param("pan.mode"), 1}.to_input()},
          Input{Assignment{&get_param("camera.projection"), 1}.to_input()}}) {
        const Scenario scenario = Scenario()
                                      .drag(0, {300, 300}, {500, 500})
                                      .add_event(0.5, change)
                                      .add_event(0.6, PointerMove{{400, 400}});
        EXPECT_LT(
            glm::distance(scenario.run_to(1).rig.map.focus, scenario.run_to(0.4).rig.map.focus),
            1e-9);
        EXPECT_LT(glm::distance(scenario.run_to(1).rig.pan.object_position, scenario.start.object),
                  1e-9);
    }
}

TEST(Pan, DragAboveHorizonIsMonotonic) {
    Scenario scenario = Scenario().fling(0.1, {640, 700}, {0, -3400});
    scenario.start.view.pitch_deg = 5;
    scenario.params.pan.bounds = 0;
    const Snapshots snapshots = scenario.run(1);
    for (std::size_t i = 1; i < snapshots.size(); ++i) {
        EXPECT_LE(snapshots[i].rig.map.focus.y, snapshots[i - 1].rig.map.focus.y);
        EXPECT_LE(glm::length(snapshots[i].rig.pan.velocity), 20 * 12.0 + 1e-9);
    }
    EXPECT_LT(snapshots.back().rig.map.focus.y, -10);
}

TEST(Pan, RateZeroStopsImmediately) {
    EXPECT_NEAR(get_glide_distance(make_fling_scenario().set_param(0, "pan.deceleration_rate", 0)),
                0, 1e-9);
}

TEST(Pan, RateOneNeverStops) {
    EXPECT_NEAR(
        get_glide_distance(make_fling_scenario().set_param(0, "pan.deceleration_rate", 1), 5.3), 50,
        1e-6);
}

TEST(Pan, ObjModeMovesOnlyObject) {
    const Snapshot end = make_fling_scenario().set_param(0, "pan.mode", 1).run_to(4);
    EXPECT_NEAR(end.rig.pan.object_position.x, 3 + 2 + full_glide_distance, 1e-6);
    EXPECT_EQ(end.rig.map.focus, Vec2{0});
}

TEST(Pan, ClassicModelUsesLastTickSpeed) {
    Scenario scenario = Scenario::make_top_down()
                            .add_event(0.01, PointerDown{press_position})
                            .add_event(0.06, PointerMove{press_position + Vec2{2000.0 / 60, 0}})
                            .add_event(0.07, PointerUp{press_position + Vec2{2000.0 / 60, 0}});
    scenario.params = apply_assignments(scenario.params, load_builtin_preset("classic"));
    EXPECT_NEAR(-scenario.run_to(3).rig.map.focus.x - 20.0 / 60, 8.093, 0.001);
}

TEST(Pan, BoundsRubberBandAndSpringBack) {
    const Snapshots snapshots = make_fling_scenario().set_param(0, "pan.bounds", 3).run(4);
    EXPECT_LT(std::ranges::min(snapshots, {},
                               [](const Snapshot& snapshot) { return snapshot.rig.map.focus.x; })
                  .rig.map.focus.x,
              -3.05);
    EXPECT_EQ(snapshots.back().rig.map.focus.x, -3);
}

TEST(Pan, WheelZoomsAboutPointerWithinLimits) {
    const Snapshots snapshots = Scenario()
                                    .add_event(0, PointerMove{{900, 500}})
                                    .add_event(0.1, Wheel{0.5})
                                    .add_event(1.5, Wheel{-500})
                                    .run(3);
    EXPECT_NEAR(find_nearest(snapshots, 1.4).rig.map.distance, 12 / std::sqrt(1.2), 1e-9);
    EXPECT_LT(glm::distance(get_ground_under(find_nearest(snapshots, 0.2), {900, 500}),
                            get_ground_under(snapshots[0], {900, 500})),
              1e-9);
    EXPECT_EQ(snapshots.back().rig.map.distance, CameraParams{}.max_distance);
}

TEST(Pan, RandomInputStaysFinite) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        Rng rng(seed);
        Scenario scenario;
        double time_s = 0;
        for (int i = 0; i < 120; ++i) {
            time_s += rng(0, 1) < 0.3 ? 0 : rng(0, 0.03);
            const Vec2 position{rng(-500, 2000), rng(-500, 1200)};
            const ParamInfo& info = get_param_table()[static_cast<std::size_t>(
                rng(0, static_cast<double>(get_param_table().size())))];
            const double max_value = info.field.choices.empty() ? info.max : 1;
            const std::array<Input, 9> inputs{PointerDown{position},
                                              PointerMove{position},
                                              PointerUp{position},
                                              Wheel{rng(-9, 9)},
                                              Resize{rng(0, 1) < 0.5 ? Vec2{1} : Vec2{900}},
                                              MoveStick{{rng(-1, 1), rng(-1, 1)}},
                                              KeyPress{static_cast<Action>(rng(0, 12))},
                                              Assignment{&info, info.min}.to_input(),
                                              Assignment{&info, max_value}.to_input()};
            scenario.add_event(time_s, inputs.at(static_cast<std::size_t>(rng(0, 9))));
        }
        Simulation run(scenario, make_scene({}));
        std::string trace;
        replay_frames(run, to_micros(time_s), 60,
                      [&] { trace += format_trace_row(run, false, true); });
        ASSERT_TRUE(trace.find("nan") == std::string::npos &&
                    trace.find("inf") == std::string::npos)
            << seed;
    }
}

TEST(Pan, AndroidCurveMatchesAndroidDistance) {
    for (const auto& [speed, points] : {std::pair{1000.0, 194.0}, {6000.0, 4361.0}}) {
        for (const double hz : {10, 1000}) {
            Scenario scenario = Scenario::make_top_down().fling(0.1, press_position, {speed, 0});
            scenario.params = apply_assignments(scenario.params, load_builtin_preset("android"));
            scenario.params.loop.tick_rate = hz;
            scenario.params.pan.stop_speed = 10;
            EXPECT_NEAR(-100 * scenario.run_to(3).rig.map.focus.x - 0.2 * speed, points, 0.5) << hz;
            EXPECT_TRUE(scenario.is_idle_after(3));
        }
    }
}

TEST(Pan, LandingPredictionHoldsAlongEdge) {
    Scenario scenario = Scenario::make_top_down()
                            .fling(0.1, press_position, {3000, 600})
                            .set_param(0, "pan.curve", 1)
                            .set_param(0, "pan.bounds", 8);
    const Vec2 landing = predict_landing_position(scenario.run_to(0.31)).value_or(Vec2{0});
    EXPECT_EQ(landing.x, -8);
    EXPECT_LT(glm::distance(scenario.run_to(4).rig.map.focus, landing), 1e-6);
}

TEST(Pan, ZoomDuringDragStaysInBounds) {
    Scenario scenario = Scenario().add_event(0, PointerDown{{1200, 20}}).add_event(0.1, Wheel{-30});
    scenario.start.view.pitch_deg = 25;
    const Snapshot end = scenario.run_to(2);
    EXPECT_EQ(end.rig.map.distance, CameraParams{}.max_distance);
    EXPECT_EQ(glm::abs(end.rig.map.focus), Vec2{100});
}

TEST(Pan, PinchZoomsImmediatelyAboutAnchor) {
    const Snapshots snapshots = Scenario().add_event(0.1, Pinch{{900, 500}, 2}).run(0.1);
    EXPECT_EQ(snapshots.back().rig.map.distance, 6);
    EXPECT_LT(glm::distance(get_ground_under(snapshots.back(), {900, 500}),
                            get_ground_under(snapshots[0], {900, 500})),
              1e-9);
}

TEST(Pan, ClassicModelReportsStillLastFrame) {
    const Scenario scenario = Scenario::make_top_down()
                                  .set_param(0, "pan.model", 1)
                                  .drag(0.1, press_position, velocity_10_mps)
                                  .add_event(0.32, PointerUp{{1200, 2000}});
    EXPECT_EQ(scenario.run_to(1).rig.pan.last_release.rejection,
              FlingRejection::no_movement_in_last_frame);
}

TEST(Pan, FlingNearHorizonIsClamped) {
    Scenario scenario = Scenario().fling(0, {0, 315}, {8000, 0});
    scenario.params.pan.bounds = 0;
    scenario.start.view.pitch_deg = 5;
    scenario.params.pan.even_glide = false;
    EXPECT_NEAR(glm::length(scenario.run_to(0.3).rig.pan.last_fling.velocity), 20 * 12, 1e-9);
}

TEST(Pan, ReleasePastEdgeAppliesResistance) {
    Scenario scenario = Scenario::make_top_down().fling(0, {2000, 2000}, {-1000, 0});
    scenario.params.pan.bounds = 1;
    const Fling fling = scenario.run_to(0.3).rig.pan.last_fling;
    EXPECT_NEAR(fling.velocity.x, 10 / (1 + (fling.origin.x - 1) / 0.4), 1e-3);
}

TEST(Pan, GlideDoesNotTransferToObject) {
    EXPECT_EQ(Scenario()
                  .fling(0, {200, 400}, {1000, 0})
                  .set_param(0.3, "pan.mode", 1)
                  .run_to(2)
                  .rig.pan.object_position,
              InitialState{}.object);
}

}  // namespace
}  // namespace flingwalk
