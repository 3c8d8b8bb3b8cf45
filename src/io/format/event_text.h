// Events as a recording stores them: [milliseconds, name, arguments...].
#pragma once

#include <string>

#include "io/name_matching.h"
#include "io/presentation_event.h"
#include "sim/event.h"

namespace flingwalk {

/// The names of `Input`'s alternatives, and then of `PresentationAction`'s.
[[nodiscard]] Names get_event_names();

/// Both lists merged in time order, one event per line.
[[nodiscard]] std::string format_events(std::span<const Event> events,
                                        std::span<const PresentationEvent> presentation_events);

}  // namespace flingwalk
