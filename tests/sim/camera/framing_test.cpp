// The cameras keep the character on screen, and their motion is continuous.
#include <gtest/gtest.h>

#include "gesture_generator.h"
#include "motion/turn.h"
#include "tuning/metrics/equivalents.h"

namespace flingwalk {
namespace {

/// Tests the point at `height` above the character's feet.
bool is_character_on_screen(const Snapshot& snapshot, double height = 1) {
    return is_on_screen(snapshot.view, snapshot.visual.position + Vec3{0, height, 0});
}

TEST(Framing, ReleaseSpeedIsContinuous) {
    Scenario fling = Scenario().fling(0, {640, 500}, {0, -1800});
    fling.params = {.loop = {.tick_rate = 1000}, .pan = {.bounds = 0}};
    const auto get_speed = [&](double from_s, double to_s) {
        return glm::distance(fling.run_to(from_s).rig.map.focus, fling.run_to(to_s).rig.map.focus) /
               (to_s - from_s);
    };
    EXPECT_NEAR(get_speed(0.2, 0.202) / get_speed(0.192, 0.2), 1, 0.05);
    const Vec2 landing = predict_landing_position(fling.run_to(0.21)).value_or(Vec2{0});
    EXPECT_NEAR(glm::distance(landing, fling.run_to(5).rig.map.focus), 0, 1e-6);
}

TEST(Framing, ShortStepRecentersDistantMap) {
    Scenario step = Scenario().press_key(Action::right, 0.1, 0.25);
    step.start.view.focus = {0, 70};
    EXPECT_TRUE(is_character_on_screen(step.run_to(3)));
    EXPECT_TRUE(step.is_idle_after(3));
}

TEST(Framing, ZoomOnCharacterKeepsHeadVisible) {
    Scenario scenario;
    const Vec2 hip = project_to_screen(scenario.run_to(0).view, {0, 0.7, 0});
    const Snapshot end =
        scenario.add_event(0, PointerMove{hip}).add_event(0.1, Wheel{20}).run_to(2);
    EXPECT_TRUE(is_character_on_screen(end, 0) && is_character_on_screen(end, 1.8));
    EXPECT_LT(end.rig.map.distance, 5);
}

TEST(Framing, ZoomNearHorizonBarelyMovesFocus) {
    for (int y = 20; y < 300; y += 20) {
        const Vec2 pointer{800, y};
        for (const Input& zoom : {Input{Wheel{-1}}, Input{Pinch{pointer, 1 / 1.2}}}) {
            Scenario scenario = Scenario().add_event(0, PointerMove{pointer}).add_event(0.1, zoom);
            scenario.start.view.pitch_deg = 15;
            EXPECT_LT(glm::length(scenario.run_to(1).rig.map.focus), 4.5) << y;
        }
    }
}

TEST(Framing, CameraSwitchUnderRoofIsSmooth) {
    Scenario scenario = Scenario().set_param(0.2, "camera.mode", 1).set_param(2, "camera.mode", 0);
    scenario.boxes = {{{0, 3.2, 0}, {30, 0.4, 30}}};
    const Snapshots frames = scenario.run(3, 60);
    for (std::size_t i = 1; i < frames.size(); ++i)
        EXPECT_LT(glm::distance(frames[i].view.position, frames[i - 1].view.position), 0.6) << i;
}

TEST(Framing, RecenteringLeavesOnePercentOnTime) {
    Scenario scenario;
    scenario.params = {.camera = {.mode = CameraMode::follow}, .follow = {.recenter = true}};
    scenario.start.facing_deg = 160;
    EXPECT_LT(scenario.run_to(1.03).rig.orbit.yaw_deg, 1.5);
    EXPECT_NEAR(get_delta_angle(scenario.run_to(3).rig.orbit.yaw_deg, 160), 1.6, 0.1);
}

}  // namespace
}  // namespace flingwalk
