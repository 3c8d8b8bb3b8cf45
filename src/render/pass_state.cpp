#include "render/pass_state.h"

#include "render/gl_objects.h"

namespace flingwalk {
namespace {

void set_capability(GLenum capability, bool is_enabled) {
    (is_enabled ? glEnable : glDisable)(capability);
}

void set_depth_layer(DepthLayer layer) {
    constexpr float over_ground_depth = 1 - 0x1p-22F;  // Four steps of a 24-bit buffer.
    switch (layer) {
        case DepthLayer::scene: return glDepthRange(0, 1);
        case DepthLayer::overlay: return glDepthRange(0, 0);
        case DepthLayer::over_ground: return glDepthRange(over_ground_depth, over_ground_depth);
        case DepthLayer::ground: return glDepthRange(1, 1);
    }
}

void set_blend(Blend blend) {
    set_capability(GL_BLEND, blend != Blend::none);
    glBlendEquation(blend == Blend::min ? GL_MIN : GL_FUNC_ADD);
    if (blend == Blend::multiply) {
        glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE);
    } else {
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }
}

}  // namespace

void set_pass_state(const PassState& state) {
    set_depth_layer(state.layer);
    set_capability(GL_DEPTH_TEST, state.depth_test != GL_NONE);
    if (state.depth_test != GL_NONE) glDepthFunc(state.depth_test);
    glDepthMask(state.writes_depth ? GL_TRUE : GL_FALSE);
    const GLboolean color_mask = state.writes_color ? GL_TRUE : GL_FALSE;
    glColorMask(color_mask, color_mask, color_mask, color_mask);
    set_capability(GL_CULL_FACE, state.culled_face != GL_NONE);
    if (state.culled_face != GL_NONE) glCullFace(state.culled_face);
    constexpr GLenum clip_distance_0 = 0x3000;  // OpenGL ES's header has no name for it.
    if (!is_opengl_es()) set_capability(clip_distance_0, state.clips_below_ground);
    set_blend(state.blend);
}

}  // namespace flingwalk
