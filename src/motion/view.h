// A camera's view: projection from the world to the screen, and from the screen to the ground.
#pragma once

#include "motion/math.h"

namespace flingwalk {

struct View {
    Vec3 position{0};
    double yaw_deg = 0;
    double pitch_deg = 0;
    double fov_deg = 50;        ///< Vertical.
    double focus_distance = 1;  ///< Metres. Both projections have the same scale at this depth.
    /// 0 is orthographic. Intermediate values blend between cameras.
    double perspective = 1;
    Vec2 viewport_size{1};    ///< Window points.
    double focus_height = 0;  ///< Metres from the ground to the look-at point.
};

struct ViewAxes {
    Vec3 right;
    Vec3 up;
    Vec3 forward;
};

[[nodiscard]] ViewAxes get_view_axes(double yaw_deg, double pitch_deg);

/// Also half the view's height, which is Unity's orthographic size, per metre of distance.
[[nodiscard]] double get_half_fov_tangent(double fov_deg);

/// The tangents of half the horizontal and vertical field of view, less a safe-area margin. A
/// camera keeps its target within them.
[[nodiscard]] Vec2 get_safe_half_fov_tangents(const View& view);

/// Metres from the center of the view to its top edge, at `depth` metres.
[[nodiscard]] double get_frustum_half_height(const View& view, double depth);

/// Widens the field of view, if needed, to show all that `other_viewport_size` would show.
[[nodiscard]] View widen_fov_to_fit(View view, Vec2 other_viewport_size);

/// In window points. A `point` behind the camera maps far off screen, on the side where it lies.
[[nodiscard]] Vec2 project_to_screen(const View& view, Vec3 point);

[[nodiscard]] bool is_on_screen(const View& view, Vec3 point);

/// The ground under `pointer`, as (right, forward) metres from the focus, which is the center of
/// the view at `focus_distance`. Finite and monotonic, also above the horizon.
[[nodiscard]] Vec2 unproject_to_local_ground(const View& view, Vec2 pointer);

/// How strongly a zoom is anchored to the ground under `pointer`. It is 1, but fades towards the
/// horizon, where anchoring would move the map very far.
[[nodiscard]] double get_zoom_anchor_weight(const View& view, Vec2 pointer);

struct GroundRect {
    Vec2 min;
    Vec2 max;
};

/// The axis-aligned bounds of the visible ground, relative to the focus. No map extends to the
/// horizon, so distant ground is excluded at a low pitch.
[[nodiscard]] GroundRect get_visible_ground(const View& view);

/// `unproject_to_local_ground` along the world's x and z.
[[nodiscard]] inline Vec2 unproject_to_ground_offset(const View& view, Vec2 pointer) {
    return rotate_by_yaw(unproject_to_local_ground(view, pointer), view.yaw_deg);
}

}  // namespace flingwalk
