#include <random>
#include <tuple>

#include <gtest/gtest.h>

#include "scenario.h"

namespace flingwalk {
namespace {

Scenario make_follow_scenario() {
    Scenario scenario;
    scenario.params.camera.mode = CameraMode::follow;
    return scenario;
}

TEST(MapCamera, FocusKeyRecentersOnCharacter) {
    Scenario scenario =
        Scenario().fling(0, {200, 400}, {4000, 0}).set_param(1, "pan.stop_speed", 2);
    EXPECT_GT(glm::length(scenario.run_to(3).rig.map.focus), 20);
    EXPECT_LT(
        glm::length(Scenario(scenario).press_key(Action::focus, 3, 3.1).run_to(6).rig.map.focus),
        0.01);
}

TEST(MapCamera, ResetKeepsParameters) {
    Scenario scenario =
        Scenario().fling(0, {200, 400}, {4000, 0}).set_param(1, "pan.stop_speed", 2);
    const Snapshot reset = scenario.add_event(3, Reset{}).run_to(3.1);
    EXPECT_EQ(reset.rig.map.focus, Vec2{0});
    EXPECT_EQ(reset.params.pan.stop_speed, 2);
}

TEST(FollowCamera, PassesThroughThreeOrbits) {
    for (const auto& [stick, radius, height] :
         {std::tuple{0, 3.0, 2.5}, {-1, 1.75, 4.5}, {1, 2.8, 0.6}}) {
        const Vec3 camera =
            make_follow_scenario().add_event(0, LookStick{{0, stick}}).run_to(3).view.position;
        EXPECT_LT(glm::distance(camera, Vec3{0, height, -radius}), 1e-6) << stick;
    }
}

TEST(FollowCamera, InvertYFlipsLook) {
    EXPECT_NEAR(make_follow_scenario()
                    .set_param(0, "follow.invert_y", 1)
                    .add_event(0, LookStick{{0, 1}})
                    .run_to(3)
                    .view.position.y,
                4.5, 1e-6);
}

TEST(FollowCamera, KeepsRotatingAfterFling) {
    const Scenario scenario = make_follow_scenario().fling(0, {400, 300}, {200, 0});
    EXPECT_NEAR(scenario.run_to(5).view.yaw_deg - scenario.run_to(0.2).view.yaw_deg,
                50 / -std::log(0.1), 1.5);
}

TEST(FollowCamera, RecentersOnlyWhenEnabled) {
    Scenario scenario = make_follow_scenario();
    scenario.start.facing_deg = 90;
    EXPECT_EQ(scenario.run_to(5).view.yaw_deg, 0);
    EXPECT_NEAR(scenario.set_param(0, "follow.recenter", 1).run_to(5).view.yaw_deg, 90, 0.1);
}

TEST(FollowCamera, AvoidsWallBetweenTicks) {
    Scenario scenario =
        make_follow_scenario().add_event(0, LookStick{{1, 0}}).add_event(3, LookStick{{0, 0}});
    scenario.boxes = {{{0, 5, 2}, {20, 10, 2}}};
    scenario.params.loop.tick_rate = 10;
    const Snapshots snapshots = scenario.run(6, 144);
    for (const Snapshot& snapshot : snapshots) ASSERT_LT(snapshot.view.position.z, 0.95);
    EXPECT_NEAR(glm::length(to_xz(snapshots.back().view.position)), 3, 0.01);
}

TEST(FollowCamera, HasNoJitterAtMismatchedFrameRate) {
    Scenario scenario = make_follow_scenario().press_key(Action::right, 0);
    scenario.params.loop.tick_rate = 50;
    const Snapshots snapshots = scenario.run(3, 144);
    const auto get_screen_position = [&](std::size_t i) {
        return project_to_screen(snapshots[i].view, snapshots[i].visual.position);
    };
    for (std::size_t i = 220; i + 3 < snapshots.size(); ++i)
        EXPECT_LT(glm::length(get_screen_position(i + 1) - 2.0 * get_screen_position(i) +
                              get_screen_position(i - 1)),
                  0.5);
}

TEST(World, BecomesIdleAfterTour) {
    const Scenario tour{load_builtin_tour()};
    EXPECT_FALSE(tour.is_idle_after(2));
    EXPECT_TRUE(tour.is_idle_after(to_seconds(tour.duration) + 3));
}

TEST(FollowCamera, WheelScalesOrbits) {
    EXPECT_LT(glm::distance(make_follow_scenario().add_event(0, Wheel{-2}).run_to(3).view.position,
                            Vec3{0, 2.5, -3} * 1.44),
              1e-6);
}

TEST(FollowCamera, DoesNotRecenterWhenApproached) {
    EXPECT_EQ(make_follow_scenario()
                  .set_param(0, "follow.recenter", 1)
                  .press_key(Action::back, 0)
                  .run_to(6)
                  .rig.orbit.yaw_deg,
              0);
}

double get_max_camera_step(const Snapshots& snapshots) {
    double max_step = 0;
    for (std::size_t i = 1; i < snapshots.size(); ++i)
        max_step = std::max(
            max_step, glm::distance(snapshots[i].view.position, snapshots[i - 1].view.position));
    return max_step;
}

void expect_camera_outside_boxes(const Scenario& scenario, const Snapshots& snapshots) {
    const CollisionWorld collision(scenario.boxes);
    for (const Snapshot& snapshot : snapshots)
        ASSERT_FALSE(collision.overlaps({snapshot.view.position - Vec3{0, 0.1, 0}, 0.1, 0.2}))
            << get_time(snapshot);
}

TEST(FollowCamera, AimsAtCharacterWithHeavyDamping) {
    for (const Vec2 stick : {Vec2{0, -1}, Vec2{1, 0}}) {
        Scenario scenario =
            make_follow_scenario().set_param(0, "follow.damping", 3).add_event(0, MoveStick{stick});
        scenario.start.character.y = 30;
        const Snapshots snapshots = scenario.run(4, 60);
        for (const Snapshot& snapshot : snapshots)
            ASSERT_LT(glm::distance(project_to_screen(snapshot.view,
                                                      snapshot.visual.position + Vec3{0, 1, 0}),
                                    snapshot.view.viewport_size / 2.0),
                      1);
        EXPECT_NEAR(glm::normalize(to_xz(snapshots.back().visual.position)).x, stick.x, 0.03);
    }
}

TEST(FollowCamera, ShowsWholeCharacterByDefault) {
    for (const Snapshot& snapshot : make_follow_scenario()
                                        .add_event(0, MoveStick{{0, -1}})
                                        .press_key(Action::jump, 1)
                                        .run(3, 60)) {
        ASSERT_LT(project_to_screen(snapshot.view, snapshot.visual.position).y,
                  0.9 * snapshot.view.viewport_size.y);
        ASSERT_GT(project_to_screen(snapshot.view, snapshot.visual.position + Vec3{0, 1.8, 0}).y,
                  0);
    }
}

TEST(FollowCamera, IgnoresPassingPoles) {
    for (const double hz : {20, 120}) {
        Scenario scenario = make_follow_scenario().press_key(Action::right, 0);
        scenario.params.loop.tick_rate = hz;
        const Vec3 unobstructed = scenario.run_to(5).view.position;
        for (int pole = 1; pole < 6; ++pole)
            scenario.boxes.push_back({{2.4 * pole, 1.5, -0.8}, {0.5, 3, 0.5}});
        EXPECT_LT(get_max_camera_step(scenario.run(5, 60)), 0.05) << hz;
        EXPECT_LT(glm::distance(scenario.run_to(5).view.position, unobstructed), 0.01) << hz;
    }
}

TEST(FollowCamera, RetractsSmoothlyUnderLongOcclusion) {
    Scenario scenario = make_follow_scenario().press_key(Action::right, 0, 3);
    scenario.boxes = {{{11, 1.1, -1.2}, {20, 2.2, 0.1}}};
    const Snapshots snapshots = scenario.run(5, 60);
    expect_camera_outside_boxes(scenario, snapshots);
    EXPECT_LT(get_max_camera_step(snapshots), 0.25);
    EXPECT_GT(snapshots.back().view.position.z, -1.15);
    EXPECT_TRUE(scenario.is_idle_after(8));
}

TEST(FollowCamera, PassesUnderLowBeam) {
    for (const double hz : {10, 120, 1000}) {
        Scenario scenario = make_follow_scenario().press_key(Action::forward, 0, 4);
        scenario.params.loop.tick_rate = hz;
        scenario.boxes = {{{0, 2.3, 2}, {3.8, 0.4, 0.8}}};
        const Snapshots snapshots = scenario.run(7, 60);
        expect_camera_outside_boxes(scenario, snapshots);
        EXPECT_LT(get_max_camera_step(snapshots), 0.25) << hz;
        EXPECT_NEAR(snapshots.back().view.position.z, snapshots.back().visual.position.z - 3, 0.01)
            << hz;
    }
}

TEST(FollowCamera, MouseLookOrbitsWithoutButton) {
    EXPECT_EQ(make_follow_scenario().add_event(0, MouseLook{{100, 0}}).run_to(1).view.yaw_deg, 25);
    EXPECT_EQ(Scenario().add_event(0, MouseLook{{100, 0}}).run_to(1).view.yaw_deg, 0);
}

TEST(FollowCamera, RetractsInFrontOfLongWall) {
    Scenario scenario = make_follow_scenario().press_key(Action::right, 0, 3);
    scenario.boxes = {{{41, 20, -1.2}, {80, 40, 0.1}}};
    scenario.start.character.x = -10;
    scenario.params.move.walk_speed = 10;
    EXPECT_GT(scenario.run_to(7).view.position.z, -1.15);
}

TEST(FollowCamera, SlidesAlongBuilding) {
    Scenario scenario = make_follow_scenario().press_key(Action::right, 0, 4);
    scenario.boxes = {{{7, 3, -5}, {10, 6, 8}}};
    const Snapshots snapshots = scenario.run(5, 60);
    expect_camera_outside_boxes(scenario, snapshots);
    EXPECT_LT(get_max_camera_step(snapshots), 0.5);
    EXPECT_GT(snapshots.back().view.position.z, -1);
}

TEST(FollowCamera, MinZoomShowsHeadAndFeet) {
    for (const double orbit : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        Scenario scenario;
        scenario.params.camera.mode = CameraMode::follow;
        scenario.start.view.follow_orbit = orbit;
        const double default_distance =
            glm::distance(scenario.run_to(0.1).view.position, Vec3{0, 1, 0});
        const View nearest = scenario.add_event(0, Wheel{20}).run_to(2).view;
        EXPECT_LT(glm::distance(nearest.position, Vec3{0, 1, 0}), 0.9 * default_distance) << orbit;
        EXPECT_GT(project_to_screen(nearest, {0, 1.8, 0}).y, 30) << orbit;
        EXPECT_LT(project_to_screen(nearest, {0, 0, 0}).y, 690) << orbit;
    }
}

TEST(FollowCamera, PressStopsSpin) {
    const Scenario scenario =
        make_follow_scenario().fling(0, {400, 300}, {200, 0}).add_event(0.3, PointerDown{{9, 9}});
    EXPECT_EQ(scenario.run_to(2).view.yaw_deg, scenario.run_to(0.3).view.yaw_deg);
}

TEST(MapCamera, PitchIsClamped) {
    EXPECT_EQ(Scenario().add_event(0, LookStick{{0, 1}}).run_to(2).view.pitch_deg, 5);
    EXPECT_EQ(Scenario().add_event(0, LookStick{{0, -1}}).run_to(2).view.pitch_deg, 90);
}

}  // namespace
}  // namespace flingwalk
