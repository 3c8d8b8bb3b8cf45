#include "tuning/recording/recorder.h"

#include "io/format/event_text.h"
#include "io/format/file_writer.h"

namespace flingwalk {

Recorder::Recorder(const Simulation& simulation) {
    recording_ = {.params = simulation.get_world().params,
                  .start = simulation.get_start(),
                  .boxes = simulation.get_scene()->boxes,
                  .baseline = simulation.get_baseline()};
    for (const ParamInfo& info : get_param_table()) recording_.kept_params.push_back(&info);
    if (simulation.get_world().start != simulation.get_start())
        recording_.reset_state = simulation.get_world().start;
    constexpr std::size_t duration_digits = 20;
    byte_count_ = format_recording(recording_).size() + duration_digits;
}

void Recorder::add(Micros time, TickEvents tick) {
    if (is_full_) return;
    byte_count_ += format_events(tick.events, tick.presentation_events).size();
    const std::size_t event_count = recording_.events.size() +
                                    recording_.presentation_events.size() + tick.events.size() +
                                    tick.presentation_events.size();
    is_full_ = time > max_duration || event_count > max_events || byte_count_ > max_file_bytes;
    if (is_full_) return;

    recording_.events.insert(recording_.events.end(), tick.events.begin(), tick.events.end());
    recording_.presentation_events.insert(recording_.presentation_events.end(),
                                          tick.presentation_events.begin(),
                                          tick.presentation_events.end());
    recording_.duration = time;
}

}  // namespace flingwalk
