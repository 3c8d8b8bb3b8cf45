#include "render/face_shadows.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include <glm/matrix.hpp>

namespace flingwalk {
namespace {

/// The half-extent of `box` along `direction`, times the length of `direction`.
float get_extent_along(glm::vec3 direction, const BoxInstance& box) {
    return glm::dot(glm::abs(direction * box.half_axes), glm::vec3{1});
}

/// Whether a caster may lie in the beam from the face to the sun.
bool can_be_shadowed(const BoxInstance& box, int axis, std::span<const BoxInstance> casters,
                     glm::vec3 sun) {
    constexpr float blur = 0.12F;  // m, the radius of the shadow map's filter.
    // m. A neighbor that is flush with the face casts no shadow on it.
    constexpr float min_height = 0.01F;
    const glm::mat3& axes = box.half_axes;
    const glm::vec3 outwards = axes[axis] * glm::sign(glm::dot(axes[axis], sun));
    const glm::vec3 normal = glm::normalize(outwards);
    // Its first two columns measure across the beam, whose sides are at -1 and 1.
    const glm::mat3 across =
        glm::transpose(glm::inverse(glm::mat3{axes[(axis + 1) % 3], axes[(axis + 2) % 3], sun}));
    return std::ranges::any_of(casters, [&](const BoxInstance& caster) {
        const glm::vec3 offset = caster.center - box.center - outwards;
        const auto overlaps = [&](glm::vec3 side) {
            return std::abs(glm::dot(side, offset)) <
                   1 + get_extent_along(side, caster) + blur * glm::length(side);
        };
        return overlaps(across[0]) && overlaps(across[1]) &&
               glm::dot(normal, offset) + get_extent_along(normal, caster) > min_height;
    });
}

}  // namespace

FaceMask find_shadowed_faces(const BoxInstance& box, std::span<const BoxInstance> casters,
                             glm::vec3 sun) {
    FaceMask faces = 0;
    // A face that points away from the sun is already as dark as a shadow.
    for (int axis = 0; axis < 3; ++axis) {
        const float sunward = glm::dot(box.half_axes[axis], sun);
        if (sunward != 0 && can_be_shadowed(box, axis, casters, sun))
            faces |= 1U << (2 * axis + (sunward < 0 ? 1 : 0));
    }
    return faces;
}

void update_shadowed_faces(std::span<BoxInstance> boxes, const FrameUniforms& frame) {
    const auto is_in_shadow_map = [&](const BoxInstance& box) {
        const glm::vec3 offset = box.center - frame.camera_position;
        const glm::vec2 position = glm::abs(frame.to_shadow_map * glm::vec4{offset, 1});
        return std::max(position.x, position.y) < 1 + box.bounding_radius / shadow_map_half_extent;
    };
    std::vector<BoxInstance> casters;
    std::ranges::copy_if(boxes, std::back_inserter(casters), is_in_shadow_map);
    constexpr std::size_t max_compared_boxes = 400;  // The cost is quadratic.
    for (BoxInstance& box : boxes) {
        const bool is_compared = casters.size() <= max_compared_boxes && is_in_shadow_map(box);
        box.shadowed_faces =
            is_compared ? find_shadowed_faces(box, casters, frame.sun_direction) : all_faces;
    }
}

BoxInstance get_caster_bounds(const CapsuleInstance& caster) {
    constexpr double max_blur = 0.25;  // m; see shaders/caster.glsl.
    return to_instance({(caster.from + caster.to) / 2.0,
                        glm::abs(caster.to - caster.from) + 2 * (caster.radius + max_blur)});
}

}  // namespace flingwalk
