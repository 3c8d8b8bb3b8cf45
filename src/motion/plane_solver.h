// Resolves collisions with several planes at once. The solution is exact, so corners do not jitter.
#pragma once

#include <optional>
#include <span>

#include "motion/math.h"

namespace flingwalk {

/// The points p with dot(normal, p) >= offset. `normal` need not be normalized.
struct HalfSpace {
    Vec3 normal;
    double offset;
};

/// The shortest vector that lies in every half-space, or nullopt if their intersection is empty.
[[nodiscard]] std::optional<Vec3> solve_planes(std::span<const HalfSpace> constraints);

}  // namespace flingwalk
