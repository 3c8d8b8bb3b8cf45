#include "sim/camera/camera_controller.h"

#include <algorithm>
#include <utility>

#include "motion/damping.h"
#include "motion/turn.h"
#include "sim/camera/target_framing.h"

namespace flingwalk {

namespace {

double get_target_follow_weight(const Params& params) {
    return params.camera.mode == CameraMode::follow ? 1 : 0;
}

/// +x is to the right, and +y down.
void rotate_view(CameraRig& rig, const Params& params, Vec2 delta_deg) {
    rotate_orbit(rig.orbit, delta_deg, params);
    if (params.camera.mode == CameraMode::map)
        tilt_map_camera(rig.map, delta_deg.y, make_map_context(rig, params));
}

/// An overshoot past the bounds keeps its size on screen. At a constant size in metres, it would
/// far exceed the elasticity after zooming in.
void set_map_distance(CameraRig& rig, const Params& params, double distance) {
    Vec2& position = get_pan_position(rig, params);
    const Vec2 edge = get_pan_bounds(rig, params).clamp(position);
    position = edge + (position - edge) * (distance / rig.map.distance);
    rig.map.distance = distance;
}

/// Anchors the zoom at the ground under the pointer, or at the character while following it.
void zoom_map_about_pivot(CameraRig& rig, const Params& params, double distance) {
    const View view = get_map_view(rig, params);
    const Vec3 character_position =
        from_xz(to_xz(rig.character_position), rig.framing.ground_height);
    Vec2& pivot = rig.map.zoom_anchor;
    if (is_panning(rig, params)) pivot = rig.pan.applied_pointer;
    if (rig.framing.is_following())
        pivot = glm::clamp(project_to_screen(view, character_position), Vec2{0}, rig.viewport_size);
    set_map_distance(rig, params, distance);
    const Vec2 anchor_shift = unproject_to_ground_offset(view, pivot) -
                              unproject_to_ground_offset(get_map_view(rig, params), pivot);
    shift_focus(rig.map, anchor_shift * get_zoom_anchor_weight(view, pivot),
                make_map_context(rig, params));
}

/// Starts a damped zoom of the active camera by `factor`. The map camera stops following a
/// stationary character.
void apply_zoom(CameraRig& rig, const Params& params, double factor, Vec2 pointer) {
    if (params.camera.mode == CameraMode::follow) {
        rig.orbit.target_zoom =
            std::clamp(rig.orbit.target_zoom / factor, min_follow_zoom, max_follow_zoom);
        return;
    }
    if (rig.framing.control_mode == ControlMode::follow && !rig.framing.is_moving)
        rig.framing.control_mode = ControlMode::idle;
    rig.map.target_distance = limit_zoom_distance(rig.map, rig.map.target_distance / factor,
                                                  pointer, make_map_context(rig, params));
    rig.map.zoom_anchor = pointer;
}

/// As `apply_zoom`, but with no damping, since the ground must stay under both fingers.
void apply_pinch(CameraRig& rig, const Params& params, Pinch pinch) {
    rig.map.target_distance = rig.map.distance;
    apply_zoom(rig, params, pinch.factor, pinch.position);
    zoom_map_about_pivot(rig, params, rig.map.target_distance);
    rig.orbit.zoom = rig.orbit.target_zoom;
}

void on_map_dragged(CameraRig& rig, bool is_past_slop) {
    rig.map.confinement_offset = Vec2{0};
    if (is_past_slop) rig.framing.control_mode = ControlMode::user;
}

/// Adds `travel` to a pinch that follows the character, and returns whether it still does.
bool continue_following_pinch(FramingState& framing, PinchTravel travel) {
    std::optional<PinchTravel>& total = framing.following_pinch;
    if (total) total = {total->midpoint + travel.midpoint, total->spread + travel.spread};
    if (total && total->is_pan()) total.reset();
    return total.has_value();
}

FingerPair unproject_fingers(const CameraRig& rig, const Params& params,
                             const FingerPair& fingers) {
    const View view = get_map_view(rig, params);
    return {unproject_to_ground_offset(view, fingers[0]),
            unproject_to_ground_offset(view, fingers[1])};
}

void zoom_and_rotate_map(CameraRig& rig, const Params& params, const TwoFingerDrag& drag) {
    const FingerPair before = unproject_fingers(rig, params, drag.from);
    const FingerPair after = unproject_fingers(rig, params, drag.to);
    const auto [distance_scale, delta_deg] =
        solve_pinch_and_twist(before[1] - before[0], after[1] - after[0]);
    rig.map.target_distance =
        apply_pinch_zoom(rig.map.distance, distance_scale, rig.pinch.zoom_overshoot,
                         params.camera.min_distance, params.camera.max_distance);
    (rig.framing.following_pinch ? zoom_map_about_pivot : set_map_distance)(
        rig, params, rig.map.target_distance);
    if (!params.camera.twist) return;

    const double screen_turn_deg =
        get_signed_angle(drag.from[1] - drag.from[0], drag.to[1] - drag.to[0]);
    rotate_orbit(rig.orbit, {rig.pinch.twist.update(screen_turn_deg, delta_deg), 0}, params);
}

void apply_gesture(CameraRig& rig, const Params& params, const TwoFingerDrag& drag) {
    constexpr double min_finger_distance = 10;  // Points. Closer fingers give too noisy a zoom.
    const double previous_finger_distance = glm::distance(drag.from[0], drag.from[1]);
    const double finger_distance = glm::distance(drag.to[0], drag.to[1]);
    const bool are_apart =
        std::min(previous_finger_distance, finger_distance) >= min_finger_distance;
    rig.pan.applied_pointer = get_midpoint(drag.to);

    if (params.camera.mode == CameraMode::follow) {
        if (are_apart)
            rig.orbit.zoom = rig.orbit.target_zoom =
                apply_pinch_zoom(rig.orbit.target_zoom, previous_finger_distance / finger_distance,
                                 rig.pinch.zoom_overshoot, min_follow_zoom, max_follow_zoom);
        return rotate_view(
            rig, params,
            (get_midpoint(drag.to) - get_midpoint(drag.from)) * params.camera.orbit_sensitivity);
    }
    FramingState& framing = rig.framing;
    const bool can_follow =
        framing.is_moving && params.camera.keep_in_view && params.pan.mode == PanMode::cam;
    if (can_follow && framing.control_mode == ControlMode::idle) {
        framing.control_mode = ControlMode::follow;
        framing.following_pinch.emplace();
    }
    if (continue_following_pinch(framing, {get_midpoint(drag.to) - get_midpoint(drag.from),
                                           finger_distance - previous_finger_distance})) {
        if (are_apart) zoom_and_rotate_map(rig, params, drag);
        return;
    }
    Vec2 ground_anchor = get_midpoint(unproject_fingers(rig, params, drag.from));
    const double anchor_weight =
        get_zoom_anchor_weight(get_map_view(rig, params), get_midpoint(drag.from));
    if (are_apart) zoom_and_rotate_map(rig, params, drag);
    ground_anchor = glm::mix(get_midpoint(unproject_fingers(rig, params, drag.from)), ground_anchor,
                             anchor_weight);
    const Vec2 ground_under_fingers = get_midpoint(unproject_fingers(rig, params, drag.to));
    Vec2& position = get_pan_position(rig, params);
    position =
        drag_within_bounds(get_pan_bounds(rig, params), position,
                           params.pan.mode == PanMode::cam ? ground_anchor - ground_under_fingers
                                                           : ground_under_fingers - ground_anchor);
    on_map_dragged(rig, true);
}

/// A press stops any motion. An orbit does not stop the map camera from following.
void apply_gesture(CameraRig& rig, const Params& params, DragBegin drag_begin) {
    rig.pan.applied_pointer = drag_begin.position;
    rig.pan.velocity = Vec2{0};
    rig.framing.resume_timer_s = 0;
    if (is_panning(rig, params) && !rig.framing.following_pinch) {
        rig.framing.follow_velocity = Vec3{0};
        if (rig.framing.is_following()) rig.framing.control_mode = ControlMode::idle;
    }
    rig.orbit.spin_speed = rig.orbit.recenter_speed = 0;
    rig.pinch = {};
}

void apply_gesture(CameraRig& rig, const Params& params, DragMove drag) {
    if (!is_panning(rig, params)) {
        rig.pan.applied_pointer = drag.position;
        if (rig.pointer.held_button)
            rotate_view(rig, params, drag.delta * params.camera.orbit_sensitivity);
        return;
    }
    if (continue_following_pinch(rig.framing, {drag.delta})) {
        rig.pan.applied_pointer = drag.position;
        return;
    }
    if (params.pan.model == PanModel::refined)
        drag_to_pointer(rig.pan, get_pan_position(rig, params), drag.position,
                        make_pan_context(rig, params));
    on_map_dragged(rig, rig.pointer.has_exceeded_slop);
}

/// The follow camera keeps rotating after a fling. An orbit of the map camera stops at the release.
void apply_gesture(CameraRig& rig, const Params& params, const DragEnd& drag_end) {
    rig.framing.following_pinch.reset();
    if (is_panning(rig, params))
        release_pan(rig.pan, get_pan_position(rig, params), drag_end,
                    make_pan_context(rig, params));
    if (params.camera.mode == CameraMode::follow)
        rig.orbit.spin_speed = drag_end.release.velocity.x * params.camera.orbit_sensitivity;
}

void apply_gesture(CameraRig& rig, const Params& /*params*/, DragCancel /*cancel*/) {
    rig.framing.following_pinch.reset();
    rig.pan.velocity = Vec2{0};
}

void apply_mouse_look(CameraRig& rig, const Params& params, Vec2 delta) {
    if (params.camera.mode != CameraMode::follow) return;
    rotate_view(rig, params, delta * params.camera.orbit_sensitivity);
    rig.orbit.spin_speed = rig.orbit.recenter_speed = 0;
    rig.orbit.recenter_wait_s = params.follow.recenter_wait;
}

/// If the focus does not change, its height and the control mode are kept.
void set_view(CameraRig& rig, const Viewpoint& view) {
    if (view.focus != rig.map.focus) {
        rig.map = {.focus = view.focus};
        rig.framing = {.control_mode = ControlMode::user,
                       .ground_height = rig.framing.ground_height};
    }
    rig.map.pitch_deg = view.pitch_deg;
    rig.map.distance = rig.map.target_distance = view.distance;
    rig.map.confinement_offset = Vec2{0};
    rig.orbit.yaw_deg = wrap_degrees(view.yaw_deg);
    rig.orbit.follow_orbit = view.follow_orbit;
    rig.orbit.zoom = rig.orbit.target_zoom = view.follow_zoom;
    rig.orbit.spin_speed = 0;
    rig.pan.velocity = Vec2{0};
}

void advance_rotation(CameraRig& rig, const Params& params, Vec2 look, double dt) {
    const Vec2 delta_deg = advance_orbit(rig.orbit, look, params, dt);
    if (delta_deg == Vec2{0}) return;
    const Vec2 ground_anchor =
        unproject_to_ground_offset(get_map_view(rig, params), rig.pan.applied_pointer);
    rotate_view(rig, params, delta_deg);
    if (!is_panning(rig, params) || params.pan.mode != PanMode::cam) return;
    // In a drag, the ground under the pointer stays there.
    const Vec2 anchor_shift = ground_anchor - unproject_to_ground_offset(get_map_view(rig, params),
                                                                         rig.pan.applied_pointer);
    shift_focus(rig.map, anchor_shift, make_map_context(rig, params));
}

void advance_zoom(CameraRig& rig, const Params& params, double dt) {
    MapCamera& map = rig.map;
    if (map.distance == map.target_distance) return;
    zoom_map_about_pivot(
        rig, params, damp_zoom(map.distance, map.target_distance, params.camera.zoom_damping, dt));
}

void advance_follow(CameraRig& rig, const Params& params, double dt) {
    const Vec3 displacement = rig.framing.follow_velocity * dt;
    if (displacement == Vec3{0}) return;
    shift_focus(rig.map, to_xz(displacement), make_map_context(rig, params));
    rig.map.focus_height = std::max(rig.map.focus_height + displacement.y, 0.0);
}

void advance_glide(CameraRig& rig, const Params& params, double dt) {
    Pan& pan = rig.pan;
    if (pan.velocity == Vec2{0}) pan.excess_velocity = Vec2{0};
    if (get_pan_state(rig, params) != PanState::glide) return;
    if (pan.excess_velocity != Vec2{0}) {
        const double remaining_s =
            GlideCurve{params.pan, pan.screen_speed}.get_duration(glm::length(pan.velocity));
        shift_focus(rig.map, decay_excess_velocity(pan.excess_velocity, std::min(dt, remaining_s)),
                    make_map_context(rig, params));
    }
    step_pan_glide(pan, get_pan_position(rig, params), get_pan_bounds(rig, params), params.pan, dt);
}

}  // namespace

CameraRig create_rig(const InitialState& start, const Params& params) {
    CameraRig rig{.viewport_size = start.viewport_size,
                  .pointer = {.position = start.viewport_size / 2.0},
                  .orbit = {.recenter_wait_s = params.follow.recenter_wait},
                  .map = {.focus = start.view.focus, .focus_height = start.focus_height},
                  .framing = {.ground_height = start.character.y},
                  .pan = {.object_position = start.object},
                  .character_position = start.character,
                  .follow_weight = get_target_follow_weight(params)};
    set_view(rig, start.view);
    constrain_map_camera(rig.map, make_map_context(rig, params));
    return rig;
}

void apply_input(CameraRig& rig, const Params& params, const Event& event) {
    Pointer& pointer = rig.pointer;
    pointer.event_time = pointer.to_real_time(rig.time - event.latency);
    const bool is_mouse =
        is_event<PointerDown>(event) || is_event<PointerUp>(event) || is_event<PointerMove>(event);
    if (is_mouse && !rig.touches.fingers.empty()) return;

    const OnGesture on_gesture = [&](const Gesture& gesture) {
        std::visit([&](const auto& alternative) { apply_gesture(rig, params, alternative); },
                   gesture);
    };
    std::visit(
        Overloaded{
            [&](PointerDown down) { press_pointer(pointer, down, on_gesture); },
            [&](PointerUp up) { release_pointer(pointer, up, params.pan, on_gesture); },
            [&](PointerMove move) { move_pointer(pointer, move.position, params.pan, on_gesture); },
            [&](Touch touch) { apply_touch(rig.touches, pointer, touch, params.pan, on_gesture); },
            [&](MouseLook look) { apply_mouse_look(rig, params, look.delta); },
            [&](Wheel wheel) {
                apply_zoom(rig, params, std::pow(params.camera.zoom_step, wheel.notches),
                           pointer.position);
            },
            [&](Pinch pinch) { apply_pinch(rig, params, pinch); },
            [&](SlowMotion slow_motion) {
                pointer.time_scale = slow_motion.time_scale;
                pointer.history.clear();
            },
            [&](KeyPress key) {
                if (key.action == Action::focus && !is_panning(rig, params))
                    resume_follow(rig, params, ControlMode::recenter);
            },
            [&](const SetView& set) { set_view(rig, set.view); },
            [&](Resize resize) {
                if (std::exchange(rig.viewport_size, resize.size) == resize.size) return;
                for (Finger& finger : rig.touches.fingers) finger.is_stale = true;
                // An idle map camera does not move, although the dead zone has changed.
                if (rig.framing.control_mode == ControlMode::follow &&
                    rig.framing.follow_velocity == Vec3{0})
                    rig.framing.control_mode = ControlMode::idle;
            },
            [&](Cancel) {
                cancel_pointer(pointer, on_gesture);
                rig.touches = {};
            },
            [](const auto&) {},
        },
        event.input);
    constrain_map_camera(rig.map, make_map_context(rig, params));
}

void advance_rig(CameraRig& rig, const Params& params, Vec2 look, Micros time) {
    if (time <= rig.time) return;
    const double dt = to_seconds(time - rig.time);
    rig.time = time;

    advance_rotation(rig, params, look, dt);
    advance_zoom(rig, params, dt);
    advance_follow(rig, params, dt);
    if (params.pan.model == PanModel::refined) advance_glide(rig, params, dt);
    constrain_map_camera(rig.map, make_map_context(rig, params));

    const double switch_s = params.camera.switch_time;
    rig.follow_weight = move_towards(rig.follow_weight, get_target_follow_weight(params),
                                     switch_s > 0 ? dt / switch_s : 1);
}

void tick_classic_pan(CameraRig& rig, const Params& params, double dt) {
    if (params.pan.model != PanModel::classic) return;
    if (is_panning(rig, params))
        tick_classic_drag(rig.pan, get_pan_position(rig, params), rig.pointer.position,
                          make_pan_context(rig, params), dt / rig.pointer.time_scale);
    advance_glide(rig, params, dt);
    constrain_map_camera(rig.map, make_map_context(rig, params));
}

void clear_momentum(CameraRig& rig) {
    rig.pan.velocity = Vec2{0};
    rig.pan.last_fling = {};
    rig.orbit.spin_speed = 0;
}

}  // namespace flingwalk
