// Dragging and flinging, in both pan models. They move a position on the ground: the map camera's
// focus, or the dragged object.
#pragma once

#include "sim/camera/bounds.h"
#include "sim/camera/gesture.h"

namespace flingwalk {

struct Fling {
    Vec2 origin{0};
    Vec2 velocity{0};         ///< m/s
    double screen_speed = 0;  ///< Points per second.
    Vec2 excess_velocity{0};  ///< m/s; see `Pan`.

    bool operator==(const Fling&) const = default;
};

struct Pan {
    Vec2 object_position{0};  ///< The dragged object of `obj` mode.
    Vec2 velocity{0};         ///< m/s, of what is panned.
    double screen_speed = 0;  ///< The same speed in points per second; see `GlideCurve`.
    Vec2 excess_velocity{0};  ///< m/s by which the drag exceeded an even glide. It decays quickly.
    Vec2 applied_pointer{0};  ///< The last pointer position that was applied to the pan.
    Fling last_fling;
    Vec2 glide_position{0};  ///< The position of that fling's latest glide step.
    ReleaseEstimate last_release;

    bool operator==(const Pan&) const = default;
};

/// The external state that a pan depends on.
struct PanContext {
    View view;
    Bounds bounds;
    const PanParams& params;
};

/// Converts `screen_velocity` at `pointer` from points per second to m/s.
[[nodiscard]] Vec2 to_ground_velocity(const PanContext& context, Vec2 pointer,
                                      Vec2 screen_velocity);

/// Applies the pointer's movement to `position`, and returns the displacement.
Vec2 drag_to_pointer(Pan& pan, Vec2& position, Vec2 pointer, const PanContext& context);

void release_pan(Pan& pan, Vec2 position, const DragEnd& drag_end, const PanContext& context);

/// Decays `excess_velocity` for `dt` seconds, and returns the displacement.
[[nodiscard]] Vec2 decay_excess_velocity(Vec2& excess_velocity, double dt);

/// The refined model's glide is exact for any `dt`. For the classic model, `dt` is one frame.
void step_pan_glide(Pan& pan, Vec2& position, const Bounds& bounds, const PanParams& params,
                    double dt);

/// The classic model's drag, which samples the pointer only at the end of each tick.
void tick_classic_drag(Pan& pan, Vec2& position, Vec2 pointer, const PanContext& context,
                       double real_dt);

}  // namespace flingwalk
