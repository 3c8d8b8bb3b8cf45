#include "sim/camera/pan.h"

namespace flingwalk {

namespace {

// In camera distances per second, so that it looks the same at any zoom. Without a limit, a fling
// near the horizon would be very fast.
constexpr double max_glide_speed = 20;

constexpr double excess_decay_s = 0.2;  // Until 1% is left.

/// The pan displacement for a pointer move. Both ends are unprojected through the current camera,
/// so a zoom, a resize or a change of projection in mid-drag adds no jump. The camera moves
/// opposite to the pointer.
Vec2 get_pan_offset(const PanContext& context, Vec2 from, Vec2 to) {
    const Vec2 offset = unproject_to_ground_offset(context.view, to) -
                        unproject_to_ground_offset(context.view, from);
    return context.params.mode == PanMode::cam ? -offset : offset;
}

/// The velocity of the ground under the pointer, so that velocity is continuous at the release. An
/// even glide caps it: a point spans more ground towards the horizon, so an upward fling would
/// glide many times as far as a downward one.
Vec2 get_glide_velocity(const PanContext& context, Vec2 pointer, Vec2 screen_velocity) {
    const Vec2 velocity = to_ground_velocity(context, pointer, screen_velocity);
    if (!context.params.even_glide || context.params.mode == PanMode::obj) return velocity;
    const double speed_at_center =
        glm::length(to_ground_velocity(context, context.view.viewport_size / 2.0, screen_velocity));
    constexpr double max_speed_ratio = 1 + 1e-6;  // A view with a uniform scale is never capped.
    return glm::length(velocity) > max_speed_ratio * speed_at_center
               ? clamp_length(velocity, speed_at_center)
               : velocity;
}

/// The classic model keeps the speed of its last tick.
FlingRejection get_classic_rejection(Vec2 velocity, const PanParams& params) {
    if (velocity == Vec2{0}) return FlingRejection::no_movement_in_last_frame;
    const bool stops =
        params.curve == PanCurve::exponential && glm::length(velocity) < params.stop_speed;
    return stops ? FlingRejection::below_stop_speed : FlingRejection::none;
}

}  // namespace

Vec2 to_ground_velocity(const PanContext& context, Vec2 pointer, Vec2 screen_velocity) {
    constexpr double epsilon_s = 1e-6;
    return get_pan_offset(context, pointer - screen_velocity * epsilon_s, pointer) / epsilon_s;
}

Vec2 drag_to_pointer(Pan& pan, Vec2& position, Vec2 pointer, const PanContext& context) {
    const Vec2 before = position;
    position = drag_within_bounds(context.bounds, position,
                                  get_pan_offset(context, pan.applied_pointer, pointer));
    pan.applied_pointer = pointer;
    return position - before;
}

void release_pan(Pan& pan, Vec2 position, const DragEnd& drag_end, const PanContext& context) {
    const double max_speed = max_glide_speed * context.view.focus_distance;
    const ReleaseEstimate& release = drag_end.release;
    pan.last_release = release;
    pan.excess_velocity = Vec2{0};
    if (context.params.model == PanModel::refined) {
        pan.velocity =
            apply_edge_resistance(context.bounds, position,
                                  get_glide_velocity(context, drag_end.position, release.velocity));
        pan.screen_speed = glm::length(release.velocity);
        const Vec2 drag_velocity =
            apply_edge_resistance(context.bounds, position,
                                  to_ground_velocity(context, drag_end.position, release.velocity));
        pan.excess_velocity =
            clamp_length(drag_velocity, max_speed) - clamp_length(pan.velocity, max_speed);
    } else if (release.rejection != FlingRejection::no_movement) {
        pan.last_release.rejection = get_classic_rejection(pan.velocity, context.params);
    }
    pan.velocity = clamp_length(pan.velocity, max_speed);
    if (pan.velocity != Vec2{0})
        pan.last_fling = {position, pan.velocity, pan.screen_speed, pan.excess_velocity};
}

Vec2 decay_excess_velocity(Vec2& excess_velocity, double dt) {
    return step_glide(excess_velocity,
                      {.rate = std::pow(0.01, 1 / excess_decay_s), .stop_speed = 0}, dt);
}

void step_pan_glide(Pan& pan, Vec2& position, const Bounds& bounds, const PanParams& params,
                    double dt) {
    GlideCurve curve{params, pan.screen_speed};
    // Split the step where it meets an edge, one for each axis, so the overshoot is exact too.
    for (int edge_count = 0; edge_count < 2 && params.model == PanModel::refined; ++edge_count) {
        const double time_to_edge_s = get_time_to_edge(bounds, position, pan.velocity, curve);
        if (time_to_edge_s >= dt) break;
        step_bounded_glide(bounds, position, pan.velocity, curve, time_to_edge_s);
        dt -= time_to_edge_s;
    }
    step_bounded_glide(bounds, position, pan.velocity, curve, dt);
    pan.glide_position = position;
    pan.screen_speed = curve.screen_speed;
}

void tick_classic_drag(Pan& pan, Vec2& position, Vec2 pointer, const PanContext& context,
                       double real_dt) {
    pan.screen_speed = glm::distance(pointer, pan.applied_pointer) / real_dt;
    pan.velocity = drag_to_pointer(pan, position, pointer, context) / real_dt;
}

}  // namespace flingwalk
