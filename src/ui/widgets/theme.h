// Dear ImGui's font, colors and sizes.
#pragma once

#include <string_view>

#include <imgui.h>

namespace flingwalk {

class Theme {
public:
    /// Requests the glyphs of user text, such as a name in Chinese. They are available after the
    /// next `update`.
    void require_glyphs(std::string_view text);

    /// Call between frames. `density` is pixels per point. Returns whether the font changed.
    bool update(float scale, float density, bool is_touch);

private:
    void load_font();

    float scale_ = 0;
    float density_ = 0;
    bool is_touch_ = false;
    ImFontGlyphRangesBuilder required_glyphs_;
    ImVector<ImWchar> extra_ranges_;
    bool has_new_glyphs_ = false;
};

}  // namespace flingwalk
