#include "sim/character/ground_contact.h"

#include <algorithm>
#include <cmath>

namespace flingwalk {
namespace {

constexpr double step_tolerance = 1e-4;       // m, so that a step of exactly the limit is climbed.
constexpr double step_probe_distance = 0.05;  // m in front of a step.

bool is_walkable(Vec3 normal, const ControllerParams& params) {
    constexpr double max_slope_deg = 89;  // A vertical face is never ground.
    return normal.y >= std::cos(glm::radians(std::min(params.slope_limit, max_slope_deg))) - 1e-6;
}

Vec2 get_gradient(const Contact& contact) {
    const Vec3 uphill = get_uphill_direction(contact);
    const Vec2 horizontal = to_xz(uphill);
    return horizontal == Vec2{0} ? horizontal
                                 : horizontal * (uphill.y / glm::dot(horizontal, horizontal));
}

/// Whether `top` is within a step of the surface that the character stands on.
bool is_within_step(const GroundPlane& plane, Vec3 top, const ControllerParams& params) {
    return top.y <=
           std::max(plane.point.y, plane.get_height_at(top)) + params.step_offset + step_tolerance;
}

/// Walkable ground within a step below `top`: just in front of it, or else under the capsule. This
/// finds steps that the character descends or lands on.
std::optional<Vec3> find_step_base(Vec3 top, const Contact& contact, const Capsule& capsule,
                                   const ControllerParams& params,
                                   const CollisionWorld& collision) {
    const double depth = contact.point.y - (top.y - params.step_offset) + 2 * step_tolerance;
    const Vec2 away = to_xz(capsule.bottom - contact.point);
    if (depth <= 0 || glm::length(away) < step_tolerance) return std::nullopt;
    for (const Vec2 offset : {glm::normalize(away) * step_probe_distance, away}) {
        const Vec2 position = to_xz(contact.point) + offset;
        const auto ground = collision.find_surface_below(
            from_xz(position, contact.point.y + step_tolerance), depth);
        if (ground && is_walkable(ground->normal, params)) return from_xz(position, ground->height);
    }
    return std::nullopt;
}

/// For a contact whose normal is within the slope limit.
std::optional<GroundContact> find_slope_contact(const Contact& contact, const Capsule& capsule,
                                                const std::optional<GroundPlane>& current_ground,
                                                const ControllerParams& params,
                                                const CollisionWorld& collision) {
    const GroundPlane plane{contact.point, get_gradient(contact)};
    // Otherwise the capsule's hemisphere would also roll over edges that are higher than a step.
    const bool is_reachable =
        !current_ground || is_within_step(*current_ground, contact.point, params) ||
        (!contact.on_edge &&
         is_within_step({current_ground->point, plane.gradient}, contact.point, params)) ||
        find_step_base(contact.point, contact, capsule, params, collision);
    if (!is_reachable) return std::nullopt;
    const Vec3 normal = contact.normal;
    return GroundContact{capsule.bottom.y - contact.separation / normal.y,
                         -to_xz(normal) / normal.y, contact.on_edge, plane};
}

/// For a contact that is too steep to stand on, unless it is the front of a low step.
std::optional<GroundContact> find_step_contact(const Contact& contact, const Capsule& capsule,
                                               const std::optional<GroundPlane>& current_ground,
                                               const ControllerParams& params,
                                               const CollisionWorld& collision) {
    const Vec2 away = to_xz(capsule.bottom - contact.point);
    const double distance = glm::length(away);
    if (distance >= capsule.radius - step_tolerance) return std::nullopt;

    const Vec3 top = from_xz(to_xz(contact.point),
                             get_crest_height(contact, std::sin(glm::radians(params.slope_limit))));
    // An edge that is no higher than the current ground is a ledge, and the capsule slides off.
    const bool is_climbing = current_ground &&
                             contact.point.y > current_ground->point.y + step_tolerance &&
                             is_within_step(*current_ground, top, params);
    GroundPlane plane = current_ground.value_or(GroundPlane{});
    if (!is_climbing) {
        const auto ground = find_step_base(top, contact, capsule, params, collision);
        if (!ground) return std::nullopt;
        plane = {.point = *ground};
    }

    if (top.y < contact.point.y + step_tolerance && contact.normal.y > 0) {
        // The hemisphere rolls over the edge. At first contact its path is vertical, so clamp the
        // slope.
        const double center_above =
            std::sqrt(capsule.radius * capsule.radius - distance * distance);
        return GroundContact{contact.point.y + center_above - capsule.radius,
                             -away / std::max(center_above, 0.2 * capsule.radius), true, plane};
    }
    // A face below the top. The capsule slides up it, but never above the top.
    if (contact.normal.y > 0.05) {
        const double height = capsule.bottom.y - contact.separation / contact.normal.y;
        if (height < top.y)
            return GroundContact{height, -to_xz(contact.normal) / contact.normal.y, true, plane};
    }
    return contact.separation < -step_tolerance
               ? std::optional(GroundContact{top.y, Vec2{0}, true, plane})
               : std::nullopt;
}

}  // namespace

std::optional<GroundContact> find_ground_contact(const Contact& contact, const Capsule& capsule,
                                                 const std::optional<GroundPlane>& current_ground,
                                                 const ControllerParams& params,
                                                 const CollisionWorld& collision) {
    return is_walkable(contact.normal, params)
               ? find_slope_contact(contact, capsule, current_ground, params, collision)
               : find_step_contact(contact, capsule, current_ground, params, collision);
}

std::optional<GroundContact> find_crease_contact(const Contact& first, const Contact& second,
                                                 const Capsule& capsule,
                                                 const std::optional<GroundPlane>& current_ground,
                                                 const ControllerParams& params) {
    const Vec3 crease_direction = glm::cross(first.normal, second.normal);
    const Vec3 across{crease_direction.z, 0, -crease_direction.x};
    const double first_across = glm::dot(first.normal, across);
    const double second_across = glm::dot(second.normal, across);
    if (first_across * second_across > -1e-12)
        return std::nullopt;  // The normals do not oppose each other.

    // Blend the normals so that their components across the crease cancel, giving one flat contact.
    const double weight = second_across / (second_across - first_across);
    const Vec3 normal = glm::mix(second.normal, first.normal, weight);
    if (normal.y < 0.02 || !is_walkable(glm::normalize(normal), params)) return std::nullopt;

    // Squeezing between two edges must not lift the capsule onto more than a step.
    for (const Contact* contact : {&first, &second}) {
        if (contact->on_edge && current_ground && !current_ground->in_crease &&
            !is_within_step(*current_ground, contact->point, params))
            return std::nullopt;
    }
    const double height =
        capsule.bottom.y - std::lerp(second.separation, first.separation, weight) / normal.y;
    const Vec2 slope = -to_xz(normal) / normal.y;
    return GroundContact{
        height, slope, false, {from_xz(to_xz(capsule.bottom), height), slope, true}};
}

}  // namespace flingwalk
