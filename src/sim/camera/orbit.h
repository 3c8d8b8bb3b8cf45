// The yaw of both cameras, and the follow camera's position on its orbits.
#pragma once

#include "motion/math.h"
#include "sim/params.h"

namespace flingwalk {

struct Orbit {
    /// Both cameras share it, so a switch never changes WASD's directions.
    double yaw_deg = 0;
    double follow_orbit = 0;    ///< 0 is the follow camera's bottom orbit, and 1 its top.
    double zoom = 1;            ///< Factor on the follow camera's orbits.
    double target_zoom = 1;     ///< `zoom` is damped towards it.
    double spin_speed = 0;      ///< Degrees per second, after a fling of the follow camera.
    double recenter_speed = 0;  ///< Mean over the next tick, in degrees per second.
    /// Of its spring at that tick's end, in degrees per second.
    double recenter_velocity = 0;
    double recenter_wait_s = 0;  ///< Time until recentering may begin.

    bool operator==(const Orbit&) const = default;
};

/// A critically damped spring is within 1% of its target after this many smooth times.
inline constexpr double smooth_times_to_recenter = 6.638352 / 2;

/// For the shoulder rig, `follow_orbit` runs from the bottom clamp to the top clamp.
[[nodiscard]] double to_shoulder_pitch(double follow_orbit, const ShoulderParams& shoulder);
/// The inverse, with `pitch_deg` clamped.
[[nodiscard]] double to_follow_orbit(double pitch_deg, const ShoulderParams& shoulder);

/// In `delta_deg`, +x is to the right and, for the follow camera, +y is down.
void rotate_orbit(Orbit& orbit, Vec2 delta_deg, const Params& params);

/// Advances by `dt`, and returns the degrees of rotation from `look`, the spin and recentering.
[[nodiscard]] Vec2 advance_orbit(Orbit& orbit, Vec2 look, const Params& params, double dt);

struct RecenteringInput {
    double facing_deg;  ///< Of the character.
    bool is_steered;    ///< Movement input is steering the character.
    bool is_user_orbiting;
};

/// Sets how fast the follow camera rotates behind the character during the next tick.
void step_recentering(Orbit& orbit, RecenteringInput input, const Params& params, double dt);

}  // namespace flingwalk
