#include "sim/camera/bounds.h"

#include <algorithm>

#include "motion/rubber_band.h"

namespace flingwalk {
namespace {

/// Whether `position` is past an edge on `axis`, or on one and moving outwards.
bool is_spring_active(const Bounds& bounds, Vec2 position, Vec2 velocity, int axis) {
    const double next_position = position[axis] + glm::sign(velocity[axis]) * 1e-9;
    return next_position < bounds.min[axis] || next_position > bounds.max[axis];
}

}  // namespace

Vec2 drag_within_bounds(const Bounds& bounds, Vec2 position, Vec2 offset) {
    if (bounds.elasticity == 0) return bounds.clamp(position + offset);
    Vec2 edge = bounds.clamp(position);
    Vec2 unclamped = edge + offset;
    for (const int axis : {0, 1})
        unclamped[axis] += invert_rubber_band(position[axis] - edge[axis], bounds.elasticity);
    edge = bounds.clamp(unclamped);
    return edge + Vec2{apply_rubber_band(unclamped.x - edge.x, bounds.elasticity),
                       apply_rubber_band(unclamped.y - edge.y, bounds.elasticity)};
}

Vec2 apply_edge_resistance(const Bounds& bounds, Vec2 position, Vec2 velocity) {
    if (bounds.elasticity == 0) return velocity;
    const Vec2 overshoot = position - bounds.clamp(position);
    return velocity * Vec2{get_rubber_band_slope(overshoot.x, bounds.elasticity),
                           get_rubber_band_slope(overshoot.y, bounds.elasticity)};
}

double get_time_to_edge(const Bounds& bounds, Vec2 position, Vec2 velocity,
                        const GlideCurve& curve) {
    double min_time_s = infinity;
    for (const int axis : {0, 1}) {
        if (velocity[axis] == 0 || is_spring_active(bounds, position, velocity, axis)) continue;
        const double edge = velocity[axis] > 0 ? bounds.max[axis] : bounds.min[axis];
        min_time_s =
            std::min(min_time_s, curve.solve_time((edge - position[axis]) / velocity[axis]));
    }
    return min_time_s;
}

void step_bounded_glide(const Bounds& bounds, Vec2& position, Vec2& velocity, GlideCurve& curve,
                        double dt) {
    const glm::bvec2 spring_axes{is_spring_active(bounds, position, velocity, 0),
                                 is_spring_active(bounds, position, velocity, 1)};
    Vec2 free_velocity = glm::mix(velocity, Vec2{0}, spring_axes);
    const Vec2 displacement = curve.step(free_velocity, dt);
    const Vec2 edge = bounds.clamp(position);
    for (const int axis : {0, 1}) {
        if (spring_axes[axis] && bounds.elasticity == 0) {
            position[axis] = edge[axis];
            velocity[axis] = 0;
        } else if (spring_axes[axis]) {
            double overshoot = position[axis] - edge[axis];
            step_spring_back(overshoot, velocity[axis], dt);
            position[axis] = edge[axis] + overshoot;
        } else {
            position[axis] += displacement[axis];
            velocity[axis] = free_velocity[axis];
        }
    }
}

}  // namespace flingwalk
