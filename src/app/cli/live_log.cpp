#include "app/cli/live_log.h"

#include <cstdio>

#include <fmt/format.h>

#include "app/cli/terminal.h"
#include "io/errors.h"
#include "io/format/file_writer.h"
#include "tuning/simulation/trace.h"

namespace flingwalk {

LiveLog::LiveLog(AppState& app_state, OutputFiles& outputs)
    : app_state_(app_state), outputs_(outputs) {
    trace_tick(app_state.get_simulation());
    if (outputs.record || outputs.trace)
        app_state.log_whole_run(outputs.record.has_value(),
                                [this](const Simulation& ticked) { trace_tick(ticked); });
}

void LiveLog::trace_tick(const Simulation& ticked) {
    if (!outputs_.trace) return;
    try {
        outputs_.trace->write(format_trace_row(ticked, outputs_.has_baseline_columns));
    } catch (const SystemError& error) {
        trace_error_ = error.what();
        outputs_.trace.reset();
        const std::string message = trace_error_ + ". Tracing has stopped.";
        app_state_.messages.warn(message);
        std::fputs(fmt::format("flingwalk: {}\n", sanitize_for_terminal(message)).c_str(), stderr);
    }
}

void LiveLog::finish() {
    const Recorder* recorder = app_state_.get_recorder();
    try {
        if (outputs_.record) outputs_.record->write(format_recording(recorder->get_recording()));
        outputs_.commit();
    } catch (const SystemError& error) {
        if (recorder == nullptr) throw;
        // The recordings directory may be on another disk.
        app_state_.recordings.select({});
        app_state_.recordings.update_recording(recorder->get_recording());
        if (!app_state_.save_recordings().empty()) throw;
        throw SystemError(fmt::format("{}; the recording is saved as \"{}\"", error.what(),
                                      app_state_.recordings.get_selected_name()));
    }
    if (!trace_error_.empty()) throw SystemError(trace_error_);
}

}  // namespace flingwalk
