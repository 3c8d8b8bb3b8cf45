#include "sim/character/clip.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flingwalk {
namespace {

Vec3 get_slope(const Keyframe& from, const Keyframe& to) {
    return (to.value - from.value) / (to.phase - from.phase);
}

/// The harmonic mean of the slopes on both sides, and zero at an extremum, which prevents
/// overshoot.
Vec3 get_monotone_tangent(Vec3 before, Vec3 after) {
    Vec3 mean{0};
    for (const int axis : {0, 1, 2}) {
        const double product = before[axis] * after[axis];
        if (product > 0) mean[axis] = 2 * product / (before[axis] + after[axis]);
    }
    return mean;
}

}  // namespace

AnimationCurve::AnimationCurve(std::vector<Keyframe> keys, bool is_looping)
    : keys_(std::move(keys)), tangents_(keys_.size(), Vec3{0}) {
    const std::size_t last = keys_.size() - 1;
    for (std::size_t i = 1; i < last; ++i) {
        tangents_[i] = get_monotone_tangent(get_slope(keys_[i - 1], keys_[i]),
                                            get_slope(keys_[i], keys_[i + 1]));
    }
    if (is_looping) {
        tangents_[0] = tangents_[last] = get_monotone_tangent(
            get_slope(keys_[last - 1], keys_[last]), get_slope(keys_[0], keys_[1]));
    }
}

Vec3 AnimationCurve::evaluate(double phase) const {
    if (keys_.empty()) return Vec3{0};
    std::size_t next = 1;
    while (next + 1 < keys_.size() && keys_[next].phase < phase) ++next;

    // A cubic Hermite segment.
    const Keyframe& from = keys_[next - 1];
    const double span = keys_[next].phase - from.phase;
    const double t = std::clamp((phase - from.phase) / span, 0.0, 1.0);
    const Vec3 tangent_term =
        (tangents_[next - 1] * (1 - t) - tangents_[next] * t) * (span * t * (1 - t));
    return from.value + (keys_[next].value - from.value) * (t * t * (3 - 2 * t)) + tangent_term;
}

void add_weighted(Pose& sum, const Pose& pose, double weight) {
    sum.body += pose.body * weight;
    sum.tilt_deg += pose.tilt_deg * weight;
    for (const std::size_t side : {0U, 1U}) {
        sum.hands[side] += pose.hands[side] * weight;
        sum.feet[side] += pose.feet[side] * weight;
    }
}

Pose Clip::sample_pose(double phase) const {
    return {body.evaluate(phase),
            tilt.evaluate(phase),
            {hands[0].evaluate(phase), hands[1].evaluate(phase)},
            {feet[0].evaluate(phase), feet[1].evaluate(phase)}};
}

double Clip::get_root_distance(double phase) const {
    const double loop_count = std::floor(phase);
    return root.evaluate(phase - loop_count).z +
           (loop_count > 0 ? loop_count * root.evaluate(1).z : 0);
}

}  // namespace flingwalk
