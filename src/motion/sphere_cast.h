// The result of a sphere cast, and collide-and-slide for a sphere.
#pragma once

#include <algorithm>

#include "motion/math.h"

namespace flingwalk {

struct SphereHit {
    double fraction = 1;  ///< Of the cast's length, up to the first hit. 1 is no hit.
    Vec3 normal{0};
};

/// Moves a sphere from `from` towards `to`, sliding along obstacles, and returns its final
/// position. `cast_sphere(from, to)` returns a `SphereHit`.
template <class CastSphere>
[[nodiscard]] Vec3 slide_sphere(Vec3 from, Vec3 to, const CastSphere& cast_sphere) {
    constexpr double skin = 0.002;  // m, so that the next cast starts clear.
    for (int iteration = 0; iteration < 3; ++iteration) {
        const SphereHit hit = cast_sphere(from, to);
        if (hit.fraction == 1) return to;
        from = glm::mix(from, to, std::max(hit.fraction - skin / glm::distance(from, to), 0.0));
        to += hit.normal * (skin - glm::dot(to - from, hit.normal));
    }
    return from;
}

}  // namespace flingwalk
