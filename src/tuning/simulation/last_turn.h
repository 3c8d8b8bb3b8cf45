// The target angles of the character's last turn, stored so that it can be replayed with any smooth
// time.
#pragma once

#include <vector>

#include "sim/world.h"

namespace flingwalk {

/// Degrees turned since the start, at equal time steps.
struct TurnCurve {
    std::vector<double> facing_deg;
    std::vector<double> target_deg;
};

class LastTurn {
public:
    LastTurn();

    /// Records the tick that has just run.
    void add(const World& world);

    /// Until the character has turned, it replays a sample turn of 90°.
    [[nodiscard]] TurnCurve replay(double smooth_time_s, double duration_s) const;

    [[nodiscard]] bool is_sample() const { return is_sample_; }

private:
    /// One per tick, relative to the initial facing.
    std::vector<double> targets_deg_{90};
    double start_deg_ = 0;
    double dt_ = 1.0 / 120;
    bool is_turning_ = false;
    bool is_sample_ = true;
};

}  // namespace flingwalk
