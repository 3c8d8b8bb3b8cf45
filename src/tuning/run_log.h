#pragma once

#include <functional>
#include <optional>

#include "tuning/recording/recorder.h"

namespace flingwalk {

/// Which of the AppState's simulations is meant.
enum class SimulationOwner { user, preview, activity };

/// Logs one continuous run. When its activity or preview ends, the next owner continues the run.
struct RunLog {
    SimulationOwner owner;
    std::optional<Recorder> recorder;
    std::function<void(const Simulation&)> on_tick;
    bool lasts_until_exit = false;
    Micros next_save = 0;
};

}  // namespace flingwalk
