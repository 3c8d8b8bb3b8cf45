// Inverse kinematics for a limb of two equal bones, such as an arm or a leg.
#pragma once

#include <algorithm>

#include "motion/math.h"

namespace flingwalk {

/// Returns the elbow or knee between `root` and `end`, bent towards `hint`. If `end` is out of
/// reach, the limb is straight and stretches.
[[nodiscard]] inline Vec3 solve_two_bone_ik(Vec3 root, Vec3 end, double bone_length, Vec3 hint) {
    const Vec3 half_span = (end - root) / 2.0;
    const double half_squared = glm::dot(half_span, half_span);
    const Vec3 bend_direction =
        hint - half_span * (glm::dot(hint, half_span) / std::max(half_squared, 1e-12));
    const double bend_distance = std::sqrt(std::max(bone_length * bone_length - half_squared, 0.0));
    return root + half_span +
           bend_direction * (bend_distance / std::max(glm::length(bend_direction), 1e-6));
}

}  // namespace flingwalk
