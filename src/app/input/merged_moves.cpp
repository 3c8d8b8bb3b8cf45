#include "app/input/merged_moves.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flingwalk {

void MergedMoves::observe_timestamp(std::uint32_t timestamp_ms) {
    constexpr double clock_tick_ms = 15.625;
    const std::uint32_t step_ms =
        timestamp_ms - std::exchange(last_timestamp_ms_, timestamp_ms).value_or(timestamp_ms);
    if (step_ms < 100 && std::abs(std::remainder(step_ms, clock_tick_ms)) > 2)
        is_clock_coarse_ = false;
}

void MergedMoves::retime(std::vector<WindowEvent>& events, Micros frame_start, Micros now) {
    const std::optional<Vec2> previous_position = std::exchange(last_position_, std::nullopt);

    // The move before a release ends at an unknown time, and would look like braking. The release
    // has the same position, so it replaces the move, with no pause.
    const auto release = std::ranges::find_if(events, is_event<PointerUp, WindowEvent>);
    if (release != events.end() && release != events.begin() &&
        is_event<PointerMove>(release[-1]) && previous_position) {
        release->wall_time = frame_start;
        events.erase(std::remove_if(events.begin(), release, is_event<PointerMove, WindowEvent>),
                     release);
        return;
    }
    if (release != events.end()) return;

    for (WindowEvent& event : events) {
        if (!is_event<PointerMove>(event)) continue;
        event.wall_time = now;
        last_position_ = std::get<PointerMove>(event.input).position;
    }
    // Below 25 fps a whole frame would count as a pause in the drag, so add a move halfway.
    constexpr Micros slow_frame = 38'000;
    if (previous_position && last_position_ && now - frame_start > slow_frame &&
        std::ranges::none_of(events, is_event<PointerDown, WindowEvent>))
        events.insert(events.begin(), {(frame_start + now) / 2,
                                       PointerMove{(*previous_position + *last_position_) / 2.0}});
}

}  // namespace flingwalk
