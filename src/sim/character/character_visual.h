// The character as drawn. It follows the mover, and never affects it.
#pragma once

#include "sim/character/foot_locking.h"
#include "sim/character/mover.h"

namespace flingwalk {

struct CharacterVisual {
    Vec3 position{0};         ///< The capsule's bottom, with stairs smoothed out.
    double stair_offset = 0;  ///< m from the controller's height to the drawn one.
    double facing_deg = 0;
    double ground_speed = 0;  ///< m/s
    double lean_deg = 0;      ///< Positive to the right.
    double crouch = 0;        ///< m, from a landing.
    /// Less than 1 against an obstacle, so that the legs do not run in place.
    double stride_scale = 1;
    Pose pose;
    Feet feet;

    bool operator==(const CharacterVisual&) const = default;
};

[[nodiscard]] CharacterVisual create_visual(const Mover& mover, const Params& params,
                                            const Scene& scene);

/// Advances `visual` over the tick that changed `previous_mover` to `mover`.
void step_visual(CharacterVisual& visual, const Mover& previous_mover, const Mover& mover,
                 const Params& params, const Scene& scene, double dt);

[[nodiscard]] CharacterVisual interpolate(const CharacterVisual& from, const CharacterVisual& to,
                                          double alpha);

}  // namespace flingwalk
