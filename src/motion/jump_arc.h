// A jump whose gravity differs on the way up and on the way down.
#pragma once

#include <algorithm>

namespace flingwalk {

/// Applies gravity to `vertical_speed` (m/s, up is positive) for `dt` seconds, and returns the
/// change in height. The mean speed is exact under constant gravity, and the step is split at the
/// apex, so the arc does not depend on the timestep.
[[nodiscard]] inline double step_jump_arc(double& vertical_speed, double rising_gravity,
                                          double falling_gravity, double dt) {
    constexpr double terminal_speed = 55;  // m/s
    double delta_y = 0;
    if (vertical_speed > 0 && vertical_speed < rising_gravity * dt &&
        rising_gravity != falling_gravity) {
        const double time_to_apex_s = vertical_speed / rising_gravity;
        delta_y = vertical_speed / 2 * time_to_apex_s;
        dt -= time_to_apex_s;
        vertical_speed = 0;
    }
    const double initial_speed = vertical_speed;
    vertical_speed =
        std::max(initial_speed - (initial_speed > 0 ? rising_gravity : falling_gravity) * dt,
                 -terminal_speed);
    return delta_y + (initial_speed + vertical_speed) / 2 * dt;
}

}  // namespace flingwalk
