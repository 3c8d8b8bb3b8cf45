#include "tuning/simulation/last_turn.h"

#include <algorithm>
#include <cmath>

#include "motion/turn.h"

namespace flingwalk {
namespace {

constexpr std::size_t max_ticks = 1000;
constexpr double min_turn_deg = 3;
constexpr double new_turn_deg = 60;  // A target that jumps this far in a tick starts another turn.

}  // namespace

LastTurn::LastTurn() {
    targets_deg_.reserve(max_ticks);
}

void LastTurn::add(const World& world) {
    const double facing_before_deg = world.previous_visual.facing_deg;
    const double target_deg = world.mover.target_deg;
    if (!is_steered(world.mover) ||
        std::abs(get_delta_angle(facing_before_deg, target_deg)) < min_turn_deg) {
        is_turning_ = false;
        return;
    }
    const double target_delta_deg = get_delta_angle(start_deg_ + targets_deg_.back(), target_deg);
    if (!is_turning_ || std::abs(target_delta_deg) > new_turn_deg) {
        is_turning_ = true;
        is_sample_ = false;
        start_deg_ = facing_before_deg;
        dt_ = world.clock.get_dt();
        targets_deg_.assign(1, get_biased_delta_angle(start_deg_, target_deg));
    } else if (targets_deg_.size() < max_ticks) {
        targets_deg_.push_back(targets_deg_.back() + target_delta_deg);
    }
}

TurnCurve LastTurn::replay(double smooth_time_s, double duration_s) const {
    TurnCurve curve{{0}, {targets_deg_.front()}};
    double velocity = 0;
    for (std::size_t tick = 0; static_cast<double>(tick) * dt_ < duration_s; ++tick) {
        const double target_deg = targets_deg_[std::min(tick, targets_deg_.size() - 1)];
        curve.facing_deg.push_back(
            smooth_damp_angle(curve.facing_deg.back(), target_deg, velocity, smooth_time_s, dt_));
        // A target that moves past 180° is reached in the other direction.
        curve.target_deg.push_back(curve.facing_deg.back() +
                                   get_biased_delta_angle(curve.facing_deg.back(), target_deg));
    }
    return curve;
}

}  // namespace flingwalk
