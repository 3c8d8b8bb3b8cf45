#include <tuple>

#include <gtest/gtest.h>

#include "motion/turn.h"
#include "sim/character/obstacles.h"

namespace flingwalk {
namespace {

TEST(Mover, KeysAreCameraRelativeAndEquallyFast) {
    for (const auto& [first, second, angle_deg] : {std::tuple{Action::forward, Action::forward, 0},
                                                   {Action::right, Action::right, 90},
                                                   {Action::back, Action::left, -135}}) {
        Scenario scenario = Scenario().press_key(first, 0).press_key(second, 0);
        scenario.start.view.yaw_deg = 70;
        const Vec3 moved =
            scenario.run_to(2.4).visual.position - scenario.run_to(1).visual.position;
        EXPECT_LT(glm::distance(to_xz(moved), get_heading(70 + angle_deg) * 2.8), 0.01)
            << angle_deg;
    }
}

TEST(Mover, NoInputClearsTurnVelocity) {
    Scenario scenario = Scenario()
                            .add_event(0, MoveStick{{1, 0}})
                            .add_event(0.05, MoveStick{{0, 0}})
                            .press_key(Action::orbit_right, 0.1);
    const Snapshot end = scenario.run_to(1);
    EXPECT_EQ(end.mover.facing_deg, scenario.run_to(0.06).mover.facing_deg);
    EXPECT_EQ(end.mover.turn_velocity, 0);
    EXPECT_EQ(end.mover.animator.inputs.speed, 0);
}

TEST(Mover, StartsPromptly) {
    const Snapshots snapshots = Scenario().press_key(Action::forward, 0, 1).run(2);
    EXPECT_GT(find_nearest(snapshots, 0.15).visual.position.z, 0.005);
}

TEST(Mover, StopsPromptly) {
    const Snapshots snapshots = Scenario().press_key(Action::forward, 0, 1).run(2);
    EXPECT_EQ(find_nearest(snapshots, 1.35).visual.position, snapshots.back().visual.position);
}

TEST(Mover, SmallInputTurnsAndAppliesScriptedSpeed) {
    const Snapshot end = Scenario()
                             .set_param(0, "move.scripted_speed", 2)
                             .add_event(0, MoveStick{{0.01, 0}})
                             .run_to(1);
    EXPECT_EQ(end.mover.animator.state, AnimState::idle);
    EXPECT_NEAR(end.visual.position.x, 2, 1e-6);
    EXPECT_NEAR(end.mover.facing_deg, 90, 0.01);
}

TEST(Mover, DoesNotMoveWithoutRootMotion) {
    const Snapshot end = make_walk_scenario().set_param(0, "move.root_motion", 0).run_to(1);
    EXPECT_EQ(end.mover.animator.state, AnimState::move);
    EXPECT_EQ(end.visual.position, Vec3{0});
}

TEST(Mover, JumpReachesJumpHeightOnce) {
    Scenario scenario =
        Scenario().press_key(Action::jump, 0, 0.1).press_key(Action::jump, 0.3, 0.4);
    EXPECT_NEAR(get_max_height(scenario.run(1.5)), 1.2, 0.002);
}

TEST(Mover, JumpStopsAtCeiling) {
    Scenario scenario = Scenario().press_key(Action::jump, 0, 0.1);
    scenario.boxes = {{{0, 2.6, 0}, {4, 1, 4}}};
    EXPECT_NEAR(get_max_height(scenario.run(1.5)), 0.28, 0.002);
}

TEST(Mover, BufferedJumpStartsOnLanding) {
    for (const double hz : {30, 120, 1000}) {
        for (const auto& [early_s, jumps] : {std::pair{0.01, 2}, {0.08, 2}, {0.2, 1}}) {
            Scenario scenario = Scenario()
                                    .press_key(Action::jump, 0, 0.01)
                                    .press_key(Action::jump, 0.8 - early_s, 0.9);
            scenario.params.loop.tick_rate = hz;
            EXPECT_EQ(count_jumps(scenario.run(2)), jumps) << hz << " Hz, " << early_s;
        }
    }
}

double get_airborne_time(const Scenario& scenario) {
    const Snapshots snapshots = scenario.run(3);
    return get_time(*std::ranges::find(snapshots, false, [](const Snapshot& snapshot) {
        return snapshot.mover.controller.grounded;
    }));
}

TEST(Mover, JumpStartsWithinCoyoteTime) {
    for (const double hz : {30, 120, 1000}) {
        Scenario ledge = make_walk_scenario({{{0, 2, 0}, {4, 4, 4}}}, hz);
        ledge.start.character.y = 4;
        const double left_s = get_airborne_time(ledge);
        EXPECT_EQ(count_jumps(Scenario(ledge).press_key(Action::jump, left_s + 0.05).run(3)), 1)
            << hz;
        EXPECT_EQ(count_jumps(Scenario(ledge).press_key(Action::jump, left_s + 0.15).run(3)), 0)
            << hz;
    }
}

TEST(Mover, CoyoteTimeGivesNoDoubleJump) {
    Scenario scenario =
        Scenario().press_key(Action::jump, 0.1, 0.11).press_key(Action::jump, 0.15, 0.16);
    scenario.params.move.coyote_time = 0.5;
    EXPECT_EQ(count_jumps(scenario.run(2)), 1);
}

TEST(Mover, SteepSlopeGivesNoCoyoteTime) {
    Scenario scenario = Scenario().add_event(0, MoveStick{{0, -0.01}});
    scenario.params.move = {.scripted_speed = 0.5, .coyote_time = 0.5};
    const Vec3 top = Vec3{0, 0, 2} + make_euler_rotation({-50, 0, 0})[2] * 19.0;
    scenario.boxes = {make_ramp(50), {top + Vec3{0, -0.5, 2}, {10, 1, 4}}};
    scenario.start.character = top;
    EXPECT_EQ(
        count_jumps(scenario.press_key(Action::jump, get_airborne_time(scenario) + 0.3).run(1.5)),
        0);
}

Scenario make_classic_scenario() {
    return Scenario().set_param(0, "move.model", 1).set_param(0, "move.key_strength", 1);
}

TEST(ClassicMover, DiagonalSpeedIsTooHigh) {
    EXPECT_DOUBLE_EQ(make_classic_scenario()
                         .press_key(Action::forward, 0)
                         .press_key(Action::right, 0)
                         .run_to(1)
                         .mover.animator.inputs.speed,
                     std::sqrt(2));
}

TEST(ClassicMover, KeepsWalkingAfterStickRelease) {
    EXPECT_EQ(make_classic_scenario()
                  .add_event(0, MoveStick{{0, 1}})
                  .add_event(1, MoveStick{{0, 0}})
                  .run_to(3)
                  .mover.animator.state,
              AnimState::move);
}

TEST(ClassicMover, KeepsStaleTurnVelocity) {
    const Scenario scenario =
        make_classic_scenario().add_event(0, MoveStick{{1, 0}}).add_event(0.051, MoveStick{{0, 0}});
    EXPECT_GT(scenario.run_to(1).mover.turn_velocity, 400);
    EXPECT_EQ(scenario.run_to(1).mover.turn_velocity, scenario.run_to(0.05).mover.turn_velocity);
}

TEST(Mover, ReversalIsClockwiseAtAnyYaw) {
    for (int tenths = 0; tenths < 3600; tenths += 31) {
        Scenario scenario = Scenario().press_key(Action::forward, 0, 1).press_key(Action::back, 1);
        scenario.start.view.yaw_deg = tenths / 10.0;
        EXPECT_GT(scenario.run_to(1.05).mover.turn_velocity, 0) << tenths;
    }
}

TEST(Mover, FallIsClampedToTerminalSpeed) {
    Scenario scenario;
    scenario.start.character.y = 1000;
    EXPECT_EQ(scenario.run_to(6).mover.vertical_speed, -55);
}

TEST(Mover, TapWithinOneTickCounts) {
    EXPECT_GT(Scenario().press_key(Action::right, 0.001, 0.002).run_to(0.1).mover.facing_deg, 0);
}

TEST(Mover, ResetEndsLimp) {
    EXPECT_FALSE(Scenario()
                     .press_key(Action::hurt, 0)
                     .add_event(0.5, Reset{})
                     .run_to(1)
                     .mover.animator.inputs.hurt);
}

TEST(Mover, SlideKeepsHorizontalSpeedPastEdge) {
    for (const MoveModel model : enum_values<MoveModel>) {
        for (const double start_height : {19.6, 19.7, 19.8, 19.9, 20.0}) {
            Scenario slide;
            slide.params = {.loop = {30}, .move = {.model = model}};
            slide.boxes = {{{0, 15, 0}, {4, 0.2, 12}, {55, 0, 0}}};
            slide.start.character = {0, start_height, -2.6};
            const Snapshots ticks = slide.run(3);
            double last_step = 0;
            for (std::size_t i = 1; ticks.at(i).mover.controller.position.y > 1; ++i) {
                const double step =
                    ticks[i].mover.controller.position.z - ticks[i - 1].mover.controller.position.z;
                ASSERT_GE(step, last_step - 1e-9) << start_height << " m, tick " << i;
                last_step = step;
            }
        }
    }
}

TEST(Mover, VelocityIsContinuousOffSteepRoof) {
    for (const MoveModel model : enum_values<MoveModel>) {
        for (const double hz : {30, 120, 1000}) {
            Scenario slide;
            slide.params = {.loop = {hz}, .move = {.model = model}};
            slide.boxes = {{{0, 15, 0}, {4, 0.2, 12}, {55, 0, 0}}};
            slide.start.character = {0, 19.8, -2.6};
            const Snapshots ticks = slide.run(3);
            Vec3 last_velocity{0};
            double max_outward_speed = 0;
            for (std::size_t i = 1; ticks.at(i).visual.position.y > 1; ++i) {
                const Vec3 velocity =
                    (ticks[i].visual.position - ticks[i - 1].visual.position) * hz;
                // Above 18 m it falls onto the roof.
                if (ticks[i].visual.position.y < 18) {
                    ASSERT_LT(glm::distance(velocity, last_velocity), 15 / hz + 0.05)
                        << hz << ' ' << i;
                    ASSERT_NEAR(ticks[i].mover.vertical_speed, velocity.y, 15 / hz);
                }
                last_velocity = velocity;
                max_outward_speed = std::max(max_outward_speed, velocity.z);
            }
            EXPECT_GT(max_outward_speed, 7);
            EXPECT_NEAR(last_velocity.z, max_outward_speed, 0.05);
        }
    }
}

}  // namespace
}  // namespace flingwalk
