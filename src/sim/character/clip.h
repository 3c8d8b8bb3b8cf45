// Keyframe animation: curves, the clips made of them, and the poses sampled from them.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "motion/math.h"

namespace flingwalk {

struct Keyframe {
    double phase;  ///< 0 at the clip's start and 1 at its end.
    Vec3 value;
};

/// A monotone cubic curve through its keys. It never overshoots, so a foot with two consecutive
/// keys at height 0 stays on the ground between them.
class AnimationCurve {
public:
    AnimationCurve() = default;
    /// `keys` has two or more entries, in increasing phase from 0 to 1.
    AnimationCurve(std::vector<Keyframe> keys, bool is_looping);

    [[nodiscard]] Vec3 evaluate(double phase) const;

private:
    std::vector<Keyframe> keys_;
    std::vector<Vec3> tangents_;
};

/// Positions are (right, up, forward) metres, for the default capsule.
struct Pose {
    Vec3 body{0};                 ///< Offset of the hips.
    Vec3 tilt_deg{0};             ///< Euler angles of the body about the hips.
    std::array<Vec3, 2> hands{};  ///< Left and right; they move with the body.
    std::array<Vec3, 2> feet{};   ///< Left and right soles; a height of 0 plants one.

    bool operator==(const Pose&) const = default;
};

void add_weighted(Pose& sum, const Pose& pose, double weight);

struct Clip {
    double duration_s = 1;
    AnimationCurve root;  ///< Root motion: z is the metres since the start.
    AnimationCurve body;
    AnimationCurve tilt;
    std::array<AnimationCurve, 2> hands;
    std::array<AnimationCurve, 2> feet;

    [[nodiscard]] Pose sample_pose(double phase) const;

    /// Metres forward from phase 0. A `phase` above 1 includes the completed loops.
    [[nodiscard]] double get_root_distance(double phase) const;
};

struct Clips {
    Clip idle;
    Clip hurt_idle;
    Clip walk;
    Clip run;
    Clip limp;
    Clip air;  ///< Its phase follows the vertical speed: takeoff, apex, fast fall.
    Clip attack;
    Clip hit;
};

}  // namespace flingwalk
