#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "sim/character/obstacles.h"

namespace flingwalk {
namespace {

Scenario use_direct_model(Scenario scenario, double hz = 120) {
    scenario.params.move = {.model = MoveModel::direct,
                            .walk_speed = 1.6,
                            .run_speed = 6,
                            .acceleration = 40,
                            .deceleration = 60};
    scenario.params.loop.tick_rate = hz;
    return scenario;
}

TEST(DirectMover, StartAndStopMatchFormula) {
    for (const double hz : {10, 30, 1000}) {
        const Scenario run = use_direct_model(
            Scenario().press_key(Action::run, 0, 2).press_key(Action::forward, 0, 1.0005), hz);
        EXPECT_NEAR(run.run_to(1).visual.position.z, 6 - 36.0 / 80, 1e-9) << hz;
        EXPECT_NEAR(run.run_to(2).visual.position.z, 6 - 36.0 / 80 + 36.0 / 120, 1e-9) << hz;
        EXPECT_TRUE(run.is_idle_after(4));
    }
}

TEST(DirectMover, SharpTurnIsTickRateIndependent) {
    const Scenario turn =
        Scenario().add_event(0, MoveStick{{0, 1}}).add_event(1.0005, MoveStick{{0.1, -0.6}});
    EXPECT_LT(glm::distance(use_direct_model(turn, 10).run_to(2).visual.position,
                            use_direct_model(turn, 1000).run_to(2).visual.position),
              1e-9);
}

TEST(DirectMover, LimpIgnoresRunKey) {
    const Scenario limp = use_direct_model(Scenario()
                                               .press_key(Action::hurt, 0)
                                               .press_key(Action::run, 0)
                                               .press_key(Action::forward, 0));
    EXPECT_NEAR(limp.run_to(2).visual.ground_speed, 0.55 * 1.6, 0.01);
}

TEST(DirectMover, SpeedFollowsInputMagnitude) {
    for (const auto& [stick, speed] : {std::pair{0.1, 0.32}, {0.5, 1.6}, {0.75, 3.8}}) {
        const Snapshot end =
            use_direct_model(Scenario().add_event(0, MoveStick{{0, stick}})).run_to(1);
        EXPECT_NEAR(end.visual.ground_speed, speed, 1e-9);
        EXPECT_NEAR(end.mover.animator.inputs.speed, stick, 1e-9);
    }
}

TEST(DirectMover, ClipsMatchGroundSpeed) {
    for (const double stick : {0.1, 0.5, 0.75, 1.0}) {
        int planted = 0;
        for (const Snapshot& snapshot :
             use_direct_model(Scenario().add_event(0, MoveStick{{0, stick}})).run(6)) {
            const Foot& foot = snapshot.visual.feet[0];
            if (get_time(snapshot) < 2 || !foot.is_planted) continue;
            ++planted;
            ASSERT_LT(glm::length(foot.error), 0.12) << stick;
        }
        EXPECT_GT(planted, 60) << stick;
    }
}

TEST(DirectMover, AirControlScalesAcceleration) {
    for (const double control : {0.0, 0.25}) {
        Scenario jump = use_direct_model(
            Scenario().press_key(Action::jump, 0).add_event(0.1005, MoveStick{{0, 1}}));
        jump.params.move.air_control = control;
        EXPECT_NEAR(jump.run_to(0.5).visual.position.z, control * 40 * 0.16 / 2, 1e-9);
    }
}

TEST(DirectMover, WallAccumulatesNoSpeed) {
    EXPECT_LT(
        glm::length(use_direct_model(make_walk_scenario({make_step(3)})).run_to(3).mover.velocity),
        1e-6);
}

TEST(DirectMover, AttackStillLunges) {
    EXPECT_NEAR(
        use_direct_model(Scenario().press_key(Action::attack, 0)).run_to(2).visual.position.z, 0.8,
        0.05);
}

TEST(JumpArc, IsTickRateIndependent) {
    for (const double hz : {10, 1000}) {
        Scenario tap = Scenario().press_key(Action::jump, 0, 0.1005);
        tap.params = {.loop = {hz}, .move = {.jump_cut = 4, .fall_gravity = 2}};
        // 0.1 s held, 0.075 s to the top at four times the gravity, and 0.125 s of falling.
        EXPECT_NEAR(tap.run_to(0.3).visual.position.y, 0.525 + 4.5 * 4.5 / 120 - 15 * 0.125 * 0.125,
                    1e-9)
            << hz;
    }
}

/// Two tilted beams that form a V along z, whose bottom rises by `tilt_deg`.
std::vector<Box> make_crease(double side_deg, double tilt_deg) {
    return {{{-1.2, 3, 0}, {2, 2, 16}, {-tilt_deg, 0, 90 - side_deg}},
            {{1.2, 3, 0}, {2, 2, 16}, {-tilt_deg, 0, side_deg - 90}}};
}

void expect_walkable_both_ways(const std::vector<Box>& boxes, Vec3 start) {
    for (const double stick : {0.5, -0.5}) {
        Scenario scenario = Scenario().add_event(1.5, MoveStick{{0, stick}});
        scenario.boxes = boxes;
        scenario.start.character = start;
        scenario.start.facing_deg = stick > 0 ? 0 : 180;
        const Snapshots snapshots = scenario.run(3);
        EXPECT_GT(
            (snapshots.back().visual.position.z - find_nearest(snapshots, 2).visual.position.z) /
                stick,
            3.8);
        const auto is_airborne = [](const Snapshot& snapshot) {
            return get_time(snapshot) > 1.5 && !snapshot.mover.controller.grounded;
        };
        EXPECT_EQ(std::ranges::count_if(snapshots, is_airborne), 0);
        EXPECT_TRUE(scenario.add_event(2.5, MoveStick{}).is_idle_after(5));
    }
}

TEST(Crease, IsGroundWithinSlopeLimit) {
    for (const double side_deg : {50, 55, 65}) {
        for (const double tilt_deg : {1, 10, 30}) {
            SCOPED_TRACE(fmt::format("{} {}", side_deg, tilt_deg));
            expect_walkable_both_ways(make_crease(side_deg, tilt_deg), {0, 4.8, 0});
        }
    }
}

TEST(Crease, IsGroundBetweenSlopeAndWall) {
    expect_walkable_both_ways(
        {{{-1.5, 2, 0}, {8, 1, 30}, {0, 0, -55}}, {{0.6, 4, 0}, {1, 8, 30}, {0, -5, 0}}},
        {-0.6, 3, 0});
}

TEST(Crease, SlidesPastSlopeLimit) {
    Scenario scenario = make_walk_scenario(make_crease(55, 50));
    scenario.start.character.y = 4.8;
    EXPECT_LT(scenario.run_to(2).visual.position.y, 1);
}

/// Metres that a run along +z continues after the stick moves to `stick`.
double measure_skid(Scenario run, Vec2 stick) {
    run.params.move.model = MoveModel::direct;
    const Snapshots frames =
        run.add_event(0, MoveStick{{0, 1}}).add_event(6.0005, MoveStick{stick}).run(8);
    const auto get_z = [](const Snapshot& frame) { return frame.visual.position.z; };
    return get_z(std::ranges::max(frames, {}, get_z)) - get_z(find_nearest(frames, 6));
}

TEST(DirectMover, OpposingInputBrakesNoSlowerThanRelease) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Rng rng(seed);
        Scenario run;
        run.params.move = {.acceleration = rng(2, 60), .deceleration = rng(10, 80)};
        EXPECT_LE(measure_skid(run, get_heading(rng(135, 225)) * rng(0.2, 1)),
                  measure_skid(run, Vec2{0}) + 1e-3)
            << seed;
    }
}

TEST(DirectMover, WallDoesNotReduceAcceleration) {
    Scenario along_wall;
    along_wall.boxes = {{{-0.8, 1, 0}, {1, 2, 200}}};
    EXPECT_LE(measure_skid(along_wall, {-1, 0}), measure_skid({}, {-1, 0}));

    const auto measure_diagonal_start = [](Scenario run) {
        return use_direct_model(run.add_event(0, MoveStick{get_heading(-45)}))
            .run_to(0.5)
            .visual.position.z;
    };
    EXPECT_GE(measure_diagonal_start(along_wall), measure_diagonal_start({}));
}

}  // namespace
}  // namespace flingwalk
