// Runs a recording with no window.
#pragma once

#include <functional>
#include <string>

#include "tuning/simulation/simulation.h"

namespace flingwalk {

/// Runs up to the first tick that ends at or after `duration`. Calls `on_row` at the start and
/// after each tick.
void replay_ticks(Simulation& simulation, Micros duration,
                  const std::function<void()>& on_row = {});

/// The same run through the window's loop, on a virtual clock. Calls `on_row` at the start and
/// after each frame.
void replay_frames(Simulation& simulation, Micros duration, double fps,
                   const std::function<void()>& on_row);

/// Where a run ended, in a few lines.
[[nodiscard]] std::string summarize(const World& world);

}  // namespace flingwalk
