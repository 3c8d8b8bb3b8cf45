// The map camera: its view and its limits.
#pragma once

#include "sim/camera/bounds.h"

namespace flingwalk {

struct MapCamera {
    Vec2 focus{0};            ///< The (x, z) at the center of the view.
    double focus_height = 0;  ///< m above the ground.
    double pitch_deg = 0;
    double distance = 0;         ///< m from the focus.
    double target_distance = 0;  ///< m; `distance` is damped towards it.
    Vec2 zoom_anchor{0};         ///< The ground under this screen point stays fixed in a zoom.
    Vec2 confinement_offset{0};  ///< How far view confinement has moved the focus during an orbit.

    bool operator==(const MapCamera&) const = default;
};

/// The external state that the map camera depends on.
struct MapContext {
    const Params& params;
    double yaw_deg;
    Vec2 viewport_size;       ///< Points.
    Vec3 character_position;  ///< Its feet.
};

[[nodiscard]] View get_map_view(const MapCamera& map, const MapContext& context);

/// The rectangle that the bounds parameters define.
[[nodiscard]] Bounds get_map_rect(const PanParams& params);

/// The bounds of what `mode` pans. The camera's expand to include the character, or shrink by the
/// visible ground.
[[nodiscard]] Bounds get_pan_bounds(const MapCamera& map, const MapContext& context, PanMode mode);

/// Clamps `distance` to the zoom limits. With `pointer` over the character, it also keeps the whole
/// character in view.
[[nodiscard]] double limit_zoom_distance(const MapCamera& map, double distance, Vec2 pointer,
                                         const MapContext& context);

/// Enforces the rigid limits: the zoom range, and bounds that confine the view.
void constrain_map_camera(MapCamera& map, const MapContext& context);

/// Call after the yaw has changed.
void tilt_map_camera(MapCamera& map, double pitch_delta_deg, const MapContext& context);

/// Moves the focus, but never further past its bounds than it already is.
void shift_focus(MapCamera& map, Vec2 shift, const MapContext& context);

}  // namespace flingwalk
