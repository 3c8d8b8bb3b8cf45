#include "render/box_instance.h"

#include <algorithm>
#include <array>
#include <iterator>

#include <glm/matrix.hpp>

#include "sim/town.h"

namespace flingwalk {

namespace {

glm::dvec3 to_rgb(std::uint32_t color) {
    return glm::dvec3{color >> 16U, (color >> 8U) & 0xFFU, color & 0xFFU} / 255.0;
}

}  // namespace

BoxInstance to_instance(const Box& box) {
    const glm::dmat3 axes = make_euler_rotation(box.rotation_deg);
    const Vec3 half = box.size / 2.0;
    const std::optional<std::uint32_t> roof = get_roof_color(box);
    return {.center = box.center,
            .half_axes = {axes[0] * half.x, axes[1] * half.y, axes[2] * half.z},
            .color = to_rgb(box.color),
            .roof_color = to_rgb(roof.value_or(0)),
            .bounding_radius = static_cast<float>(glm::length(half)),
            .is_building = roof.has_value()};
}

bool contains_camera(const BoxInstance& box, const View& view) {
    const Vec3 offset = view.position - Vec3{box.center};
    return view.perspective > 0.5 && std::ranges::all_of(std::array{0, 1, 2}, [&](int index) {
               const Vec3 axis{box.half_axes[index]};
               return std::abs(glm::dot(offset, glm::normalize(axis))) <
                      glm::length(axis) + get_near_distance(view);
           });
}

std::vector<BoxInstance> cull_boxes(std::span<const BoxInstance> boxes, const FrameUniforms& frame,
                                    std::optional<glm::vec3> light_direction) {
    constexpr float blur = 0.3F;           // m
    constexpr float margin_scale = 1.02F;  // For antialiased edges, which are a few pixels wide.
    const glm::mat4 clip = glm::transpose(frame.to_clip);
    const std::array frustum_planes{
        margin_scale * clip[3] + clip[0], margin_scale * clip[3] - clip[0],
        margin_scale * clip[3] + clip[1], margin_scale * clip[3] - clip[1]};
    const auto project = [&](glm::vec3 point) {
        return light_direction ? point - *light_direction * (point.y / light_direction->y) : point;
    };
    const auto is_potentially_visible = [&](const BoxInstance& box) {
        const glm::vec3 center = project(box.center) - frame.camera_position;
        const auto is_inside_plane = [&](glm::vec4 plane) {
            const glm::vec3 inward{plane};
            float depth = glm::dot(inward, center) + plane.w + blur * glm::length(inward);
            for (int axis = 0; axis < 3; ++axis)
                depth += std::abs(glm::dot(inward, project(box.half_axes[axis])));
            return depth > 0;
        };
        const float from_fog_center =
            glm::distance(glm::vec2{center.x, center.z}, frame.fog_center);
        return from_fog_center < 1 / frame.inverse_fog_radius + box.bounding_radius &&
               std::ranges::all_of(frustum_planes, is_inside_plane);
    };
    std::vector<BoxInstance> visible;
    std::ranges::copy_if(boxes, std::back_inserter(visible), is_potentially_visible);
    return visible;
}

/// A slab test of the view ray from the capsule's center, against `box` expanded by the capsule.
bool can_occlude(const BoxInstance& box, const CapsuleInstance& capsule, const View& view) {
    if (view.perspective < 1) return true;  // The view rays do not meet at the camera.
    const Vec3 center = (capsule.from + capsule.to) / 2.0;
    double t_enter = 0;
    double t_exit = 1;
    for (int index = 0; index < 3 && t_enter <= t_exit; ++index) {
        const Vec3 half_axis{box.half_axes[index]};
        const Vec3 axis = glm::normalize(half_axis);
        const double extent =
            glm::length(half_axis) + capsule.radius + std::abs(glm::dot(capsule.to - center, axis));
        const double to_center = glm::dot(Vec3{box.center} - center, axis);
        const double to_camera = glm::dot(view.position - center, axis) + 1e-12;
        t_enter = std::max(t_enter, to_center / to_camera - extent / std::abs(to_camera));
        t_exit = std::min(t_exit, to_center / to_camera + extent / std::abs(to_camera));
    }
    return t_enter <= t_exit;
}

}  // namespace flingwalk
