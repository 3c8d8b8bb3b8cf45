#include "sim/character/character_visual.h"

#include <algorithm>
#include <cmath>

#include "motion/damping.h"
#include "motion/turn.h"

namespace flingwalk {
namespace {

constexpr double stair_damping_s = 0.35;
constexpr double max_stair_offset = 0.25;  // m. With more, the body would be inside the step.
constexpr double stride_blend_s = 0.2;
constexpr double min_progress = 0.12;  // Below this, the character shows its idle pose.
constexpr double lean_damping_s = 0.35;
constexpr double full_lean_acceleration = 15;  // Lateral m/s²
constexpr double crouch_damping_s = 0.4;
constexpr double crouch_per_speed = 0.025;  // m per m/s of landing speed
constexpr double max_crouch = 0.18;         // m

double lerp_angle(double from_deg, double to_deg, double alpha) {
    return wrap_degrees(from_deg + get_delta_angle(from_deg, to_deg) * alpha);
}

void update_pose(CharacterVisual& visual, const Mover& mover, const Params& params,
                 const Scene& scene, double dt) {
    visual.position = mover.controller.position + Vec3{0, visual.stair_offset, 0};
    visual.facing_deg = mover.facing_deg;
    visual.pose = sample_blended_pose(mover.animator, scene.clips, visual.stride_scale);
    const Stance stance{
        .controller = mover.controller,
        .params = params.controller,
        .root = visual.position,
        .facing_deg = mover.facing_deg,
        .is_standing = mover.animator.get_track(AnimState::idle).weight == 1 ||
                       (visual.stride_scale == 0 && mover.animator.state == AnimState::move)};
    step_feet(visual.feet, visual.pose, stance, scene.collision, dt);
}

}  // namespace

CharacterVisual create_visual(const Mover& mover, const Params& params, const Scene& scene) {
    CharacterVisual visual;
    for (Foot& foot : visual.feet) foot.yaw_deg = mover.facing_deg;
    update_pose(visual, mover, params, scene, 0);
    return visual;
}

void step_visual(CharacterVisual& visual, const Mover& previous_mover, const Mover& mover,
                 const Params& params, const Scene& scene, double dt) {
    const CharacterController& previous = previous_mover.controller;
    const CharacterController& current = mover.controller;
    const Vec3 displacement = current.position - previous.position;
    visual.ground_speed = glm::length(to_xz(displacement)) / dt;

    // Only edges are smoothed. On a ramp a lag would sink the body into the slope.
    if (previous.grounded && current.grounded && (previous.on_edge || current.on_edge))
        visual.stair_offset -= displacement.y;
    const double max_offset = std::min(params.controller.step_offset, max_stair_offset);
    visual.stair_offset =
        std::clamp(damp(visual.stair_offset, 0.0, stair_damping_s, dt), -max_offset, max_offset);

    const double lateral_acceleration = visual.ground_speed * glm::radians(mover.turn_velocity);
    const double lean_deg = params.animator.max_lean *
                            std::clamp(lateral_acceleration / full_lean_acceleration, -1.0, 1.0);
    visual.lean_deg = damp(visual.lean_deg, lean_deg, lean_damping_s, dt);

    visual.crouch = damp(visual.crouch, 0.0, crouch_damping_s, dt);
    if (current.grounded && previous_mover.vertical_speed < 0) {
        visual.crouch = std::min(-previous_mover.vertical_speed * crouch_per_speed, max_crouch);
    }
    visual.stride_scale =
        move_towards(visual.stride_scale, mover.progress < min_progress ? 0 : mover.progress,
                     dt / stride_blend_s);
    update_pose(visual, mover, params, scene, dt);
}

CharacterVisual interpolate(const CharacterVisual& from, const CharacterVisual& to, double alpha) {
    CharacterVisual visual{.position = from.position + (to.position - from.position) * alpha,
                           .stair_offset = std::lerp(from.stair_offset, to.stair_offset, alpha),
                           .facing_deg = lerp_angle(from.facing_deg, to.facing_deg, alpha),
                           .ground_speed = to.ground_speed,
                           .lean_deg = std::lerp(from.lean_deg, to.lean_deg, alpha),
                           .crouch = std::lerp(from.crouch, to.crouch, alpha)};
    add_weighted(visual.pose, from.pose, 1 - alpha);
    add_weighted(visual.pose, to.pose, alpha);
    for (const std::size_t side : {0U, 1U}) {
        const Foot& a = from.feet[side];
        const Foot& b = to.feet[side];
        visual.feet[side] = {.position = a.position + (b.position - a.position) * alpha,
                             .yaw_deg = lerp_angle(a.yaw_deg, b.yaw_deg, alpha),
                             .is_planted = a.is_planted && b.is_planted};
    }
    return visual;
}

}  // namespace flingwalk
