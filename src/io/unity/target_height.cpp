#include "io/unity/target_height.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace flingwalk {
namespace {

/// The values of the CharacterController or the CapsuleCollider beside `transform`.
std::optional<UnityValues> find_capsule(const ObjectRef& transform, const ComponentFinder& finder,
                                        const Hierarchy& hierarchy) {
    const std::optional<ObjectRef> owner = hierarchy.get_game_object(transform);
    if (!owner) return std::nullopt;
    if (const Component* controller = finder.get_component(owner, "m_Height"))
        return controller->values;
    constexpr int max_component_count = 32;
    for (int index = 0; index < max_component_count; ++index) {
        const auto component = hierarchy.resolve_reference(
            *owner, fmt::format("m_Component.Array.data[{}].component", index));
        if (!component) break;
        if (component->steps.back().object->class_id == UnityObject::capsule_collider)
            return hierarchy.get_values(*component);
    }
    return std::nullopt;
}

/// Metres from the character's origin up to its feet.
double get_feet_offset(const UnityValues& capsule, Vec3 scale) {
    if (!capsule.has("m_Center.y")) return 0;
    const double bottom = capsule.get_number("m_Center.y") * scale.y -
                          std::max(capsule.get_number("m_Height") / 2 * scale.y,
                                   capsule.get_number("m_Radius") * std::max(scale.x, scale.z));
    // A capsule is often raised by its skin width, so that the origin is on the ground.
    constexpr double max_skin_width = 0.05;  // m
    return std::abs(bottom) < max_skin_width ? 0 : bottom;
}

}  // namespace

std::optional<TargetHeight> measure_target_height(const std::optional<ObjectRef>& target,
                                                  const ComponentFinder& finder,
                                                  const Hierarchy& hierarchy) {
    const bool is_player_target = target && finder.player && target == finder.player->camera_target;
    for (const ObjectRef& body : hierarchy.get_self_and_ancestors(
             is_player_target ? finder.player->script->transform : target)) {
        const std::optional<UnityValues> capsule = find_capsule(body, finder, hierarchy);
        if (!capsule) continue;
        const std::optional<double> target_y = hierarchy.get_world_height(target);
        const std::optional<double> body_y = hierarchy.get_world_height(body);
        if (!target_y || !body_y) return std::nullopt;
        const double height =
            *target_y - *body_y - get_feet_offset(*capsule, hierarchy.get_world_scale(body));
        return TargetHeight{std::round(height * 1e4) / 1e4, body};
    }
    return std::nullopt;
}

}  // namespace flingwalk
