#include "render/render_target.h"

#include <algorithm>
#include <array>

namespace flingwalk {

RenderTarget::RenderTarget(glm::ivec2 pixel_size, int samples) : pixel_size_(pixel_size) {
    const auto attach = [&](const GlObject& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, pixel_size.x,
                                         pixel_size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
    };
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    is_usable_ = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (!is_usable_) glGetError();  // Clears the expected error.
}

void RenderTarget::copy_to(GLuint other) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other);
    glBlitFramebuffer(0, 0, pixel_size_.x, pixel_size_.y, 0, 0, pixel_size_.x, pixel_size_.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, other);
}

Image read_image(glm::ivec2 pixel_size) {
    // RGBA is the one format that every OpenGL reads back.
    std::vector<std::uint8_t> rgba(std::size_t{4} * pixel_size.x * pixel_size.y);
    glReadPixels(0, 0, pixel_size.x, pixel_size.y, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    Image image{pixel_size, std::vector<std::uint8_t>(rgba.size() / 4 * 3)};
    for (std::size_t i = 0; i < image.rgb.size(); ++i) image.rgb[i] = rgba[i / 3 * 4 + i % 3];
    return image;
}

bool is_software_renderer() {
    constexpr GLenum unmasked_renderer = 0x9246;  // WebGL masks GL_RENDERER.
    const auto* text = reinterpret_cast<const char*>(
        glGetString(is_opengl_es() ? unmasked_renderer : GL_RENDERER));
    const std::string_view name = text != nullptr ? text : "";
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
        [&](const char* keyword) { return name.find(keyword) != std::string_view::npos; });
}

}  // namespace flingwalk
