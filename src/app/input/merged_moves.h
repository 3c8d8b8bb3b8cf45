// Windows and macOS coalesce the pointer's moves into one per frame. Windows timestamps it with a
// 15.6 ms clock, and SDL2 drops macOS's timestamp. A coalesced move is the pointer's position when
// it is read, so that is the more accurate time.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/event.h"

namespace flingwalk {

class MergedMoves {
public:
    /// Detects a precise clock: under Wine the timestamps are exact and need no correction.
    void observe_timestamp(std::uint32_t timestamp_ms);
    [[nodiscard]] bool is_clock_coarse() const { return is_clock_coarse_; }

    /// Corrects the times of one frame's moves. The last frame was read at `frame_start`.
    void retime(std::vector<WindowEvent>& events, Micros frame_start, Micros now);

private:
    bool is_clock_coarse_ = true;
    std::optional<std::uint32_t> last_timestamp_ms_;
    std::optional<Vec2> last_position_;  ///< If the last frame ended with a move.
};

}  // namespace flingwalk
