#include "io/recording.h"

#include <algorithm>

namespace flingwalk {

void remove_set_events(std::span<const Assignment> values, std::vector<Event>& events) {
    std::erase_if(events, [&](const Event& event) {
        const auto* change = std::get_if<SetParam>(&event.input);
        return change != nullptr &&
               std::ranges::count(values, &get_event_param(*change), &Assignment::param) > 0;
    });
}

}  // namespace flingwalk
