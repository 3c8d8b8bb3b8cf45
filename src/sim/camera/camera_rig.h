// The camera state that the pointer controls directly: pan, orbit and zoom. It runs on event
// timestamps instead of whole ticks, so a copy can be advanced to any frame's time. This file only
// reads the state; camera_controller.h modifies it.
#pragma once

#include <optional>

#include "motion/pinch_gesture.h"
#include "sim/camera/map_camera.h"
#include "sim/camera/orbit.h"
#include "sim/camera/pan.h"
#include "sim/camera/touch_input.h"

namespace flingwalk {

/// The state of the current two-finger gesture.
struct PinchState {
    double zoom_overshoot = 1;  ///< The zoom factor that the limits have clamped.
    TwistFilter twist;

    bool operator==(const PinchState&) const = default;
};

/// What moves the map camera. See target_framing.h.
enum class ControlMode {
    /// Switches to `follow` on movement input, or if the character moves on screen.
    idle,
    user,      ///< The user panned. Only movement input resumes `follow`.
    follow,    ///< Keeps the character inside the dead zone.
    recenter,  ///< Moves until the character is centered.
};

struct FramingState {
    ControlMode control_mode = ControlMode::idle;
    Vec3 follow_velocity{0};    ///< Of the focus, in m/s. A velocity stays smooth between ticks.
    double ground_height = 0;   ///< m. The character's last grounded height, or lower in a fall.
    Vec2 stick_at_release{0};   ///< The stick when the last drag ended.
    double resume_timer_s = 0;  ///< Time with a movement key held since the glide ended.
    bool is_moving = false;     ///< The character has velocity or movement input.
    bool was_panning = false;   ///< In the last tick.
    /// Set from a pinch on a moving character until the last finger lifts, or the fingers pan.
    std::optional<PinchTravel> following_pinch;

    [[nodiscard]] bool is_following() const {
        return control_mode == ControlMode::follow || control_mode == ControlMode::recenter;
    }
    bool operator==(const FramingState&) const = default;
};

struct CameraRig {
    Micros time = 0;
    Vec2 viewport_size{1};  ///< Points that no panel covers.

    Pointer pointer;
    TouchState touches;
    PinchState pinch;
    Orbit orbit;
    MapCamera map;
    FramingState framing;
    Pan pan;
    Vec3 character_position{0};  ///< Its feet, as of the last tick.
    /// Camera blend: 0 is the map camera, and 1 the follow camera.
    double follow_weight = 0;

    bool operator==(const CameraRig&) const = default;
};

NAMED_ENUM(PanState, idle, drag, glide)

[[nodiscard]] inline MapContext make_map_context(const CameraRig& rig, const Params& params) {
    return {params, rig.orbit.yaw_deg, rig.viewport_size, rig.character_position};
}

[[nodiscard]] inline View get_map_view(const CameraRig& rig, const Params& params) {
    return get_map_view(rig.map, make_map_context(rig, params));
}

/// The camera's focus or the dragged object, depending on `pan.mode`. It is const if `rig` is.
[[nodiscard]] auto& get_pan_position(auto& rig, const Params& params) {
    return params.pan.mode == PanMode::cam ? rig.map.focus : rig.pan.object_position;
}

[[nodiscard]] Bounds get_pan_bounds(const CameraRig& rig, const Params& params);
[[nodiscard]] PanContext make_pan_context(const CameraRig& rig, const Params& params);

[[nodiscard]] bool is_panning(const CameraRig& rig, const Params& params);
[[nodiscard]] PanState get_pan_state(const CameraRig& rig, const Params& params);

/// In m/s. During a refined drag it is the estimate that a release would start from.
[[nodiscard]] Vec2 get_pan_velocity(const CameraRig& rig, const Params& params);

[[nodiscard]] Viewpoint get_viewpoint(const CameraRig& rig);

}  // namespace flingwalk
