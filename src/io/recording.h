#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "io/presentation_event.h"
#include "io/project.h"
#include "sim/collision/box.h"
#include "sim/event.h"

namespace flingwalk {

/// Everything that determines a run. The same recording always gives the same trace.
struct Recording {
    Params params;
    InitialState start;
    std::vector<Box> boxes;
    std::vector<Event> events;
    std::vector<PresentationEvent> presentation_events;
    Micros duration = 0;
    std::optional<Params> baseline;  ///< At the start.
    /// The state that `Reset` restores, if it is not `start`.
    std::optional<InitialState> reset_state;
    ParamList kept_params;  ///< Those that Keep applies.
    /// The file lists `kept_params` in `keep`, and its other values only set up the preview.
    bool has_keep_list = false;

    [[nodiscard]] bool is_empty() const { return events.empty() && presentation_events.empty(); }
    /// As the tour: its values are only for show.
    [[nodiscard]] bool is_demo() const { return has_keep_list && kept_params.empty(); }

    /// At any time.
    [[nodiscard]] bool has_baseline() const {
        return baseline || std::ranges::any_of(presentation_events, is_baseline_event);
    }
};

/// Removes the `set` events for the parameters in `values`.
void remove_set_events(std::span<const Assignment> values, std::vector<Event>& events);

}  // namespace flingwalk
