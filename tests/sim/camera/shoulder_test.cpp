// The shoulder rig. The expected positions are derived from Cinemachine's description.
#include <gtest/gtest.h>

#include "gesture_generator.h"

namespace flingwalk {
namespace {

Scenario make_shoulder_scenario() {
    return {{.params = apply_assignments({.camera = {.mode = CameraMode::follow}},
                                         load_builtin_preset("starter"))}};
}

TEST(Shoulder, PositionMatchesOffsetArmAndDistance) {
    Scenario scenario = make_shoulder_scenario();
    scenario.params.shoulder = {.camera_distance = 6,
                                .offset_x = 2,
                                .offset_y = 0.5,
                                .offset_z = 1,
                                .camera_side = 0.25,
                                .arm_length = 0.4};
    scenario.start.view = {.yaw_deg = 90, .follow_orbit = 0.6};  // A pitch of 30°, along +x.
    const View view = scenario.run_to(1).view;
    const double cosine = std::sqrt(0.75);
    const Vec3 expected{1 + 0.4 * 0.5 - 6 * cosine, 1.375 + 0.5 + 0.4 * cosine + 6 * 0.5, 1};
    EXPECT_LT(glm::distance(view.position, expected), 1e-9);
    EXPECT_NEAR(view.pitch_deg, 30, 1e-9);
    EXPECT_EQ(view.yaw_deg, 90);
}

TEST(Shoulder, EachAxisHasSeparateDamping) {
    for (const auto& [stick, damping_s] : {std::pair{Vec2{1, 0}, 0.1}, {Vec2{0, 1}, 0.3}}) {
        Scenario scenario = make_shoulder_scenario().add_event(0, MoveStick{stick});
        scenario.params.loop.tick_rate = 1000;
        scenario.start.view.yaw_deg = 50;
        const Snapshot end = scenario.run_to(2);
        const Vec3 lag = scenario.run_to(0).view.position + end.visual.position - end.view.position;
        EXPECT_NEAR(glm::length(lag), 2 * damping_s / std::log(100), 0.002);
    }
}

TEST(Shoulder, ForwardLagIsAlongViewAxis) {
    Scenario scenario = make_shoulder_scenario().add_event(0, MoveStick{{0, 1}});
    scenario.params.loop.tick_rate = 1000;
    scenario.start.view.follow_orbit = 0.9;  // A pitch of 60°.
    const Snapshot end = scenario.run_to(2);
    const Vec3 lag = scenario.run_to(0).view.position + end.visual.position - end.view.position;
    EXPECT_LT(glm::distance(lag, get_view_axes(0, 60).forward * (2 * 0.3 / std::log(100))), 0.002);
}

TEST(Shoulder, ClampEditKeepsPitch) {
    Scenario scenario = make_shoulder_scenario().set_param(0.5, "shoulder.top_clamp", 40);
    EXPECT_NEAR(scenario.run_to(1).view.pitch_deg, 20, 1e-9);
    EXPECT_NEAR(scenario.set_param(1, "shoulder.bottom_clamp", 25).run_to(2).view.pitch_deg, 25,
                1e-9);
}

TEST(Shoulder, PitchIsClampedAboveGround) {
    EXPECT_EQ(make_shoulder_scenario().add_event(0, LookStick{{0, -1}}).run_to(2).view.pitch_deg,
              70);
    const View up = make_shoulder_scenario().add_event(0, LookStick{{0, 1}}).run_to(2).view;
    EXPECT_EQ(up.pitch_deg, -30);
    EXPECT_GT(up.position.y, 0.1);
}

TEST(Shoulder, NeverEntersBoxAtAnyPitch) {
    const std::vector<Box> town = load_builtin_course();
    const CollisionWorld collision(town);
    for (unsigned seed = 0; seed < scale_seed_count(40); ++seed) {
        GestureGenerator gestures(seed);
        Scenario walk = make_shoulder_scenario().press_key(Action::run, 0);
        walk.boxes = town;
        walk.params.shoulder = {.camera_distance = gestures.rng(1, 8),
                                .offset_x = seed % 2 == 0 ? 0 : gestures.rng(0, 2),
                                .top_clamp = 90,
                                .bottom_clamp = -90};
        for (int second = 0; second < 10; ++second) {
            walk.add_event(second, MoveStick{get_heading(gestures.rng(-60, 60))});
            if (second % 3 == 0) gestures.add_quick_look(walk, second + 0.5);
        }
        for (const Snapshot& snapshot : walk.run(10, 60)) {
            ASSERT_TRUE(std::isfinite(snapshot.view.position.x)) << seed;
            ASSERT_FALSE(collision.overlaps({snapshot.view.position - Vec3{0, 0.1, 0}, 0.1, 0.2}))
                << seed;
        }
    }
}

}  // namespace
}  // namespace flingwalk
