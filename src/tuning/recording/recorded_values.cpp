#include "tuning/recording/recorded_values.h"

namespace flingwalk {

void RecordedValues::advance_to(Micros time, const Recording& recording,
                                std::span<const Assignment> overrides) {
    const std::vector<PresentationEvent>& events = recording.presentation_events;
    for (; presentation_index_ < events.size() && events[presentation_index_].time <= time;
         ++presentation_index_) {
        const auto& [event_time, action] = events[presentation_index_];
        // A presentation event precedes the input events of its tick.
        apply_set_events(event_time - 1, recording.events);
        const Params live = apply_assignments(project_.params, overrides);
        if (std::holds_alternative<CaptureBaseline>(action)) project_.baseline = live;
        if (std::holds_alternative<ClearBaseline>(action)) project_.baseline.reset();
        if (const auto* set = std::get_if<SetBaselineParam>(&action))
            project_.baseline =
                apply_assignments(project_.baseline.value_or(live), {&set->change, 1});
    }
    apply_set_events(time, recording.events);
}

void RecordedValues::apply_set_events(Micros time, std::span<const Event> events) {
    for (; event_index_ < events.size() && events[event_index_].time <= time; ++event_index_) {
        if (const auto* change = std::get_if<SetParam>(&events[event_index_].input))
            change->apply_to(project_.params);
    }
}

}  // namespace flingwalk
