#include <gtest/gtest.h>

#include "scenario.h"
#include "sim/character/obstacles.h"
#include "tuning/metrics/equivalents.h"
#include "tuning/metrics/jump.h"
#include "tuning/metrics/start_and_stop.h"

namespace flingwalk {
namespace {

double simulate_stop_distance(const Params& params) {
    Scenario scenario = Scenario().press_key(Action::run, 0).press_key(Action::forward, 0, 5.001);
    scenario.params = params;
    return scenario.run_to(12).visual.position.z - scenario.run_to(5).visual.position.z;
}

TEST(StartStopMetrics, StopDistanceMatchesSimulation) {
    EXPECT_NEAR(measure_start_and_stop({}, true).stop_distance, simulate_stop_distance({}), 1e-9);
}

Params solve_params(double StartStopMetrics::*metric, double target, const Params& params,
                    bool running) {
    return apply_assignments(params, solve_for_metric(metric, target, params, running));
}

TEST(StartStopMetrics, SolvesForStopDistance) {
    for (const double target : {0.03, 0.2, 2.0}) {
        const double distance = simulate_stop_distance(solve_params(
            &StartStopMetrics::stop_distance, target, {.move = {.run_speed = 6}}, true));
        EXPECT_NEAR(distance, target, 1e-3);
    }
}

TEST(StartStopMetrics, SolvesForStartTime) {
    for (const double target : {0.05, 1.0})
        EXPECT_NEAR(measure_start_and_stop(
                        solve_params(&StartStopMetrics::start_s, target, {}, false), false)
                        .start_s,
                    target, 0.009);
}

TEST(StartStopMetrics, StartTimeChangesOnlyModelAndAcceleration) {
    EXPECT_EQ(solve_params(&StartStopMetrics::start_s, 1, {}, true),
              (Params{.move = {.model = MoveModel::direct, .acceleration = 5.37}}));
}

TEST(JumpMetrics, MatchSimulation) {
    Scenario tap = Scenario().press_key(Action::jump, 0, tap_s + 0.001);
    MoveParams& move = tap.params.move;
    move.fall_gravity = 2;
    move.gravity = solve_gravity({.move = move}, 0.6);
    move.jump_cut = solve_jump_cut(move, 0.8);
    EXPECT_NEAR(get_tap_height(move), 0.8, 1e-9);
    EXPECT_NEAR(get_max_height(tap.run(1)), 0.8, 0.001);
    EXPECT_NEAR(simulate_jump_arc({.move = move}, infinity).back().x, 0.6, 0.011);
}

TEST(Equivalents, RecognizesUiKitRate) {
    EXPECT_EQ(convert_apple_rate(0.998), 0.135);
    EXPECT_FALSE(convert_apple_rate(0.9));
    EXPECT_FALSE(convert_apple_rate(1));
}

}  // namespace
}  // namespace flingwalk
