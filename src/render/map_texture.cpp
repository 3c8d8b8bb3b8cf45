#include "render/map_texture.h"

#include <algorithm>
#include <cmath>

namespace flingwalk {
namespace {

/// On a software driver, reading one mipmap level instead of two saves a third of a frame. An
/// orthographic view has a uniform scale, and choosing its level here saves another 9%.
void select_mip_level(const FrameUniforms& frame, double texels_per_meter, glm::ivec2 tile_size) {
    const bool is_orthographic = frame.perspective == 0;
    GLint level = 0;
    if (is_orthographic) {
        const double meters_per_pixel =
            frame.pixel_size_per_w * frame.to_clip[3].w / -frame.camera_forward.y;
        const double max_level = std::floor(std::log2(std::max(tile_size.x, tile_size.y)));
        level = static_cast<GLint>(
            std::clamp(std::round(std::log2(meters_per_pixel * texels_per_meter)), 0.0, max_level));
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    is_orthographic ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

}  // namespace

void MapTexture::reset(glm::ivec2 image_size) {
    tiles_.clear();
    image_size_ = image_size;
}

void MapTexture::upload(const ImageTile& tile) {
    Tile& uploaded = tiles_.emplace_back();
    uploaded.origin = tile.origin;
    uploaded.size = tile.size;
    glBindTexture(GL_TEXTURE_2D, uploaded.texture.get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, tile.size.x, tile.size.y, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 tile.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
}

void MapTexture::draw(const DrawList& draw_list, const FrameUniforms& frame) {
    const auto to_ground = [&](glm::ivec2 texel) {
        const Vec2 from_center = (2.0 * Vec2{texel} / Vec2{image_size_} - 1.0) * Vec2{1, -1};
        return draw_list.map_center + from_center * draw_list.map_half_extents -
               to_xz(draw_list.view.position);
    };
    const Vec2 texels_per_meter = Vec2{image_size_} / (2.0 * draw_list.map_half_extents);
    for (const Tile& tile : tiles_) {
        glBindTexture(GL_TEXTURE_2D, tile.texture.get());
        if (is_software_)
            select_mip_level(frame, std::max(texels_per_meter.x, texels_per_meter.y), tile.size);
        instances_.draw(program_, quad_vertices,
                        std::vector{TileAttributes{to_ground(tile.origin),
                                                   to_ground(tile.origin + tile.size), tile.size}});
    }
}

}  // namespace flingwalk
