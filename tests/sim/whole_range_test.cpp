// The cameras and the controller, at the ends of their parameters' ranges.
#include <gtest/gtest.h>

#include "io/param_text.h"
#include "scenario.h"

namespace flingwalk {
namespace {

Scenario make_sprint() {
    return Scenario{}.press_key(Action::forward, 0).press_key(Action::run, 0);
}

double get_peak_height(const Snapshots& snapshots) {
    double peak = 0;
    for (const Snapshot& snapshot : snapshots)
        peak = std::max(peak, snapshot.mover.controller.position.y);
    return peak;
}

bool are_feet_on_screen(const Snapshot& snapshot) {
    return is_on_screen(snapshot.view, snapshot.visual.position);
}

void expect_on_screen_from(double time_s, const Snapshots& snapshots) {
    for (const Snapshot& snapshot : snapshots)
        ASSERT_TRUE(get_time(snapshot) < time_s || are_feet_on_screen(snapshot))
            << get_time(snapshot);
}

TEST(WholeRange, VerticalWallIsNeverGround) {
    Scenario scenario = make_sprint();
    scenario.params.controller.slope_limit = 90;
    scenario.boxes = load_builtin_course();
    EXPECT_LT(get_peak_height(scenario.run(3)), 2);
    scenario.boxes = {{.center = {0, 2, 3}, .size = {6, 4, 1}}};
    EXPECT_NEAR(get_peak_height(scenario.press_key(Action::jump, 1.5).run(3)), 1.2, 0.01);
}

TEST(WholeRange, BodyStaysAboveHighStep) {
    Scenario scenario = make_sprint();
    scenario.params.controller.step_offset = 1.5;
    scenario.boxes = {{.center = {0, 0.6, 13}, .size = {6, 1.2, 20}}};
    const Snapshots snapshots = scenario.run(2);
    EXPECT_NEAR(get_peak_height(snapshots), 1.2, 0.01);
    for (const Snapshot& snapshot : snapshots) ASSERT_GE(snapshot.visual.stair_offset, -0.25);
}

TEST(WholeRange, MapCameraCatchesFastCharacter) {
    Scenario scenario = make_sprint();
    scenario.params.move = {.model = MoveModel::starter, .run_speed = 100};
    expect_on_screen_from(3, scenario.run(8));
}

TEST(WholeRange, MapCameraFollowsBeyondViewBounds) {
    Scenario scenario = make_sprint();
    scenario.params.pan = {.bounds = 40, .bounds_hold = BoundsConfinement::view};
    scenario.start.view.pitch_deg = 90;
    expect_on_screen_from(0, scenario.run(15));
}

/// Two fingers move from 200 to 400 points apart, and their midpoint by `pan` points.
Scenario make_pinch_while_running(double pan) {
    Scenario scenario = make_sprint();
    constexpr int move_count = 50;
    for (int move = 0; move <= move_count + 1; ++move) {
        const double fraction = std::min(move, move_count) / double{move_count};
        const TouchPhase phase = move == 0            ? TouchPhase::down
                                 : move <= move_count ? TouchPhase::move
                                                      : TouchPhase::up;
        for (const int finger : {0, 1})
            scenario.add_event(
                4 + 0.016 * move,
                Touch{finger,
                      phase,
                      {640 + (2 * finger - 1) * 100 * (1 + fraction) + pan * fraction, 360}});
    }
    return scenario;
}

TEST(WholeRange, PinchKeepsFollowingRunner) {
    const Snapshots snapshots = make_pinch_while_running(0).run(7);
    expect_on_screen_from(0, snapshots);
    EXPECT_NEAR(snapshots.back().rig.map.distance, 6, 0.01);
}

TEST(WholeRange, TwoFingerPanStopsFollowingRunner) {
    EXPECT_EQ(make_pinch_while_running(400).run_to(4.7).rig.framing.control_mode,
              ControlMode::user);
}

/// Each parameter is at either end of its range a quarter of the time.
Params make_random_params(Rng& rng) {
    Params params;
    for (const ParamInfo& info : get_param_table()) {
        const bool is_number = info.field.kind == ParamKind::number;
        const double max = info.field.kind == ParamKind::choice
                               ? static_cast<double>(info.field.choices.size() - 1)
                               : info.max;
        const double value = std::lerp(info.min, max, std::clamp(rng(-0.5, 1.5), 0.0, 1.0));
        assign(params, {&info, is_number ? value : std::round(value)});
    }
    return params;
}

TEST(WholeRange, RisesNoHigherThanJumpAndStep) {
    for (unsigned seed = 0; seed < scale_seed_count(100); ++seed) {
        Rng rng(seed);
        Scenario scenario = make_sprint().press_key(Action::jump, rng(0, 1));
        const Params params = scenario.params = make_random_params(rng);
        scenario.start.view.yaw_deg = rng(-60, 60);
        scenario.boxes = {{.center = {0, 500, 7}, .size = {1000, 1000, 2}},
                          {.center = {7, 500, 0}, .size = {2, 1000, 1000}}};
        // Starter Assets' jump gains up to three ticks of the takeoff speed, and the depth of its
        // ground check.
        const double overshoot = params.move.model != MoveModel::starter
                                     ? 0
                                     : 3 * params.move.get_takeoff_speed() / params.loop.tick_rate +
                                           starter_ground_check_depth;
        ASSERT_LE(get_peak_height(scenario.run(2)), params.move.jump_height + overshoot + 1e-3)
            << "seed " << seed;
    }
}

TEST(WholeRange, RunnerStaysOnScreen) {
    for (unsigned seed = 0; seed < scale_seed_count(100); ++seed) {
        Rng rng(seed);
        Scenario scenario = make_sprint();
        Params& params = scenario.params = make_random_params(rng);
        params.camera.keep_in_view = true;
        // A shoulder's offsets, or an aim point outside the body, hide the character by design.
        params.follow.look_height = rng(0, params.controller.height);
        params.follow.rig = FollowRig::orbits;
        scenario.start.view.yaw_deg = rng(0, 360);
        // The map camera shows the feet, and the follow camera the nearest point of the capsule's
        // axis.
        const Capsule capsule = get_capsule_with_skin(Vec3{0}, params.controller);
        const double height = params.camera.mode == CameraMode::map
                                  ? 0
                                  : std::clamp(params.follow.look_height, capsule.radius,
                                               capsule.height - capsule.radius + 1e-9);
        // The frames as drawn. A camera needs some seconds to catch up with 100 m/s.
        for (const Snapshot& frame : scenario.run(8, 7))
            ASSERT_TRUE(get_time(frame) < 4 ||
                        is_on_screen(frame.view, frame.visual.position + Vec3{0, height, 0}))
                << "seed " << seed << " at " << get_time(frame);
    }
}

}  // namespace
}  // namespace flingwalk
