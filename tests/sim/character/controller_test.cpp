#include <gtest/gtest.h>

#include "motion/turn.h"
#include "sim/character/obstacles.h"

namespace flingwalk {
namespace {

TEST(CharacterController, ClimbsStepsUpToStepOffset) {
    for (const double hz : {30, 120, 1000}) {
        EXPECT_NEAR(make_walk_scenario({make_step(0.24)}, hz).run_to(2).visual.position.y, 0.24,
                    0.001)
            << hz;
        EXPECT_LT(get_max_height(make_walk_scenario({make_step(0.26)}, hz).run(2)), 0.02) << hz;
    }
}

TEST(CharacterController, ClimbsSlopesUpToSlopeLimit) {
    for (const double hz : {30, 120, 1000}) {
        EXPECT_GT(make_walk_scenario({make_ramp(44)}, hz).run_to(2).visual.position.y, 0.7) << hz;
        EXPECT_LT(get_max_height(make_walk_scenario({make_ramp(46)}, hz).run(2)), 0.26) << hz;
    }
}

TEST(CharacterController, JumpsCannotClimbSteepSlope) {
    Scenario scenario = make_walk_scenario({make_ramp(50)});
    for (int i = 0; i < 50; ++i) scenario.press_key(Action::jump, 0.1 * i, 0.1 * i + 0.05);
    const Snapshots snapshots = scenario.run(5);
    EXPECT_GT(snapshots.back().visual.position.z, 1.7);  // It is at the slope,
    EXPECT_GT(get_max_height(snapshots), 1);             // and it does jump.
    EXPECT_LT(get_max_height(snapshots), 1.5);
}

TEST(CharacterController, StaysGroundedDownSlope) {
    Scenario scenario = make_walk_scenario({make_ramp(40)});
    scenario.add_event(2.5, KeyRelease{Action::forward})
        .press_key(Action::back, 2.5)
        .press_key(Action::run, 2.5);
    for (const Snapshot& snapshot : scenario.run(4))
        EXPECT_TRUE(snapshot.mover.controller.grounded) << get_time(snapshot);
}

TEST(CharacterController, StaysGroundedDownStairs) {
    Scenario stairs = Scenario().press_key(Action::back, 0);
    stairs.boxes = load_builtin_course();
    stairs.start.character = {-5, 1.08, 7};
    for (const Snapshot& snapshot : stairs.run(3))
        EXPECT_TRUE(snapshot.mover.controller.grounded) << get_time(snapshot);
    EXPECT_EQ(stairs.run_to(3).visual.position.y, 0);
}

TEST(CharacterController, IsStableInSharpCorner) {
    const Scenario corner = make_walk_scenario(
        {{{-0.6, 1, 2}, {0.2, 2, 6}, {0, 15, 0}}, {{0.6, 1, 2}, {0.2, 2, 6}, {0, -15, 0}}});
    EXPECT_LT(
        glm::distance(corner.run_to(2.5).visual.position, corner.run_to(3.01).visual.position),
        0.0005);
}

TEST(CharacterController, IsStableOnSlope) {
    const Scenario slope =
        make_walk_scenario({make_ramp(40)}).add_event(2, KeyRelease{Action::forward});
    EXPECT_LT(glm::distance(slope.run_to(2.5).visual.position, slope.run_to(4).visual.position),
              0.0005);
}

TEST(CharacterController, KeepsSpeedAcrossFlushSeams) {
    Scenario scenario = make_walk_scenario();
    for (int z = 0; z < 8; ++z) scenario.boxes.push_back({{0, 0.5, z}, {4, 1, 1}});
    scenario.start.character.y = 1;
    EXPECT_NEAR(scenario.run_to(3).visual.position.z,
                make_walk_scenario().run_to(3).visual.position.z, 0.001);
}

TEST(CharacterController, NeverTunnels) {
    const Snapshot end = make_walk_scenario({{{0, 2, 8}, {50, 4, 0.01}}}, 10)
                             .set_param(0, "move.scripted_speed", 50)
                             .run_to(2);
    EXPECT_NEAR(end.visual.position.z, 8 - 0.005 - 0.3, 0.001);
}

TEST(CharacterController, DepenetratesFromBox) {
    Scenario scenario;
    scenario.boxes = {{{0.2, 1, 0}, {3, 4, 3}, {0, 20, 0}}};
    EXPECT_GT(get_clearance(scenario.run_to(1).visual.position, scenario.boxes[0]), 0.275);
}

TEST(CharacterController, NeverPenetratesRandomClutter) {
    for (const unsigned seed : {1, 2, 3}) {
        Rng rng(seed);
        Scenario scenario = Scenario().set_param(0, "camera.mode", 1);
        scenario.params.loop.tick_rate = 30 * seed;
        while (scenario.boxes.size() < 25) {
            const Box box{{rng(-8, 8), rng(0, 1.5), rng(-8, 8)},
                          {rng(0.2, 3), rng(0.1, 2), rng(0.2, 3)},
                          {rng(-50, 50), rng(0, 360), rng(-20, 20)}};
            if (get_clearance({0, 0, 0}, box) > 0.5) scenario.boxes.push_back(box);
        }
        for (int i = 0; i < 12; ++i)
            scenario.add_event(i, MoveStick{get_heading(rng(0, 360))})
                .add_event(i, LookStick{{rng(-1, 1), rng(-1, 1)}})
                .press_key(Action::jump, i + 0.5, i + 0.6);
        const Snapshots snapshots = scenario.run(12);
        EXPECT_GT(get_path_length(snapshots), 25) << seed;
        for (const Snapshot& snapshot : snapshots) {
            for (const Box& box : scenario.boxes)
                ASSERT_GT(get_clearance(snapshot.visual.position, box), 0.275)
                    << seed << " at " << get_time(snapshot);
        }
    }
}

TEST(CharacterController, ManyWallContactsKeepGroundContact) {
    Scenario scenario = Scenario().add_event(0, MoveStick{{0.15, 0.48}});
    scenario.start.character.y = 1.8;
    for (int n = -4; n < 10; ++n) {
        const double height = 1.8 - 0.18 * std::max(n, 0);
        scenario.boxes.push_back({{0, height / 2, 1 + 0.4 * n}, {8, height, 0.4}});
    }
    for (int up = 0; up < 40; ++up) {
        for (int along = 0; along < 36; ++along)
            scenario.boxes.push_back(
                {{0.45, 0.05 + 0.1 * up, -2 + 0.25 * along}, {0.2, 0.1, 0.25}});
    }
    const Snapshots snapshots = scenario.run(3);
    for (const Snapshot& snapshot : snapshots)
        ASSERT_TRUE(snapshot.mover.controller.grounded) << get_time(snapshot);
    EXPECT_GT(snapshots.back().visual.position.z, 5);
}

TEST(CharacterController, ClimbsLowStepOfAnyShape) {
    // The front edge of its top is at z = 2.
    const auto make_tilted_box = [](double height, double tilt_deg) {
        const Vec3 rotation{tilt_deg, 0, 0};
        return Box{Vec3{0, height, 2} + make_euler_rotation(rotation) * Vec3{0, -0.5, 0.5},
                   {4, 1, 1},
                   rotation};
    };
    const std::vector<std::vector<Box>> shapes{
        {make_tilted_box(0.15, 20)},
        {make_tilted_box(0.24, 40)},
        {make_tilted_box(0.24, 5)},
        {{{0, 0.22, 2}, {4, 0.04, 0.02}}},
        {{{0, 0, 2}, {4, 0.3, 0.3}, {45, 0, 0}}},
        {{{0, 0.1, 2.5}, {1, 0.2, 1}, {0, 45, 0}}},
        {{{0, 0.1, 1.5}, {4, 0.2, 1}}, {{0, 0.15, 2.56}, {4, 0.3, 1}}}};
    for (const double hz : {10, 30, 120, 1000}) {
        for (std::size_t i = 0; i < shapes.size(); ++i)
            EXPECT_GT(make_walk_scenario(shapes[i], hz).run_to(2.5).visual.position.z, 4)
                << hz << " Hz, shape " << i;
    }
}

TEST(CharacterController, ClimbsOpenStairs) {
    std::vector<Box> planks;
    for (int n = 1; n <= 20; ++n)
        planks.push_back({{0, 0.2 * n - 0.02, 1 + 0.3 * n}, {4, 0.04, 0.2}});
    for (const double hz : {10, 120, 1000})
        EXPECT_GT(make_walk_scenario(planks, hz).run_to(2.5).visual.position.y, 2) << hz;
}

TEST(CharacterController, StepOffsetIsExactForAnyCapsule) {
    for (const ControllerParams& capsule : {ControllerParams{.step_offset = 0},
                                            {.radius = 1, .height = 2.5, .slope_limit = 80},
                                            {.step_offset = 0.6},
                                            {.radius = 0.1, .slope_limit = 0}}) {
        for (const double hz : {10, 120, 1000}) {
            Scenario low = make_walk_scenario({make_step(capsule.step_offset)}, hz);
            Scenario high = make_walk_scenario({make_step(capsule.step_offset + 0.01)}, hz);
            low.params.controller = high.params.controller = capsule;
            EXPECT_GT(low.run_to(2).visual.position.z, 3) << hz << " Hz, " << capsule.step_offset;
            EXPECT_LT(high.run_to(2).visual.position.z, 2) << hz << " Hz, " << capsule.step_offset;
        }
    }
}

TEST(CharacterController, CrestsRampWithZeroStepOffset) {
    Scenario scenario =
        make_walk_scenario(load_builtin_course()).set_param(0, "controller.step_offset", 0);
    scenario.start.character = {2.7, 0, 5};
    EXPECT_NEAR(scenario.run_to(2.6).visual.position.y, 1.5, 1e-3);
}

TEST(CharacterController, BecomesIdleAnywhereOnStairs) {
    for (int stop = 0; stop < 40; ++stop) {
        Scenario scenario = Scenario().press_key(Action::forward, 0, 0.8 + 0.025 * stop);
        scenario.boxes = load_builtin_course();
        scenario.start.character = {-5, 0, 2.3};
        EXPECT_TRUE(scenario.is_idle_after(5)) << stop;
    }
}

TEST(CharacterController, BecomesIdleInRandomClutter) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Rng rng(seed);
        Scenario scenario = Scenario().set_param(0, "camera.mode", seed % 2);
        scenario.params.loop.tick_rate = std::array{20, 60, 120}.at(seed % 3);
        for (int cell = 0; cell < 100; ++cell) {  // Tiles with gaps between, half of them tilted.
            const double tilt_deg = rng(0, 1) < 0.5 ? 0 : 40;
            scenario.boxes.push_back(
                {{cell % 10 - 4.5, rng(-0.2, 0.2), std::floor(cell / 10.0) - 4.5},
                 {rng(0.5, 0.95), rng(0.1, 0.5), rng(0.5, 0.95)},
                 {rng(-tilt_deg, tilt_deg), rng(0, 90), rng(-tilt_deg, tilt_deg)}});
        }
        scenario.start.character.y = 1;
        for (int i = 0; i < 4; ++i)
            scenario.add_event(0.7 * i, MoveStick{0.5 * get_heading(rng(0, 360))});
        scenario.add_event(2.8, MoveStick{{0, 0}});
        EXPECT_GT(get_path_length(scenario.run(3)), 0.5) << seed;
        EXPECT_TRUE(scenario.is_idle_after(12)) << seed;
    }
}

TEST(CharacterController, GrazingStairClimbsOnlyOneStep) {
    Scenario scenario = Scenario().add_event(0, MoveStick{{-1, -0.2}});
    scenario.boxes = load_builtin_course();
    scenario.start = {.character = {-3.4, 0, 4.45}, .facing_deg = 259};
    const Snapshots snapshots = scenario.run(1);
    for (std::size_t i = 1; i < snapshots.size(); ++i)
        ASSERT_LT(snapshots[i].visual.position.y - snapshots[i - 1].visual.position.y, 0.1);
    EXPECT_GT(get_max_height(snapshots), 0.17);
}

TEST(CharacterController, CanJumpWhenWedged) {
    Scenario scenario = Scenario().press_key(Action::jump, 1.5);
    scenario.boxes = {{{-1.2, 1, 0}, {2, 2, 12}, {0, 0, 35}},
                      {{1.2, 1, 0}, {2, 2, 12}, {0, 0, -35}}};
    scenario.start.character.y = 2.2;
    EXPECT_NEAR(scenario.run_to(1.9).visual.position.y - scenario.run_to(1.4).visual.position.y,
                1.2, 0.01);
}

}  // namespace
}  // namespace flingwalk
