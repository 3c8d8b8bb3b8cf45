// All tunable parameters. Their ranges and descriptions are in param_table.cpp.
#pragma once

#include "sim/enum_names.h"
#include "sim/initial_state.h"

namespace flingwalk {

NAMED_ENUM(PanMode, cam, obj)
NAMED_ENUM(PanCurve, exponential, android)
NAMED_ENUM(BoundsConfinement, focus, view)
NAMED_ENUM(PanModel, refined, classic)
NAMED_ENUM(MoveModel, refined, classic, direct, starter)
NAMED_ENUM(CameraMode, map, follow)
NAMED_ENUM(FollowRig, orbits, shoulder)
NAMED_ENUM(Projection, perspective, orthographic)

struct LoopParams {
    double tick_rate = 120;  ///< Hz

    bool operator==(const LoopParams&) const = default;
};

struct PanParams {
    double deceleration_rate = 0.1;  ///< Fraction of the speed left after 1 s.
    double stop_speed = 0.05;        ///< m/s
    PanMode mode = PanMode::cam;
    PanModel model = PanModel::refined;
    PanCurve curve = PanCurve::exponential;
    double friction = 0.015;       ///< Of the Android curve.
    double min_fling = 50;         ///< points/s
    double max_fling = 8000;       ///< points/s
    double release_window = 0.04;  ///< s
    double slop = 8;               ///< Points.
    double bounds = 100;           ///< Half-width in m; 0 for no bounds.
    double bounds_z = 0;           ///< Half-depth in m; 0 for the same as `bounds`.
    double bounds_center_x = 0;    ///< m
    double bounds_center_z = 0;    ///< m
    BoundsConfinement bounds_hold = BoundsConfinement::focus;
    bool even_glide = true;

    bool operator==(const PanParams&) const = default;
};

struct CameraParams {
    CameraMode mode = CameraMode::map;
    Projection projection = Projection::perspective;
    double fov = 50;                  ///< Degrees, vertical.
    double orbit_sensitivity = 0.25;  ///< Degrees per point.
    double orbit_speed = 120;         ///< Degrees per second.
    double zoom_step = 1.2;           ///< Factor per wheel notch.
    double zoom_damping = 0.3;        ///< s until 1% is left.
    double switch_time = 0.6;         ///< s
    bool keep_in_view = true;
    double min_distance = 2;    ///< m
    double max_distance = 200;  ///< m
    bool twist = true;

    bool operator==(const CameraParams&) const = default;
};

/// Lengths are metres, and heights are relative to the character's feet.
struct FollowParams {
    double top_height = 4.5;
    double top_radius = 1.75;
    double middle_height = 2.5;
    double middle_radius = 3;
    double bottom_height = 0.6;
    double bottom_radius = 2.8;
    double look_height = 1;
    double damping = 0.4;  ///< s until 1% is left.
    bool recenter = false;
    double recenter_wait = 1;  ///< s
    double recenter_time = 2;  ///< s until 1% is left.
    bool invert_y = false;
    bool mouse_look = false;
    FollowRig rig = FollowRig::orbits;

    bool operator==(const FollowParams&) const = default;
};

/// Cinemachine's Third Person Follow, with the values of Starter Assets. Lengths are metres.
struct ShoulderParams {
    double camera_distance = 4;
    double offset_x = 1;
    double offset_y = 0;
    double offset_z = 0;
    double camera_side = 0.6;  ///< 0 is the left shoulder, and 1 the right.
    double arm_length = 0;
    double damping_x = 0.1;  ///< s until 1% is left.
    double damping_y = 0.25;
    double damping_z = 0.3;
    double top_clamp = 70;  ///< Degrees of pitch.
    double bottom_clamp = -30;

    bool operator==(const ShoulderParams&) const = default;
};

struct MoveParams {
    double rotation_smooth_time = 0.12;  ///< s
    MoveModel model = MoveModel::refined;
    double walk_speed = 2;        ///< m/s. The defaults are the clips' authored speeds.
    double run_speed = 5.37;      ///< m/s
    double axis_sensitivity = 8;  ///< 1/s
    double axis_gravity = 8;      ///< 1/s
    double key_strength = 0.5;    ///< Fraction of full stick deflection.
    double dead_zone = 0.2;       ///< Fraction of full stick deflection.
    double scripted_speed = 0;    ///< m/s
    bool root_motion = true;
    double jump_height = 1.2;       ///< m
    double gravity = 15;            ///< m/s²
    double jump_buffer = 0.12;      ///< s before landing.
    double coyote_time = 0.1;       ///< s after leaving a ledge.
    double acceleration = 30;       ///< m/s²
    double deceleration = 40;       ///< m/s²
    double air_control = 0.5;       ///< Factor on both rates in the air.
    double jump_cut = 1;            ///< Factor on gravity.
    double fall_gravity = 1;        ///< Factor on gravity.
    double speed_change_rate = 10;  ///< 1/s
    double jump_timeout = 0;        ///< s after a landing.

    /// In the other models, velocity drives the animation.
    [[nodiscard]] bool uses_root_motion_model() const {
        return model == MoveModel::refined || model == MoveModel::classic;
    }
    [[nodiscard]] double get_takeoff_speed() const { return std::sqrt(2 * gravity * jump_height); }

    bool operator==(const MoveParams&) const = default;
};

struct AnimatorParams {
    double move_threshold = 0.3;  ///< Of `speed`, 0 to 1.
    double walk_threshold = 0.5;  ///< Of `speed`, 0 to 1.
    double cross_fade = 0.15;     ///< s
    double max_lean = 14;         ///< Degrees.

    bool operator==(const AnimatorParams&) const = default;
};

struct ControllerParams {
    double radius = 0.28;       ///< m
    double height = 1.8;        ///< m
    double step_offset = 0.25;  ///< m
    double slope_limit = 45;    ///< Degrees.
    double skin_width = 0.02;   ///< m

    bool operator==(const ControllerParams&) const = default;
};

struct Params {
    LoopParams loop;
    PanParams pan;
    CameraParams camera;
    FollowParams follow;
    ShoulderParams shoulder;
    MoveParams move;
    AnimatorParams animator;
    ControllerParams controller;

    bool operator==(const Params&) const = default;
};

}  // namespace flingwalk
