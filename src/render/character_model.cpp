#include "render/character_model.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "motion/two_bone_ik.h"
#include "sim/collision/box.h"

namespace flingwalk {
namespace {

// Metres on the default capsule, which the clips are authored for.
constexpr ControllerParams default_capsule;
constexpr double hip_height = 0.75;
constexpr double torso_bottom_height = 0.62;
constexpr double shoulder_height = 1.25;
constexpr double leg_bone = 0.345;
constexpr double arm_bone = 0.235;
constexpr double foot_radius = 0.062;

constexpr Color limb_color{0.24, 0.28, 0.4, 1};

/// Transforms points of the posed body to world space.
class BodyTransform {
public:
    BodyTransform(const CharacterVisual& visual, const ControllerParams& capsule)
        : width_scale(capsule.radius / default_capsule.radius),
          height(std::max(capsule.height, 2 * capsule.radius)),
          scale(width_scale, height / default_capsule.height, width_scale),
          root_rotation(make_euler_rotation({0, visual.facing_deg, -visual.lean_deg})),
          torso_rotation(root_rotation * make_euler_rotation(visual.pose.tilt_deg)),
          hips_(visual.position +
                root_rotation *
                    ((visual.pose.body + Vec3{0, hip_height - visual.crouch, 0}) * scale)) {}

    /// `local` is (right, up, forward) from the feet of the default capsule.
    [[nodiscard]] Vec3 to_world(Vec3 local) const {
        return hips_ + torso_rotation * ((local - Vec3{0, hip_height, 0}) * scale);
    }

    /// The center of the top hemisphere, which keeps its shape at any height.
    [[nodiscard]] Vec3 get_head_center() const {
        return to_world({0, default_capsule.height, 0}) -
               torso_rotation[1] * (default_capsule.radius * width_scale);
    }

    double width_scale;
    double height;
    Vec3 scale;
    glm::dmat3 root_rotation;
    glm::dmat3 torso_rotation;

private:
    Vec3 hips_;
};

// Metres from the camera to the body's surface.
constexpr double fade_start_distance = 1;
constexpr double min_draw_distance = 0.55;

double get_clearance(Vec3 camera, const CapsuleInstance& body) {
    const Vec3 nearest =
        glm::clamp(camera, glm::min(body.from, body.to), glm::max(body.from, body.to));
    return glm::distance(camera, nearest) - body.radius;
}

/// 0 with the camera at the body, where it would fill the screen, and 1 from `fade_start_distance`.
float get_opacity(const View& view, const CapsuleInstance& body) {
    return static_cast<float>(glm::smoothstep(min_draw_distance, fade_start_distance,
                                              get_clearance(view.position, body)));
}

/// A wall can push the camera inside the body, which then has no outline. Returns the forward
/// offset that draws it outside the camera.
Vec3 get_camera_clearance_offset(const View& view, const CapsuleInstance& body) {
    const Vec3 forward = get_view_axes(view.yaw_deg, view.pitch_deg).forward;
    double min_offset = 0;
    double max_offset = glm::distance(body.from, body.to) + 2 * body.radius + min_draw_distance;
    if (get_clearance(view.position, body) >= min_draw_distance) return Vec3{0};
    while (max_offset - min_offset > 1e-4) {
        const double offset = (min_offset + max_offset) / 2;
        (get_clearance(view.position - forward * offset, body) < min_draw_distance ? min_offset
                                                                                   : max_offset) =
            offset;
    }
    return forward * max_offset;
}

/// The first capsule is the torso.
std::vector<CapsuleInstance> build_capsules(const CharacterVisual& visual,
                                            const ControllerParams& capsule, Color color,
                                            Color limbs_color) {
    const BodyTransform body(visual, capsule);
    const double torso_length =
        std::max(body.height - torso_bottom_height * body.scale.y - 2 * capsule.radius, 0.0);
    std::vector<CapsuleInstance> parts{
        {.from = body.get_head_center() - body.torso_rotation[1] * torso_length,
         .to = body.get_head_center(),
         .radius = capsule.radius,
         .color = color,
         .visor_yaw_deg =
             glm::degrees(std::atan2(body.torso_rotation[2].x, body.torso_rotation[2].z))}};

    const auto add = [&](Vec3 from, Vec3 to, double radius) {
        parts.push_back({from, to, radius * body.width_scale, limbs_color});
    };
    const auto add_limb = [&](Vec3 root, Vec3 end, double bone, Vec3 bend_hint, double radius) {
        const Vec3 joint = solve_two_bone_ik(root, end, bone * body.scale.y, bend_hint);
        add(root, joint, radius);
        add(joint, end, radius);
    };
    for (const std::size_t side : {0U, 1U}) {
        const double x = side == 0 ? -1 : 1;
        const Vec3 hand = body.to_world(visual.pose.hands.at(side));
        add_limb(body.to_world({0.28 * x, shoulder_height, 0}), hand, arm_bone,
                 body.torso_rotation * Vec3{0.6 * x, -0.3, -1}, 0.042);
        add(hand, hand, 0.064);

        const Foot& foot = visual.feet.at(side);
        const Vec3 heel = foot.position + Vec3{0, foot_radius * body.width_scale, 0};
        add_limb(body.to_world({0.13 * x, hip_height, 0}), heel, leg_bone,
                 body.root_rotation * Vec3{0.1 * x, 0.3, 1}, 0.05);
        add(heel, heel + from_xz(get_heading(foot.yaw_deg), 0) * (0.13 * body.width_scale),
            foot_radius);
    }
    return parts;
}

}  // namespace

void add_character(DrawList& draw_list, const CharacterVisual& visual,
                   const ControllerParams& capsule, Color color) {
    constexpr float min_opacity = 0.22F;
    std::vector<CapsuleInstance> parts = build_capsules(visual, capsule, color, limb_color);
    draw_list.shadow_caster = parts.front();
    // Its hemisphere would leave a gap between the feet and their shadow.
    draw_list.shadow_caster.from = visual.position + Vec3{0, 0.3 * capsule.radius, 0};

    const float opacity = get_opacity(draw_list.view, parts.front());
    const Vec3 shift = get_camera_clearance_offset(draw_list.view, parts.front());
    for (CapsuleInstance& part : parts) {
        part.from += shift;
        part.to += shift;
        part.color.a *= std::lerp(min_opacity, 1.0F, opacity);
    }
    draw_list.capsules.insert(draw_list.capsules.end(), parts.begin(), parts.end());
    if (opacity == 1) return;
    constexpr double line_width = 0.008;  // m
    const CapsuleInstance& body = parts.front();
    draw_list.outlines.push_back({body.from,
                                  body.to,
                                  body.radius,
                                  {glm::vec3{color}, std::min(4 * (1 - opacity), 1.0F)},
                                  body.radius - line_width});
}

void add_ghost(DrawList& draw_list, const CharacterVisual& visual, const ControllerParams& capsule,
               Color color) {
    draw_list.ghost = build_capsules(visual, capsule, color, color);
    const float opacity = get_opacity(draw_list.view, draw_list.ghost.front());
    for (CapsuleInstance& part : draw_list.ghost) part.color.a *= opacity;
}

}  // namespace flingwalk
