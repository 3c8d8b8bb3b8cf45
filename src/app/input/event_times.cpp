#include "app/input/event_times.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace flingwalk {
namespace {

/// Of the mouse, or of the first finger. The other fingers report along with that one.
template <class Kind>
bool is_untimed(const WindowEvent& event) {
    constexpr TouchPhase phase = std::is_same_v<Kind, PointerDown> ? TouchPhase::down
                                 : std::is_same_v<Kind, PointerUp> ? TouchPhase::up
                                                                   : TouchPhase::move;
    const auto* touch = std::get_if<Touch>(&event.input);
    return event.wall_time == unknown_time &&
           (is_event<Kind>(event) ||
            (touch != nullptr && touch->finger_id == 0 && touch->phase == phase));
}

}  // namespace

Micros get_wall_time() {
    using std::chrono::microseconds;
    return std::chrono::duration_cast<microseconds>(
               std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

Micros TimestampMapper::to_wall_time(std::uint32_t timestamp_ms, Micros earliest, Micros now) {
    constexpr Micros max_delivery_delay = 500'000;
    const Micros now_ms = now / 1000;
    // Unsigned, because the timestamps wrap around every 49 days.
    auto age_ms =
        static_cast<std::int32_t>(static_cast<std::uint32_t>(now_ms) - timestamp_ms - offset_ms_);
    if (age_ms < 0 || (now_ms - age_ms) * 1000 < earliest - max_delivery_delay) {
        offset_ms_ += static_cast<std::uint32_t>(age_ms);
        age_ms = 0;
    }
    return (now_ms - age_ms) * 1000;
}

void MoveTimeEstimator::assign_times(std::span<WindowEvent> events, Micros frame_start,
                                     Micros frame_end) {
    const auto move_count =
        static_cast<double>(std::ranges::count_if(events, is_untimed<PointerMove>));
    const bool has_press = std::ranges::any_of(events, is_untimed<PointerDown>);
    const bool has_release = std::ranges::any_of(events, is_untimed<PointerUp>);
    const auto span = static_cast<double>(frame_end - frame_start);
    if (move_count > 0 && !has_press && !has_release) {
        constexpr double decay = 0.95;
        recent_span_ = decay * recent_span_ + span;
        recent_move_count_ = decay * recent_move_count_ + move_count;
    }

    // All times below are microseconds from the frame's start.
    // 1. A pointer reports at a steady interval: the recent time divided by the recent move count.
    const double report_interval = recent_move_count_ > 0 ? recent_span_ / recent_move_count_
                                                          : span / std::max(move_count, 1.0);

    // 2. The moves continue from the last one before this frame, which was at most one interval
    // ago. After a press there is no such move, so count back from the end of the frame.
    double offset =
        std::clamp(static_cast<double>(last_move_ - frame_start), -report_interval, 0.0);
    if (has_press) offset = std::max(span - move_count * report_interval, 0.0);

    // 3. At that interval, the last move cannot lie after the frame. Unless the drag ended, it lies
    // within one interval of the end, or another would follow.
    const double last = std::clamp(offset + move_count * report_interval,
                                   has_release ? 0 : std::max(span - report_interval, 0.0), span);

    // 4. Space the moves evenly up to there. Other events get the time of the move before them.
    const double interval = (last - offset) / std::max(move_count, 1.0);
    for (WindowEvent& event : events) {
        if (event.wall_time != unknown_time) continue;
        const bool is_move = is_untimed<PointerMove>(event);
        if (is_move) offset += interval;
        event.wall_time = frame_start + std::llround(std::max(offset, 0.0));
        if (is_move) last_move_ = event.wall_time;
    }
}

}  // namespace flingwalk
