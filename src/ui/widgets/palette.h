// The colors that have a meaning, in both the scene and the panels.
#pragma once

#include <glm/vec4.hpp>

namespace flingwalk::palette {

inline constexpr glm::vec4 live{1.0F, 0.5F, 0.2F, 1.0F};  ///< The current values.
inline constexpr glm::vec4 baseline{0.1F, 0.68F, 0.8F, 1.0F};
inline constexpr glm::vec4 ink{0.13F, 0.16F, 0.24F, 1.0F};
inline constexpr glm::vec4 panel{0.105F, 0.125F, 0.18F, 1.0F};
inline constexpr glm::vec4 text{0.93F, 0.95F, 0.98F, 1.0F};
inline constexpr glm::vec4 muted{0.62F, 0.67F, 0.76F, 1.0F};
inline constexpr glm::vec4 preview_background{1.0F, 0.985F, 0.96F, 0.8F};
inline constexpr glm::vec4 touch_outline{1.0F, 1.0F, 1.0F, 0.7F};
inline constexpr glm::vec4 warning{1.0F, 0.8F, 0.35F, 1.0F};

[[nodiscard]] constexpr glm::vec4 fade(glm::vec4 color, double opacity) {
    return {color.r, color.g, color.b, color.a * static_cast<float>(opacity)};
}

}  // namespace flingwalk::palette
