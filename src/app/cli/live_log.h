// `--trace` and `--record` for a run in the window.
#pragma once

#include "app/cli/output_files.h"
#include "tuning/app_state.h"

namespace flingwalk {

/// A write error is reported in the window at once, and the run continues.
class LiveLog {
public:
    /// Logs each tick of the displayed simulation. `app_state` must not advance after this is
    /// destroyed.
    LiveLog(AppState& app_state, OutputFiles& outputs);
    LiveLog(const LiveLog&) = delete;
    LiveLog& operator=(const LiveLog&) = delete;

    /// Commits the files that are complete. Throws `SystemError` if any is not.
    void finish();

private:
    void trace_tick(const Simulation& ticked);

    AppState& app_state_;
    OutputFiles& outputs_;
    std::string trace_error_;
};

}  // namespace flingwalk
