// The fixed-function state of a render pass. Each pass sets all of it, so none depends on the one
// before.
#pragma once

#include <glad/gl.h>

namespace flingwalk {

enum class Blend { none, alpha, multiply, min };

/// Nothing is ever behind the ground or in front of an overlay, so those have a constant depth.
/// `over_ground` is just nearer than `ground`.
enum class DepthLayer { scene, overlay, over_ground, ground };

struct PassState {
    DepthLayer layer = DepthLayer::scene;
    GLenum depth_test = GL_LEQUAL;  ///< Or GL_NONE.
    bool writes_depth = false;
    bool writes_color = true;
    GLenum culled_face = GL_NONE;
    bool clips_below_ground = false;
    Blend blend = Blend::none;
};

void set_pass_state(const PassState& state);

}  // namespace flingwalk
