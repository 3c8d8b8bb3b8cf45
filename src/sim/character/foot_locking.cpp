#include "sim/character/foot_locking.h"

#include <cmath>
#include <numbers>

#include "motion/damping.h"
#include "motion/turn.h"
#include "sim/character/foot_placement.h"

namespace flingwalk {
namespace {

constexpr double ground_tolerance = 0.001;  // m of lift that still counts as down.
// The maximum distance of a foot from its animated position, in metres.
constexpr double max_foot_error = 0.5;
constexpr double idle_max_error = 0.04;  // m
constexpr double idle_max_twist_deg = 20;
constexpr double adjust_step_duration_s = 0.14;
constexpr double adjust_step_height = 0.05;  // m
constexpr double error_damping_s = 0.16;

bool needs_adjust_step(const Foot& foot, const Foot& other, double ground_height,
                       const Stance& stance) {
    const double distance = glm::length(to_xz(foot.error));
    if (distance > max_foot_error ||
        std::abs(foot.position.y - ground_height) > 1.5 * max_foot_error)
        return true;
    const double twist_deg = std::abs(get_delta_angle(foot.yaw_deg, stance.facing_deg));
    return stance.is_standing && other.is_planted &&
           (distance > idle_max_error || twist_deg > idle_max_twist_deg);
}

void step_foot(Foot& foot, const Foot& other, Vec3 animated_position, const Stance& stance,
               const CollisionWorld& collision, double dt) {
    const auto find_target_near = [&](Vec2 position) {
        return find_foot_target(position, stance.controller, stance.params, collision);
    };
    const Vec3 ground = find_target_near(
        to_xz(stance.root) + rotate_by_yaw(to_xz(animated_position), stance.facing_deg));
    const Vec3 target = from_xz(to_xz(ground), stance.root.y + animated_position.y);
    const bool is_down = stance.controller.ground_plane && animated_position.y < ground_tolerance;

    if (foot.is_planted && is_down) {
        foot.error = foot.position - target;
        if (!needs_adjust_step(foot, other, ground.y, stance)) return;
        foot.adjust_step_remaining_s = adjust_step_duration_s;
        foot.error = from_xz(clamp_length(to_xz(foot.error), max_foot_error),
                             glm::clamp(foot.error.y, -max_foot_error, max_foot_error));
    }

    const Vec2 horizontal_error = damp(to_xz(foot.error), Vec2{0}, error_damping_s, dt);
    const Vec3 below =
        horizontal_error == Vec2{0} ? ground : find_target_near(to_xz(target) + horizontal_error);
    const double ground_height = stance.controller.ground_plane ? below.y : stance.root.y;
    foot.error = from_xz(horizontal_error,
                         damp(foot.error.y, ground_height - stance.root.y, error_damping_s, dt));
    foot.yaw_deg = stance.facing_deg -
                   damp(get_delta_angle(foot.yaw_deg, stance.facing_deg), 0.0, error_damping_s, dt);
    foot.adjust_step_remaining_s = move_towards(foot.adjust_step_remaining_s, 0, dt);

    // A foot that has just moved is never planted, however long the tick.
    foot.is_planted = !foot.is_planted && is_down && foot.adjust_step_remaining_s == 0;
    const double step_lift =
        adjust_step_height *
        std::sin(std::numbers::pi * foot.adjust_step_remaining_s / adjust_step_duration_s);
    foot.position = from_xz(to_xz(below),
                            foot.is_planted ? ground_height : target.y + foot.error.y + step_lift);
}

}  // namespace

void step_feet(Feet& feet, const Pose& pose, const Stance& stance, const CollisionWorld& collision,
               double dt) {
    step_foot(feet[0], feet[1], pose.feet[0], stance, collision, dt);
    step_foot(feet[1], feet[0], pose.feet[1], stance, collision, dt);
}

}  // namespace flingwalk
