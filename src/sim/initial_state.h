#pragma once

#include "motion/math.h"

namespace flingwalk {

inline constexpr double min_pitch_deg = 5;
inline constexpr double max_pitch_deg = 90;
inline constexpr double min_map_distance = 2;       // m
inline constexpr double max_map_distance = 50'000;  // m. It shows the largest map.
inline constexpr double min_follow_zoom = 0.5;
inline constexpr double max_follow_zoom = 5;

/// The pose of both cameras.
struct Viewpoint {
    Vec2 focus{0};
    double yaw_deg = 0;
    double pitch_deg = 50;
    double distance = 12;       ///< m
    double follow_orbit = 0.5;  ///< 0 is the follow camera's bottom orbit, and 1 its top.
    double follow_zoom = 1;     ///< Factor on the follow camera's orbits.

    bool operator==(const Viewpoint&) const = default;
};

/// The initial poses, with no velocity. With the parameters and the scene, it determines a World.
struct InitialState {
    Vec2 viewport_size{1280, 720};  ///< Points.
    Viewpoint view;
    Vec3 character{0};
    double facing_deg = 0;
    Vec2 object{3, 0};
    double focus_height = 0;  ///< m. A recording may start with the focus on a roof.

    bool operator==(const InitialState&) const = default;
};

/// The window's initial state when no file sets one.
inline constexpr InitialState default_window_start{
    .view = {.focus = {-1.8, 2.3}, .yaw_deg = 322, .pitch_deg = 42, .distance = 20},
    .facing_deg = 152};

}  // namespace flingwalk
