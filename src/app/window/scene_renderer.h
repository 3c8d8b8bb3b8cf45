#pragma once

#include <optional>

#include "render/render_target.h"
#include "render/renderer.h"

namespace flingwalk {

/// Draws the scene with multisampling, or without it where the driver does not support it.
class SceneRenderer {
public:
    /// With no `samples`, 4 on a GPU and 0 on a software driver.
    explicit SceneRenderer(std::optional<int> samples)
        : samples_(samples.value_or(is_software_renderer() ? 0 : 4)) {}

    /// Leaves `framebuffer` bound. The window's is 0.
    void draw(const DrawList& draw_list, const std::shared_ptr<const Scene>& scene,
              glm::ivec2 pixel_size, GLuint framebuffer);

    [[nodiscard]] MapTexture& get_map_texture() { return renderer_.get_map_texture(); }

private:
    struct Targets {
        Targets(glm::ivec2 pixel_size, int samples)
            : multisampled(pixel_size, samples), resolved(pixel_size, 0) {}

        RenderTarget multisampled;
        RenderTarget resolved;  ///< Samples resolve only into their own format, which the window's
                                ///< may not be.
    };

    Renderer renderer_;
    int samples_;
    std::optional<Targets> targets_;
};

/// Prints to standard error if any OpenGL call has failed.
void report_gl_errors();

}  // namespace flingwalk
