// An off-screen framebuffer, for multisampling and for screenshots.
#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>

#include "render/gl_objects.h"

namespace flingwalk {

class RenderTarget {
public:
    /// 0 samples is no multisampling.
    RenderTarget(glm::ivec2 pixel_size, int samples);

    /// False if the driver does not support the size or the sample count.
    [[nodiscard]] bool is_usable() const { return is_usable_; }
    [[nodiscard]] glm::ivec2 get_pixel_size() const { return pixel_size_; }
    [[nodiscard]] GLuint get_framebuffer() const { return framebuffer_.get(); }

    /// Blits to another framebuffer of the same size, and binds that one.
    void copy_to(GLuint other) const;

private:
    GlObject framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
    GlObject color_{glGenRenderbuffers, glDeleteRenderbuffers};
    GlObject depth_{glGenRenderbuffers, glDeleteRenderbuffers};
    glm::ivec2 pixel_size_;
    bool is_usable_;
};

struct Image {
    glm::ivec2 pixel_size{0};
    std::vector<std::uint8_t> rgb;  ///< Rows from the bottom up.
};

/// Reads the bound framebuffer.
[[nodiscard]] Image read_image(glm::ivec2 pixel_size);

/// Whether OpenGL runs on the CPU, where multisampling would triple the frame time.
[[nodiscard]] bool is_software_renderer();

}  // namespace flingwalk
