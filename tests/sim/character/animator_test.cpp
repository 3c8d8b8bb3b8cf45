#include <gtest/gtest.h>

#include "motion/turn.h"
#include "sim/character/obstacles.h"

namespace flingwalk {
namespace {

TEST(Animator, AttackLungesRegardlessOfInput) {
    Scenario attack = Scenario().press_key(Action::attack, 0).press_key(Action::right, 0.05);
    EXPECT_GT(attack.run_to(0.55).visual.position.z, 0.7);
    EXPECT_EQ(attack.run_to(0.55).visual.position.x, 0);
}

TEST(Animator, HitInterruptsAttack) {
    Scenario attack = Scenario().press_key(Action::attack, 0);
    EXPECT_EQ(attack.press_key(Action::hit, 0.2).run_to(0.25).mover.animator.state, AnimState::hit);
}

TEST(Animator, HitMovesCharacterBack) {
    EXPECT_LT(Scenario().press_key(Action::hit, 0).run_to(1).visual.position.z, -0.5);
}

TEST(Animator, HurtTogglesSlowerGait) {
    const double unhurt_distance = make_walk_scenario().run_to(3).visual.position.z;
    EXPECT_LT(make_walk_scenario().press_key(Action::hurt, 0, 0.01).run_to(3).visual.position.z,
              0.7 * unhurt_distance);
    EXPECT_NEAR(make_walk_scenario()
                    .press_key(Action::hurt, 0, 0.01)
                    .press_key(Action::hurt, 0.02, 0.03)
                    .run_to(3)
                    .visual.position.z,
                unhurt_distance, 0.01);
}

TEST(Animator, PlantedFeetDoNotSlide) {
    for (const double stick : {0.35, 0.6, 0.8, 1.0}) {
        const Snapshots snapshots = Scenario()
                                        .add_event(0, MoveStick{{0, stick}})
                                        .add_event(1, MoveStick{{stick, 0}})
                                        .run(3);
        int stance_count = 0;
        std::size_t planted_ticks = 0;
        for (std::size_t i = 1; i < snapshots.size(); ++i) {
            const Foot& before = snapshots[i - 1].visual.feet[0];
            const Foot& after = snapshots[i].visual.feet[0];
            stance_count += after.is_planted && !before.is_planted ? 1 : 0;
            planted_ticks += before.is_planted && after.is_planted ? 1 : 0;
            EXPECT_TRUE(!before.is_planted || !after.is_planted ||
                        before.position == after.position);
        }
        EXPECT_GE(stance_count, 3);
        EXPECT_GT(planted_ticks, snapshots.size() / 8) << stick;
    }
}

TEST(Animator, PoseSettlesWithinOneSecond) {
    const Scenario scenario = Scenario().press_key(Action::right, 0, 1);
    EXPECT_EQ(scenario.run_to(2).visual.pose, scenario.run_to(3).visual.pose);
}

/// The maximum distance of a planted foot from its animated position, in a steady gait.
double get_max_foot_error(const Scenario& scenario) {
    double max_error = 0;
    for (const Snapshot& snapshot : scenario.run(4)) {
        for (const Foot& foot : snapshot.visual.feet) {
            if (foot.is_planted && get_time(snapshot) > 1)
                max_error = std::max(max_error, glm::length(foot.error));
        }
    }
    return max_error;
}

TEST(Animator, ClipsMatchGroundSpeed) {
    for (const double stick : {0.5, 1.0})
        EXPECT_LT(get_max_foot_error(Scenario().add_event(0, MoveStick{{0, stick}})), 0.06)
            << stick;
    EXPECT_LT(get_max_foot_error(Scenario().add_event(0, MoveStick{{0, 0.75}})), 0.2);
}

TEST(Gait, MatchesTunedSpeed) {
    for (const auto& [walk, run] : {std::pair{0.1, 0.1}, {1.6, 6.0}, {4.0, 2.5}, {10.0, 20.0}}) {
        for (const auto& [stick, speed] : {std::pair{0.5, walk}, {1.0, run}}) {
            Scenario scenario = Scenario().add_event(0, MoveStick{{0, stick}});
            scenario.params.move = {.walk_speed = walk, .run_speed = run};
            const Snapshots snapshots = scenario.run(5);
            EXPECT_NEAR(snapshots.back().visual.ground_speed / speed, 1, 1e-4) << speed;
            EXPECT_LT(get_max_foot_error(scenario), 0.25) << speed;
            for (const Snapshot& snapshot : snapshots)
                ASSERT_LT(std::abs(snapshot.visual.feet[0].position.z - snapshot.visual.position.z),
                          0.95)
                    << speed;
        }
    }
}

TEST(Animator, AirborneActionKeepsJumpSpeed) {
    for (const Action action : {Action::attack, Action::hit}) {
        for (const double hz : {30, 1000}) {
            Scenario jump = make_walk_scenario({}, hz)
                                .press_key(Action::run, 0)
                                .press_key(Action::jump, 1)
                                .set_param(0, "move.scripted_speed", 1);
            const double plain = jump.run_to(1.7).visual.position.z;
            EXPECT_NEAR(jump.press_key(action, 1.2).run_to(1.7).visual.position.z, plain, 1e-6)
                << hz;
        }
    }
}

TEST(FootLocking, StopsOutsideWall) {
    for (const double hz : {30, 120, 1000}) {
        const Snapshots snapshots =
            make_walk_scenario({{{0, 1, 2.01}, {8, 2, 0.02}}}, hz).press_key(Action::run, 0).run(3);
        for (const Snapshot& snapshot : snapshots) {
            for (const Foot& foot : snapshot.visual.feet) {
                ASSERT_LT(foot.position.z, 1.85) << hz << " Hz at " << get_time(snapshot);
                ASSERT_TRUE(foot.is_planted || get_time(snapshot) < 1.5)
                    << hz << " Hz at " << get_time(snapshot);
            }
        }
    }
}

TEST(FootLocking, PlantsOnGroundNearRamps) {
    const auto scene = make_scene(load_builtin_course());
    Rng rng(7);
    for (int trial = 0; trial < 40; ++trial) {
        Scenario scenario;
        scenario.boxes = scene->boxes;
        scenario.start.character = {rng(-1.5, 6.5), 2, rng(5, 9)};
        for (int i = 0; i < 4; ++i)
            scenario.add_event(0.5 + 0.5 * i, MoveStick{rng(0.4, 1) * get_heading(rng(0, 360))});
        for (const Snapshot& snapshot : scenario.run(2.5)) {
            for (const Foot& foot : snapshot.visual.feet) {
                if (!foot.is_planted) continue;
                const Capsule around{foot.position - Vec3{0, 0.01, 0}, 0.01, 0.02};
                ASSERT_TRUE(scene->collision.overlaps(around))
                    << "in the air: " << trial << " at " << get_time(snapshot);
                ASSERT_FALSE(
                    scene->collision.overlaps({foot.position + Vec3{0, 0.02, 0}, 1e-4, 2e-4}))
                    << "inside: " << trial << " at " << get_time(snapshot);
            }
        }
    }
}

TEST(CharacterVisual, LeansIntoTurn) {
    for (const double side : {-1, 1}) {
        const Scenario scenario =
            Scenario().add_event(0, MoveStick{{0, 1}}).add_event(1, MoveStick{{side, 0}});
        EXPECT_GT(side * scenario.run_to(1.15).visual.lean_deg, 10);
        EXPECT_NEAR(scenario.run_to(4).visual.lean_deg, 0, 1e-6);
    }
}

TEST(CharacterVisual, CrouchesByLandingSpeed) {
    const Snapshots snapshots = Scenario().press_key(Action::jump, 0).run(2);
    const auto get_crouch = [](const Snapshot& snapshot) { return snapshot.visual.crouch; };
    EXPECT_NEAR(get_crouch(std::ranges::max(snapshots, {}, get_crouch)), 6 * 0.025, 0.005);
    EXPECT_EQ(get_crouch(snapshots.back()), 0);
}

TEST(CharacterVisual, SmoothsStepUp) {
    const Snapshots snapshots = make_walk_scenario({make_step(0.25)}).run(2, 120);
    double drawn = 0;
    double capsule = 0;
    for (std::size_t i = 1; i < snapshots.size(); ++i) {
        drawn =
            std::max(drawn, snapshots[i].visual.position.y - snapshots[i - 1].visual.position.y);
        capsule = std::max(capsule, snapshots[i].mover.controller.position.y -
                                        snapshots[i - 1].mover.controller.position.y);
    }
    EXPECT_LT(drawn, capsule / 2);
    EXPECT_NEAR(snapshots.back().visual.position.y, 0.25, 0.001);
}

TEST(Animator, AttackFadesInThreeTimesFaster) {
    EXPECT_NEAR(Scenario()
                    .press_key(Action::attack, 0)
                    .run_to(0.025)
                    .mover.animator.get_track(AnimState::attack)
                    .weight,
                0.5, 1e-9);
}

}  // namespace
}  // namespace flingwalk
