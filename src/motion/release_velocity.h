// The pointer's velocity at the release, fitted to its timestamped positions.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "motion/math.h"

namespace flingwalk {

struct PointerSample {
    Micros time = 0;
    Vec2 position{0};  ///< Window points.

    bool operator==(const PointerSample&) const = default;
};

/// The recent samples of one drag. Add the press and each move, but not the release: it repeats the
/// last position slightly later, which would look like braking.
class PointerHistory {
public:
    void add(PointerSample sample);
    void clear() { count_ = 0; }

    /// Oldest first.
    [[nodiscard]] std::span<const PointerSample> get_samples() const {
        return std::span(samples_).first(count_);
    }

    bool operator==(const PointerHistory&) const = default;

private:
    std::array<PointerSample, 128> samples_{};
    std::size_t count_ = 0;
};

struct FlingLimits {
    double min_speed = 50;           ///< Points per second. A slower release starts no glide.
    double max_speed = 8000;         ///< Points per second.
    double release_window_s = 0.04;  ///< A longer pause before the release starts no glide.
};

/// Why a release started no glide. The last two occur only in the classic model.
enum class FlingRejection {
    none,
    no_movement,
    paused,
    reversed,
    too_slow,
    tap,
    no_movement_in_last_frame,
    below_stop_speed
};

struct ReleaseEstimate {
    Vec2 velocity{0};  ///< Points per second; zero if rejected.
    FlingRejection rejection = FlingRejection::none;
    double pause_s = 0;  ///< From the last move to the release.

    bool operator==(const ReleaseEstimate&) const = default;
};

[[nodiscard]] ReleaseEstimate estimate_release_velocity(const PointerHistory& history,
                                                        Micros release_time, FlingLimits limits);

}  // namespace flingwalk
