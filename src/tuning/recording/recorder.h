#pragma once

#include <cstddef>
#include <span>

#include "tuning/simulation/simulation.h"

namespace flingwalk {

/// Records a run. At a limit of the file format it stops, and keeps what it has.
class Recorder {
public:
    /// `simulation` must not have ticked yet.
    explicit Recorder(const Simulation& simulation);

    /// Records the tick that ended at `time`.
    void add(Micros time, TickEvents tick);

    [[nodiscard]] bool is_full() const { return is_full_; }
    [[nodiscard]] const Recording& get_recording() const { return recording_; }

private:
    Recording recording_;
    std::size_t byte_count_;
    bool is_full_ = false;
};

}  // namespace flingwalk
