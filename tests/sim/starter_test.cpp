#include <gtest/gtest.h>

#include "scenario.h"
#include "tuning/metrics/jump.h"

namespace flingwalk {
namespace {

Scenario make_starter_scenario() {
    return {{.params = apply_assignments({}, load_builtin_preset("starter"))}};
}

TEST(Starter, SpeedLerpsThenSnapsToTarget) {
    const Snapshots walk = make_starter_scenario().press_key(Action::forward, 0).run(1);
    double speed = 0;
    for (std::size_t tick = 1; tick < walk.size(); ++tick) {
        speed = 2 - speed > 0.1 ? std::lerp(speed, 2, 10 / 60.0) : 2;
        EXPECT_NEAR((walk[tick].visual.position.z - walk[tick - 1].visual.position.z) * 60, speed,
                    0.005);
    }
}

TEST(Starter, MovesAlongInputInsteadOfFacing) {
    const Snapshot end = make_starter_scenario().press_key(Action::right, 0, 0.1).run_to(1);
    EXPECT_GT(end.visual.position.x, 0.1);
    EXPECT_NEAR(end.visual.position.z, 0, 1e-9);
    EXPECT_LT(end.mover.facing_deg, 80);
}

TEST(Starter, SprintsOnlyWithRunKey) {
    for (const double stick : {0.2, 1.0}) {
        Scenario walk = make_starter_scenario().add_event(0, MoveStick{{0, stick}});
        EXPECT_NEAR(walk.run_to(2).visual.ground_speed, 2, 1e-6);
        EXPECT_NEAR(walk.press_key(Action::run, 0).run_to(2).visual.ground_speed, 5.335, 1e-6);
    }
}

// It takes off at 6 m/s in three frames, each at 5.75 m/s, and then loses 0.25 m/s in each.
TEST(Starter, ExceedsJumpHeightAsChartPredicts) {
    const double expected = (2 * 5.75 + 5.75 * 24 / 2) / 60;
    Scenario jump = make_starter_scenario().press_key(Action::jump, 0.5, 0.55);
    double top = 0;
    for (const Snapshot& snapshot : jump.run(2)) top = std::max(top, snapshot.visual.position.y);
    EXPECT_NEAR(top, expected, 1e-6);
    EXPECT_NEAR(
        std::ranges::max(simulate_jump_arc(jump.params, 0), {}, [](Vec2 point) { return point.y; })
            .y,
        expected, 1e-6);
    EXPECT_TRUE(jump.is_idle_after(4));
}

TEST(Starter, JumpTimeoutDelaysNextJump) {
    const auto can_jump_again_at = [](double time_s) {
        Scenario hops = make_starter_scenario().press_key(Action::jump, 0.5, 0.55);
        return hops.press_key(Action::jump, time_s, time_s + 0.05)
                   .run_to(time_s + 0.2)
                   .visual.position.y > 0.3;
    };
    EXPECT_FALSE(can_jump_again_at(1.4));  // It lands at 1.35 s.
    EXPECT_TRUE(can_jump_again_at(1.7));
}

TEST(Starter, KeepsVerticalSpeedUnderCeiling) {
    Scenario scenario{{.params = apply_assignments({}, load_builtin_preset("starter"))}};
    scenario.boxes = {{.center = {0, 2.7, 0}, .size = {6, 1, 6}}};
    const auto airborne_tick_count = std::ranges::count_if(
        scenario.press_key(Action::jump, 0.5, 0.6).run(2),
        [](const Snapshot& snapshot) { return snapshot.mover.controller.position.y > 0.01; });
    EXPECT_NEAR(static_cast<double>(airborne_tick_count) / 60, 0.65, 0.04);
}

}  // namespace
}  // namespace flingwalk
