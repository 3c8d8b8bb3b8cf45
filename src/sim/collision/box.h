#pragma once

#include <cstdint>
#include <string>

#include <glm/mat3x3.hpp>

#include "motion/math.h"

namespace flingwalk {

inline constexpr std::uint32_t default_box_color = 0xB3C7E6;

struct Box {
    Vec3 center{0};
    Vec3 size{1};
    Vec3 rotation_deg{0};  ///< Unity's Euler angles: applied about Z, then X, then Y.

    std::uint32_t color = default_box_color;  ///< 0xRRGGBB
    std::string label;                        ///< Shown on its top.
    bool is_solid = true;  ///< If not, its footprint tints the ground, as a street or a lawn.

    bool operator==(const Box&) const = default;
};

/// The columns are the rotated right, up and forward axes. +X pitches down, and +Y yaws right.
[[nodiscard]] inline glm::dmat3 make_euler_rotation(Vec3 angles_deg) {
    const Vec3 s = glm::sin(glm::radians(angles_deg));
    const Vec3 c = glm::cos(glm::radians(angles_deg));
    const glm::dmat3 about_x{1, 0, 0, 0, c.x, s.x, 0, -s.x, c.x};
    const glm::dmat3 about_y{c.y, 0, -s.y, 0, 1, 0, s.y, 0, c.y};
    const glm::dmat3 about_z{c.z, s.z, 0, -s.z, c.z, 0, 0, 0, 1};
    return about_y * about_x * about_z;
}

}  // namespace flingwalk
