#include "app/window/imgui_renderer.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "render/pass_state.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

using Triangle = std::array<ImDrawIdx, 3>;

/// Moves the triangles that need no font texture to the front, and returns their count. Drawing
/// them without it saves 4 to 6% of a frame.
std::size_t partition_solid_triangles(std::span<Triangle> triangles, const ImDrawList& list) {
    // Over the scene, a label's background may cover a glyph, so the order matters.
    if (&list == ImGui::GetBackgroundDrawList()) return 0;
    const auto is_solid = [&](const Triangle& corners) {
        const Vec2 first = to_vec2(list.VtxBuffer[corners[0]].uv);
        return std::ranges::all_of(
            corners, [&](ImDrawIdx corner) { return to_vec2(list.VtxBuffer[corner].uv) == first; });
    };
    return std::stable_partition(triangles.begin(), triangles.end(), is_solid) - triangles.begin();
}

void draw_triangles(Program& program, std::span<const Triangle> triangles) {
    if (triangles.empty()) return;
    program.use();
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size_bytes()),
                 triangles.data(), GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * triangles.size()), GL_UNSIGNED_SHORT,
                   nullptr);
}

}  // namespace

ImGuiRenderer::ImGuiRenderer() {
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert),
                          to_buffer_offset(offsetof(ImDrawVert, pos)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert),
                          to_buffer_offset(offsetof(ImDrawVert, uv)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert),
                          to_buffer_offset(offsetof(ImDrawVert, col)));
    for (const GLuint attribute : {0, 1, 2}) glEnableVertexAttribArray(attribute);
}

void ImGuiRenderer::upload_font() {
    unsigned char* coverage = nullptr;
    glm::ivec2 size{0};
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
    glBindTexture(GL_TEXTURE_2D, font_.get());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size.x, size.y, 0, GL_RED, GL_UNSIGNED_BYTE, coverage);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
}

void ImGuiRenderer::draw(glm::ivec2 pixel_size) {
    const ImDrawData& data = *ImGui::GetDrawData();
    const Vec2 density = Vec2{pixel_size} / to_vec2(data.DisplaySize);
    glViewport(0, 0, pixel_size.x, pixel_size.y);
    set_pass_state({.depth_test = GL_NONE, .blend = Blend::alpha});
    glEnable(GL_SCISSOR_TEST);
    glBindTexture(GL_TEXTURE_2D, font_.get());
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
    glVertexAttrib2f(3, data.DisplaySize.x, data.DisplaySize.y);

    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data,
                     GL_STREAM_DRAW);
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const glm::ivec2 min = Vec2{command.ClipRect.x, command.ClipRect.y} * density;
            const glm::ivec2 max =
                glm::max(glm::ivec2{Vec2{command.ClipRect.z, command.ClipRect.w} * density}, min);
            glScissor(min.x, pixel_size.y - max.y, max.x - min.x, max.y - min.y);
            if (command.ElemCount == 0) continue;

            std::vector<Triangle> triangles(command.ElemCount / 3);
            std::memcpy(triangles.data(), list.IdxBuffer.Data + command.IdxOffset,
                        triangles.size() * sizeof(Triangle));
            const std::size_t solid_count = partition_solid_triangles(triangles, list);
            draw_triangles(solid_program_, std::span(triangles).first(solid_count));
            draw_triangles(textured_program_, std::span(triangles).subspan(solid_count));
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace flingwalk
