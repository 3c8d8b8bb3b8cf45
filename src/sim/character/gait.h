// Fits the walk, run and limp clips to the tuned speeds.
#pragma once

#include "sim/character/clip.h"
#include "sim/params.h"

namespace flingwalk {

struct Gait {
    double run_weight = 0;  ///< Of the displayed clips: a very fast walk looks like a run.
    double stride = 1;      ///< Factor on the length of the clips' steps.
    double cadence = 1;     ///< Factor on the clips' playback rate.

    bool operator==(const Gait&) const = default;
};

/// `run_weight` and `hurt_weight` are the blend tree's, from 0 to 1.
[[nodiscard]] Gait fit_gait(double run_weight, double hurt_weight, const MoveParams& params,
                            const Clips& clips);

/// The gait that moves at `speed` m/s.
[[nodiscard]] Gait get_gait_for_speed(double speed, double hurt_weight, const Clips& clips);

/// The limp's speed divided by the walk's.
[[nodiscard]] double get_limp_speed_ratio(const Clips& clips);

/// Scales the step length of `pose` by `stride`. Below 1 it blends towards `idle_pose`, so short
/// steps are also lower.
[[nodiscard]] Pose scale_stride(const Pose& pose, const Pose& idle_pose, double stride);

}  // namespace flingwalk
