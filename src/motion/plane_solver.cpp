#include "motion/plane_solver.h"

#include <cstddef>

#include <glm/mat3x3.hpp>

namespace flingwalk {
namespace {

constexpr double tolerance = 1e-7;  // m

/// Checks the constraints one by one. When the best point so far violates one, the new best lies on
/// its plane, which is the same problem with one dimension fewer. `projection` maps onto the
/// remaining subspace.
// NOLINTNEXTLINE(misc-no-recursion): at most three deep, one for each dimension.
std::optional<Vec3> solve_in_subspace(std::span<const HalfSpace> constraints, Vec3 start,
                                      const glm::dmat3& projection) {
    Vec3 best = start;
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        const auto& [normal, offset] = constraints[i];
        if (glm::dot(normal, best) >= offset - tolerance) continue;

        const Vec3 projected_normal = projection * normal;
        const double length_squared = glm::dot(projected_normal, projected_normal);
        if (length_squared < 1e-8) return std::nullopt;

        const Vec3 on_plane =
            start + projected_normal * ((offset - glm::dot(normal, start)) / length_squared);
        const Vec3 direction = projected_normal / std::sqrt(length_squared);
        const glm::dmat3 direction_projection{direction * direction.x, direction * direction.y,
                                              direction * direction.z};
        const auto solution =
            solve_in_subspace(constraints.first(i), on_plane, projection - direction_projection);
        if (!solution) return std::nullopt;
        best = *solution;
    }
    return best;
}

}  // namespace

std::optional<Vec3> solve_planes(std::span<const HalfSpace> constraints) {
    return solve_in_subspace(constraints, Vec3{0}, glm::dmat3{1});
}

}  // namespace flingwalk
