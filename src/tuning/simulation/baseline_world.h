// The baseline of a comparison: a second World that gets the same events but has its own
// parameters. Its character is drawn as a ghost.
#pragma once

#include <span>
#include <vector>

#include "io/param_table.h"
#include "sim/snapshot.h"
#include "tuning/simulation/trail_history.h"

namespace flingwalk {

/// `values`, with the parameters that the ghost shares with `live`.
[[nodiscard]] Params to_ghost_params(Params values, const Params& live);

class BaselineWorld {
public:
    /// Starts as a copy of `live`.
    explicit BaselineWorld(const World& live) : world_(live), live_before_(live) {}

    /// Runs the tick that `live` has just run.
    void step_with(const World& live, std::span<const Event> events, const Scene& scene);

    void set_params(const Params& values);

    [[nodiscard]] const Params& get_params() const { return world_.params; }
    [[nodiscard]] const TrailHistory& get_history() const { return history_; }
    [[nodiscard]] TrailHistory& get_history() { return history_; }
    [[nodiscard]] const World& get_world() const { return world_; }
    [[nodiscard]] Snapshot make_snapshot(std::span<const Event> pending, Micros time,
                                         const Scene& scene) const;

private:
    void sync_on_new_gesture(std::span<const Event> events);

    World world_;
    World live_before_;  ///< The live World at the start of the tick.
    TrailHistory history_;
    std::vector<Event> shared_events_;
};

}  // namespace flingwalk
