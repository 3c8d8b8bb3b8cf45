#include "sim/character/gait.h"

#include <algorithm>
#include <cmath>

namespace flingwalk {
namespace {

constexpr MoveParams authored;
// The legs' limit. Cadence supplies any further speed.
constexpr double max_stride = 1.35;

/// The m/s of a blend whose clips are scaled by `walk_factor` and `run_factor`. The clips share one
/// phase, so this is a mean distance divided by a mean duration.
double get_blend_speed(double run_weight, double hurt_weight, double walk_factor, double run_factor,
                       const Clips& clips) {
    const double walk = (1 - hurt_weight) * (1 - run_weight);
    const double run = (1 - hurt_weight) * run_weight;
    const double distance =
        (walk * clips.walk.get_root_distance(1) + hurt_weight * clips.limp.get_root_distance(1)) *
            walk_factor +
        run * clips.run.get_root_distance(1) * run_factor;
    return distance / (walk * clips.walk.duration_s + run * clips.run.duration_s +
                       hurt_weight * clips.limp.duration_s);
}

/// The run clip's blend weight for `speed` m/s.
double get_run_weight(double speed) {
    return std::clamp((speed - authored.walk_speed) / (authored.run_speed - authored.walk_speed),
                      0.0, 1.0);
}

Gait scale_gait_to_speed(double speed, double run_weight, double hurt_weight, const Clips& clips) {
    const double factor = speed / get_blend_speed(run_weight, hurt_weight, 1, 1, clips);
    // People change speed about equally by stride and by cadence.
    const double stride = std::min(std::sqrt(factor), max_stride);
    return {run_weight, stride, stride > 0 ? factor / stride : 0};
}

}  // namespace

Gait fit_gait(double run_weight, double hurt_weight, const MoveParams& params, const Clips& clips) {
    const double visual_run_weight =
        std::lerp(get_run_weight(params.walk_speed), get_run_weight(params.run_speed), run_weight);
    const double target_speed =
        get_blend_speed(run_weight, hurt_weight, params.walk_speed / authored.walk_speed,
                        params.run_speed / authored.run_speed, clips);
    return scale_gait_to_speed(target_speed, visual_run_weight, hurt_weight, clips);
}

Gait get_gait_for_speed(double speed, double hurt_weight, const Clips& clips) {
    return scale_gait_to_speed(speed, get_run_weight(speed), hurt_weight, clips);
}

double get_limp_speed_ratio(const Clips& clips) {
    return get_blend_speed(0, 1, 1, 1, clips) / authored.walk_speed;
}

Pose scale_stride(const Pose& pose, const Pose& idle_pose, double stride) {
    if (stride == 1) return pose;
    Pose scaled;
    add_weighted(scaled, pose, std::min(stride, 1.0));
    add_weighted(scaled, idle_pose, 1 - std::min(stride, 1.0));
    for (Vec3& foot : scaled.feet) foot.z *= std::max(stride, 1.0);
    return scaled;
}

}  // namespace flingwalk
