// Draws Dear ImGui's draw data. Its own back end reads OpenGL state in each frame, which in a
// browser waits for the GPU to finish the scene.
#pragma once

#include <glm/vec2.hpp>

#include "render/gl_objects.h"

namespace flingwalk {

class ImGuiRenderer {
public:
    ImGuiRenderer();

    /// Call after the font has changed.
    void upload_font();

    /// Call after `ImGui::Render`.
    void draw(glm::ivec2 pixel_size);

private:
    Program solid_program_{{"imgui.vert"}, {"imgui_solid.frag"}};
    Program textured_program_{{"imgui.vert"}, {"imgui_textured.frag"}};
    GlObject vertex_array_{glGenVertexArrays, glDeleteVertexArrays};
    GlObject vertices_{glGenBuffers, glDeleteBuffers};
    GlObject indices_{glGenBuffers, glDeleteBuffers};
    GlObject font_{glGenTextures, glDeleteTextures};
};

}  // namespace flingwalk
