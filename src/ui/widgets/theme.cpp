#include "ui/widgets/theme.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "embedded/embedded.h"
#include "io/paths.h"
#include "ui/widgets/sizes.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

// The built-in font has no Chinese, Japanese or Korean, and one that has is too large to embed.
// Each row lists the fonts for one script on Linux, macOS and Windows. The first found is used.
// clang-format off
const std::array<std::vector<const char*>, 3> system_fonts{{
    {"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
     "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
     "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf", "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
     "/System/Library/Fonts/Hiragino Sans GB.ttc", "C:/Windows/Fonts/msyh.ttc", "C:/Windows/Fonts/simsun.ttc"},
    {"/System/Library/Fonts/Supplemental/Arial Unicode.ttf", "C:/Windows/Fonts/YuGothM.ttc", "C:/Windows/Fonts/msgothic.ttc"},
    {"/usr/share/fonts/truetype/nanum/NanumGothic.ttf", "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
     "/System/Library/Fonts/AppleSDGothicNeo.ttc", "C:/Windows/Fonts/malgun.ttf"},
}};
// clang-format on

void set_colors(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> indices, ImVec4 color) {
        for (const ImGuiCol index : indices) style.Colors[index] = color;
    };
    ImGui::StyleColorsDark(&style);
    set({ImGuiCol_Text}, to_imgui(palette::text));
    set({ImGuiCol_TextDisabled}, to_imgui(palette::muted));
    set({ImGuiCol_WindowBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, to_imgui(palette::panel));
    set({ImGuiCol_PopupBg}, {0.07F, 0.085F, 0.125F, 1});
    set({ImGuiCol_ScrollbarBg, ImGuiCol_Header, ImGuiCol_ChildBg, ImGuiCol_ModalWindowDimBg},
        {0, 0, 0, 0});
    set({ImGuiCol_FrameBg, ImGuiCol_Separator, ImGuiCol_Border}, {0.18F, 0.21F, 0.295F, 1});
    set({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab},
        {0.23F, 0.27F, 0.375F, 1});
    set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive},
        {0.29F, 0.34F, 0.46F, 1});
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, to_imgui(palette::live));
    set({ImGuiCol_SliderGrab, ImGuiCol_ButtonActive, ImGuiCol_PlotHistogram,
         ImGuiCol_TextSelectedBg},
        to_imgui(palette::fade(palette::live, 0.7)));
    // Found by its name, since only the latest versions of Dear ImGui have this colour.
    for (ImGuiCol index = 0; index < ImGuiCol_COUNT; ++index) {
        if (std::string_view(ImGui::GetStyleColorName(index)) == "CheckboxSelectedBg")
            set({index}, style.Colors[ImGuiCol_FrameBg]);
    }
}

ImGuiStyle make_style(float scale, bool is_touch) {
    ImGuiStyle style;
    set_colors(style);
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, static_cast<float>(get_row_height(is_touch) - font_points) / 2};
    style.ItemSpacing = {6, 5};
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScrollbarSize = 10;
    style.GrabMinSize = is_touch ? 20 : 9;
    style.IndentSpacing = 10;
    style.ScaleAllSizes(scale);
    return style;
}

}  // namespace

void Theme::require_glyphs(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return;
    const ImVector<ImU32> before = required_glyphs_.UsedChars;
    required_glyphs_.AddText(sanitize_text(text).c_str());
    has_new_glyphs_ = has_new_glyphs_ || !std::ranges::equal(before, required_glyphs_.UsedChars);
}

bool Theme::update(float scale, float density, bool is_touch) {
    if (std::exchange(is_touch_, is_touch) == is_touch && scale == scale_ && density == density_ &&
        !has_new_glyphs_)
        return false;
    scale_ = scale;
    density_ = density;
    ImGui::GetStyle() = make_style(scale, is_touch);
    load_font();
    // After the fonts, since adding the first one writes the old size back.
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetIO().FontGlobalScale = 1 / density;
#else
    ImGui::GetStyle().FontSizeBase = std::round(float{font_points} * scale * density) / density;
#endif
    return true;
}

void Theme::load_font() {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    ImFontConfig config;
    config.OversampleH = 2;
    config.SizePixels = std::round(float{font_points} * scale_ * density_);
    const std::string_view font = get_embedded_file("font");
    const auto add_embedded = [&](const ImWchar* ranges) {
        void* owned_by_imgui = std::memcpy(IM_ALLOC(font.size()), font.data(), font.size());
        io.Fonts->AddFontFromMemoryTTF(owned_by_imgui, static_cast<int>(font.size()),
                                       config.SizePixels, &config, ranges);
    };
    if (font.empty()) {
        io.Fonts->AddFontDefault(&config);
    } else {
        add_embedded(nullptr);
    }

    has_new_glyphs_ = false;
    extra_ranges_.clear();
    required_glyphs_.BuildRanges(&extra_ranges_);
    if (extra_ranges_.size() <= 1) return;
    config.MergeMode = true;
    if (!font.empty()) add_embedded(extra_ranges_.Data);
    // These fonts are large, so load them only on demand.
    constexpr ImWchar first_east_asian = 0x2E80;
    if (std::ranges::max(extra_ranges_) < first_east_asian) return;
    for (const auto& script : system_fonts) {
        const auto path = std::ranges::find_if(script, is_existing_path);
        if (path != script.end())
            io.Fonts->AddFontFromFileTTF(*path, config.SizePixels, &config, extra_ranges_.Data);
    }
}

}  // namespace flingwalk
