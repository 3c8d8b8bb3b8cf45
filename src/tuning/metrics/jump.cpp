#include "tuning/metrics/jump.h"

#include <algorithm>
#include <cmath>

#include "motion/jump_arc.h"
#include "motion/starter_jump.h"

namespace flingwalk {
namespace {

/// Metres that a held jump still rises after a tap's time.
double get_rise_after_tap(const MoveParams& params) {
    return std::pow(std::max(params.get_takeoff_speed() - params.gravity * tap_s, 0.0), 2) /
           (2 * params.gravity);
}

std::vector<Vec2> simulate_starter_arc(const MoveParams& params, double dt) {
    constexpr std::size_t max_arc_points = 30'000;
    std::vector<Vec2> arc{{0, 0}};
    StarterJump jump;
    double speed = 0;
    do {
        const StarterJumpInput input{arc.size() == 1, arc.back().y < starter_ground_check_depth,
                                     params.get_takeoff_speed(), params.gravity, 0};
        arc.push_back(arc.back() + Vec2{dt, step_starter_jump(jump, speed, input, dt)});
    } while (arc.back().y > 0 && arc.size() < max_arc_points);
    arc.back().y = 0;
    return arc;
}

}  // namespace

std::vector<Vec2> simulate_jump_arc(const Params& all_params, double held_s) {
    const MoveParams& params = all_params.move;
    if (params.model == MoveModel::starter)
        return simulate_starter_arc(params, 1 / all_params.loop.tick_rate);
    constexpr double dt = tap_s / 10;
    std::vector<Vec2> arc{{0, 0}};
    double speed = params.get_takeoff_speed();
    do {
        const double cut = arc.back().x + dt / 2 < held_s ? 1 : params.jump_cut;
        arc.push_back(arc.back() +
                      Vec2{dt, step_jump_arc(speed, params.gravity * cut,
                                             params.gravity * params.fall_gravity, dt)});
    } while (arc.back().y > 0);
    arc.back().y = 0;
    return arc;
}

double get_tap_height(const MoveParams& params) {
    return params.jump_height - get_rise_after_tap(params) * (1 - 1 / params.jump_cut);
}

double solve_jump_cut(const MoveParams& params, double height) {
    const double rise_after_tap = get_rise_after_tap(params);
    return rise_after_tap / std::max(height - (params.jump_height - rise_after_tap), 1e-9);
}

double get_air_time(const Params& params) {
    const MoveParams& move = params.move;
    if (move.model == MoveModel::starter) return simulate_jump_arc(params, 0).back().x;
    return std::sqrt(2 * move.jump_height / move.gravity) * (1 + 1 / std::sqrt(move.fall_gravity));
}

double solve_gravity(const Params& params, double duration_s) {
    return params.move.gravity * std::pow(get_air_time(params) / std::max(duration_s, 0.01), 2);
}

}  // namespace flingwalk
