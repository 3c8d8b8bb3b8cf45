// The rectangle that confines a pan, and the behavior of drags and glides at its edges.
#pragma once

#include "motion/view.h"
#include "sim/camera/glide_curve.h"

namespace flingwalk {

struct Bounds {
    Vec2 min{-infinity};
    Vec2 max{infinity};
    double elasticity = 1;  ///< m; see `apply_rubber_band`. At 0 the edges are rigid.

    [[nodiscard]] Vec2 clamp(Vec2 position) const { return glm::clamp(position, min, max); }
    [[nodiscard]] bool contains(Vec2 position) const { return clamp(position) == position; }
    [[nodiscard]] Bounds expand_to_include(Vec2 position) const {
        return {glm::min(min, position), glm::max(max, position), elasticity};
    }

    bool operator==(const Bounds&) const = default;
};

/// Returns `position` after a drag by `offset`, with rubber-banding at the edges.
[[nodiscard]] Vec2 drag_within_bounds(const Bounds& bounds, Vec2 position, Vec2 offset);

/// Scales a drag's `velocity` by the rubber band's slope at `position`.
[[nodiscard]] Vec2 apply_edge_resistance(const Bounds& bounds, Vec2 position, Vec2 velocity);

/// Seconds until a glide next crosses an edge outwards.
[[nodiscard]] double get_time_to_edge(const Bounds& bounds, Vec2 position, Vec2 velocity,
                                      const GlideCurve& curve);

/// One step of a glide. An axis that is past its edge springs back while the other keeps gliding.
void step_bounded_glide(const Bounds& bounds, Vec2& position, Vec2& velocity, GlideCurve& curve,
                        double dt);

}  // namespace flingwalk
