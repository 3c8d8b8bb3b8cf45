// The user's map image, as one texture for each tile.
#pragma once

#include <deque>

#include "render/frame_uniforms.h"
#include "render/gl_objects.h"
#include "render/render_target.h"
#include "sim/map_image.h"

namespace flingwalk {

class MapTexture {
public:
    /// Removes all tiles, for an image of `image_size` pixels.
    void reset(glm::ivec2 image_size);
    void upload(const ImageTile& tile);

    /// Draws the tiles that are uploaded so far.
    void draw(const DrawList& draw_list, const FrameUniforms& frame);

private:
    struct Tile {
        GlObject texture{glGenTextures, glDeleteTextures};
        glm::ivec2 origin;
        glm::ivec2 size;
    };
    /// See shaders/map_tile.vert.
    struct TileAttributes {
        glm::vec2 top_left;
        glm::vec2 bottom_right;
        glm::vec2 texel_count;
    };

    Program program_{{"map_tile.vert"}, {"map_tile.frag"}};
    InstanceBuffer instances_{sizeof(TileAttributes), {2, 2, 2}};
    std::deque<Tile> tiles_;
    glm::ivec2 image_size_{0};
    bool is_software_ = is_software_renderer();
};

}  // namespace flingwalk
