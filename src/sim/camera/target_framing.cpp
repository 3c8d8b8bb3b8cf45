#include "sim/camera/target_framing.h"

#include <algorithm>
#include <utility>

#include "motion/damped_follow.h"

namespace flingwalk {
namespace {

// The dead zone, in which the character moves without moving the camera. In viewport fractions.
constexpr double dead_zone_half_width = 0.21;
constexpr double dead_zone_top = 0.25;
constexpr double dead_zone_bottom = 0.75;

// Lengths are in camera distances, so that they look the same at any zoom.
constexpr double max_acceleration = 12;     // Camera distances per s².
constexpr double min_visible_speed = 0.03;  // Camera distances per s.
// Recentering ends this close to a moving character.
constexpr double moving_target_tolerance = 0.15;

constexpr double follow_resume_delay_s = 0.4;  // From a glide's end until a held key counts.
constexpr double stick_turn_cosine = 0.5;      // A stick that turns by 60° counts as new input.

/// Whether there is new movement input since the last drag ended, or input held past the delay.
bool should_resume_follow(FramingState& framing, const InputState& input_state, bool is_gliding,
                          double dt) {
    const Vec2 stick = input_state.stick;
    if (stick == Vec2{0}) framing.stick_at_release = stick;
    const bool has_turned = stick != Vec2{0} && glm::dot(stick, framing.stick_at_release) <=
                                                    stick_turn_cosine * glm::length(stick) *
                                                        glm::length(framing.stick_at_release);
    framing.resume_timer_s =
        input_state.has_movement_input() && !is_gliding ? framing.resume_timer_s + dt : 0;
    return input_state.was_movement_key_pressed() || has_turned ||
           framing.resume_timer_s > follow_resume_delay_s;
}

void update_control_mode(CameraRig& rig, const Params& params, const InputState& input_state,
                         double dt) {
    FramingState& framing = rig.framing;
    // A key in the same tick as a release does not count as later input.
    const bool was_panning = std::exchange(framing.was_panning, is_panning(rig, params));
    if (params.camera.mode == CameraMode::follow) {
        // So that switching back centers the character.
        framing.control_mode = ControlMode::recenter;
    } else if (framing.was_panning || (was_panning && framing.control_mode == ControlMode::user)) {
        framing.stick_at_release = input_state.stick;
    } else if (!params.camera.keep_in_view) {
        if (framing.control_mode == ControlMode::follow) framing.control_mode = ControlMode::idle;
    } else if (framing.control_mode == ControlMode::user) {
        const bool is_gliding =
            params.pan.mode == PanMode::cam &&
            glm::length(rig.pan.velocity) > min_visible_speed * rig.map.distance;
        if (should_resume_follow(framing, input_state, is_gliding, dt))
            resume_follow(rig, params, ControlMode::follow);
    } else if (framing.control_mode == ControlMode::idle && framing.is_moving) {
        if (input_state.has_movement_input() ||
            is_on_screen(get_map_view(rig, params), rig.character_position))
            resume_follow(rig, params, ControlMode::follow);
    }
}

/// Clamps `forward`, the metres from the focus to the feet, so that the head stays on screen.
double clamp_to_keep_head_visible(double forward, const View& view, double height) {
    const Vec2 pitch_sin_cos = get_heading(view.pitch_deg);
    const double top_tangent = get_safe_half_fov_tangents(view).y;
    const double clearance_loss_per_meter =
        pitch_sin_cos.x - view.perspective * top_tangent * pitch_sin_cos.y;
    const double head_clearance =
        top_tangent * (view.focus_distance - view.perspective * height * pitch_sin_cos.x) -
        height * pitch_sin_cos.y;
    return forward * clearance_loss_per_meter > head_clearance
               ? head_clearance / clearance_loss_per_meter
               : forward;
}

/// The nearest focus that puts `character_position` in the dead zone, at the character's height.
Vec2 get_dead_zone_focus(Vec2 character_position, const CameraRig& rig, const Params& params) {
    View view = get_map_view(rig, params);
    view.focus_height = 0;
    const double right_edge_x = view.viewport_size.x * (0.5 + dead_zone_half_width);
    const Vec2 far_corner =
        unproject_to_local_ground(view, {right_edge_x, view.viewport_size.y * dead_zone_top});
    const Vec2 near_corner =
        unproject_to_local_ground(view, {right_edge_x, view.viewport_size.y * dead_zone_bottom});

    const Vec2 local_offset = rotate_by_yaw(character_position - rig.map.focus, -view.yaw_deg);
    const double forward =
        std::clamp(clamp_to_keep_head_visible(local_offset.y, view, params.controller.height),
                   near_corner.y, far_corner.y);
    const double half_width = std::lerp(near_corner.x, far_corner.x,
                                        (forward - near_corner.y) / (far_corner.y - near_corner.y));
    return rig.map.focus +
           rotate_by_yaw(
               local_offset - Vec2{std::clamp(local_offset.x, -half_width, half_width), forward},
               view.yaw_deg);
}

/// From the focus to its target, for a character that is predicted to be at `character_position`.
Vec3 get_focus_error(Vec3 character_position, const CameraRig& rig, const Params& params) {
    if (!rig.framing.is_following()) return Vec3{0};
    // The bounds yield to the character, so those of its predicted position count too.
    MapContext context = make_map_context(rig, params);
    const Bounds bounds = get_pan_bounds(rig.map, context, PanMode::cam);
    context.character_position = character_position;
    const Bounds predicted_bounds = get_pan_bounds(rig.map, context, PanMode::cam);
    const Vec2 target = rig.framing.control_mode == ControlMode::recenter
                            ? to_xz(character_position)
                            : get_dead_zone_focus(to_xz(character_position), rig, params);
    const Vec2 clamped_target =
        bounds.expand_to_include(predicted_bounds.clamp(target)).clamp(target);
    const Vec3 focus_error = from_xz(clamped_target - rig.map.focus,
                                     std::max(character_position.y, 0.0) - rig.map.focus_height);
    return glm::length(focus_error) < 1e-3 ? Vec3{0} : focus_error;
}

}  // namespace

void resume_follow(CameraRig& rig, const Params& params, ControlMode control_mode) {
    rig.framing.control_mode = control_mode;
    rig.map.confinement_offset = Vec2{0};
    if (params.pan.mode != PanMode::cam || rig.pan.velocity == Vec2{0}) return;
    rig.framing.follow_velocity += from_xz(rig.pan.velocity + rig.pan.excess_velocity, 0);
    rig.pan.velocity = Vec2{0};
}

void step_framing(CameraRig& rig, const Params& params, const InputState& input_state,
                  Vec2 velocity, bool is_grounded, double dt) {
    FramingState& framing = rig.framing;
    framing.is_moving = velocity != Vec2{0} || input_state.has_movement_input();
    update_control_mode(rig, params, input_state, dt);

    const double fall_distance = std::max(framing.ground_height - rig.character_position.y, 0.0);
    framing.ground_height =
        is_grounded ? rig.character_position.y : framing.ground_height - fall_distance;
    const Vec3 lookahead = from_xz(velocity, -fall_distance / dt) * follow_lag_s;
    const Vec3 focus_error = get_focus_error(
        from_xz(to_xz(rig.character_position), framing.ground_height) + lookahead, rig, params);
    framing.follow_velocity =
        step_follow_velocity(framing.follow_velocity, focus_error, glm::length(velocity),
                             max_acceleration * rig.map.distance, dt);

    const double tolerance = glm::length(lookahead) +
                             (framing.is_moving ? moving_target_tolerance * rig.map.distance : 0);
    if (framing.control_mode == ControlMode::recenter && glm::length(focus_error) <= tolerance)
        framing.control_mode = ControlMode::follow;
}

}  // namespace flingwalk
