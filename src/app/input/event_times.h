// Event timestamps. SDL2 timestamps an event when it is pumped, so all the moves of a frame have
// one time, and a fling velocity from them is far off.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "sim/event.h"

namespace flingwalk {

/// The steady clock that all wall times are on.
[[nodiscard]] Micros get_wall_time();

/// Maps the window system's timestamps to wall times. A local X server shares our clock. Any
/// other's offset is inferred from the rule that no event is read before it occurs.
class TimestampMapper {
public:
    /// `earliest` is when the queue was last seen empty.
    [[nodiscard]] Micros to_wall_time(std::uint32_t timestamp_ms, Micros earliest, Micros now);

private:
    std::uint32_t offset_ms_ = 0;
};

/// An event's time until it is known.
inline constexpr Micros unknown_time = -1;

/// Estimates times for a frame's events that have none, by distributing the moves over the frame.
class MoveTimeEstimator {
public:
    void assign_times(std::span<WindowEvent> events, Micros frame_start, Micros frame_end);

private:
    double recent_span_ = 0;  ///< µs of recent frames that had moves throughout.
    double recent_move_count_ = 0;
    Micros last_move_ = 0;
};

}  // namespace flingwalk
