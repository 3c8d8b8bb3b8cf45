#include "app/window/scene_renderer.h"

#include <fmt/format.h>

namespace flingwalk {

void SceneRenderer::draw(const DrawList& draw_list, const std::shared_ptr<const Scene>& scene,
                         glm::ivec2 pixel_size, GLuint framebuffer) {
    if (samples_ > 1 && (!targets_ || targets_->resolved.get_pixel_size() != pixel_size)) {
        const Targets& created = targets_.emplace(pixel_size, samples_);
        if (!created.multisampled.is_usable() || !created.resolved.is_usable()) {
            samples_ = 0;
            targets_.reset();
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER,
                      targets_ ? targets_->multisampled.get_framebuffer() : framebuffer);
    renderer_.draw(draw_list, scene, pixel_size);
    if (!targets_) return;
    targets_->multisampled.copy_to(targets_->resolved.get_framebuffer());
    targets_->resolved.copy_to(framebuffer);
}

void report_gl_errors() {
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        fmt::print(stderr, "flingwalk: OpenGL reported error {:#06x}\n", error);
}

}  // namespace flingwalk
