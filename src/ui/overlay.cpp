#include "ui/overlay.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

void draw_overlay_text(Vec2 position, glm::vec4 color, std::string_view text) {
    ImGui::GetBackgroundDrawList()->AddText(to_imgui(glm::round(position)), pack_color(color),
                                            text.data(), text.data() + text.size());
}

}  // namespace

double draw_legend(std::span<const LegendEntry> legend, const Snapshot& snapshot) {
    const Vec2 viewport_size = snapshot.view.viewport_size;
    const Vec2 feet = project_to_screen(snapshot.view, snapshot.visual.position);
    const double feet_points = glm::distance(
        feet,
        project_to_screen(snapshot.view, snapshot.visual.position +
                                             get_view_axes(snapshot.view.yaw_deg, 0).right * 0.25));
    const double margin = em(0.75);
    const Vec2 padding{em(0.36), em(0.2)};
    const double line_height = em(1.65);
    const auto get_entry_width = [&](const LegendEntry& entry) {
        return get_text_width(entry.keys) + em(0.35) + get_text_width(entry.action) + 2 * padding.x;
    };

    std::vector<Vec2> positions;
    Vec2 next{margin, 0};
    for (const LegendEntry& entry : legend) {
        if (next.x + get_entry_width(entry) > viewport_size.x - margin)
            next = {margin, next.y + line_height};
        positions.push_back(next);
        next.x += get_entry_width(entry) + em(0.25);
    }
    // Pale corners need no antialiasing, which is slow on a software driver.
    ImDrawList& draw_list = *ImGui::GetBackgroundDrawList();
    draw_list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const Vec2 corner = positions[i] + Vec2{0, viewport_size.y - margin - next.y - em(1.4)};
        const Vec2 size{get_entry_width(legend[i]), em(1.4)};
        const double to_feet = glm::distance(feet, glm::clamp(feet, corner, corner + size));
        const double opacity =
            legend[i].can_fade ? std::clamp((to_feet - feet_points) / em(1), 0.0, 1.0) : 1;
        draw_list.AddRectFilled(to_imgui(corner), to_imgui(corner + size),
                                pack_color({1, 1, 1, 0.8 * opacity}), em(0.25));
        draw_overlay_text(corner + padding, palette::fade(palette::ink, opacity), legend[i].keys);
        draw_overlay_text(corner + padding + Vec2{get_text_width(legend[i].keys) + em(0.35), 0},
                          palette::fade(palette::ink, 0.65 * opacity), legend[i].action);
    }
    draw_list.Flags |= ImDrawListFlags_AntiAliasedFill;
    return viewport_size.y - margin - next.y - em(1.4);
}

void draw_touch_controls(const TouchControls& touch_controls, const InputState& input_state) {
    const auto draw_disc = [](Vec2 center, double radius, double opacity) {
        ImGui::GetBackgroundDrawList()->AddCircleFilled(
            to_imgui(center), static_cast<float>(radius),
            pack_color(palette::fade(palette::ink, opacity)));
        // The light outline shows over a dark map.
        ImGui::GetBackgroundDrawList()->AddCircle(to_imgui(center), static_cast<float>(radius),
                                                  pack_color(palette::touch_outline), 0, em(0.125));
    };
    draw_disc(touch_controls.stick, touch_controls.radius, 0.18);
    draw_disc(touch_controls.stick + input_state.stick * Vec2{1, -1} * touch_controls.radius,
              0.45 * touch_controls.radius, 0.45);
    draw_disc(touch_controls.jump, TouchControls::jump_radius_scale * touch_controls.radius,
              input_state.is_held(Action::jump) ? 0.7 : 0.45);
    draw_overlay_text(touch_controls.jump - Vec2{get_text_width("Jump"), em(1)} / 2.0,
                      palette::text, "Jump");
}

void draw_caption(const CaptionText& caption, Vec2 viewport_size) {
    if (caption.body.empty()) return;
    struct Paragraph {
        std::string text;
        glm::vec4 color;
        double top = 0;
    };
    // The code is marked as in a diff, with the old line in the baseline's color.
    std::vector<Paragraph> paragraphs{{sanitize_text(caption.body), palette::text}};
    if (!caption.buggy_code.empty())
        paragraphs.push_back({"-  " + sanitize_text(caption.buggy_code), palette::baseline});
    if (!caption.fixed_code.empty())
        paragraphs.push_back({"+  " + sanitize_text(caption.fixed_code), palette::live});

    const Vec2 padding{em(0.8), em(0.45)};
    const auto wrap = static_cast<float>(std::min<double>(em(48), viewport_size.x - em(2.4)));
    Vec2 size{0};
    for (Paragraph& paragraph : paragraphs) {
        paragraph.text = wrap_text(paragraph.text, wrap);
        const ImVec2 paragraph_size =
            ImGui::CalcTextSize(paragraph.text.c_str(), nullptr, false, wrap);
        paragraph.top = size.y == 0 ? 0 : size.y + em(0.25);
        size = {std::max<double>(size.x, paragraph_size.x), paragraph.top + paragraph_size.y};
    }

    const Vec2 corner{(viewport_size.x - size.x) / 2, viewport_size.y - size.y - em(0.9)};
    ImDrawList& draw_list = *ImGui::GetBackgroundDrawList();
    draw_list.AddRectFilled(to_imgui(corner - padding), to_imgui(corner + size + padding),
                            pack_color(palette::panel), em(0.4));
    for (const Paragraph& paragraph : paragraphs)
        draw_list.AddText(nullptr, 0, to_imgui(glm::round(corner + Vec2{0, paragraph.top})),
                          pack_color(paragraph.color), paragraph.text.c_str(), nullptr, wrap);
}

void draw_playback_pointer(const Snapshot& snapshot) {
    const CameraRig& rig = snapshot.rig;
    if (!rig.pointer.held_button) return;
    const auto draw_dot = [&](Vec2 position) {
        // The recording may have another viewport size.
        const Vec2 ratio = snapshot.view.viewport_size / rig.viewport_size;
        const Vec2 screen_position =
            snapshot.view.viewport_size / 2.0 +
            (position - rig.viewport_size / 2.0) * std::min(ratio.x, ratio.y);
        ImGui::GetBackgroundDrawList()->AddCircleFilled(
            to_imgui(screen_position), em(0.8), pack_color(palette::fade(palette::ink, 0.5)));
    };
    if (rig.touches.fingers.empty()) draw_dot(rig.pointer.position);
    for (const Finger& touch_mouse : rig.touches.fingers) draw_dot(touch_mouse.position);
}

std::optional<Rect> draw_offscreen_arrow(const View& view, Vec3 target, std::string_view text,
                                         double top, double bottom,
                                         const std::optional<Rect>& other) {
    if (is_on_screen(view, target)) return std::nullopt;

    const Vec2 viewport_size = view.viewport_size;
    const Vec2 offset = project_to_screen(view, target) - viewport_size / 2.0;
    const Vec2 outside = glm::abs(offset) / glm::max(viewport_size / 2.0 - double{em(2)}, 1.0);
    Vec2 badge = viewport_size / 2.0 + offset / std::max(outside.x, outside.y);
    badge.y = std::min(std::max(badge.y, top + em(2)), bottom - em(2));
    if (const Vec2 other_center = other ? (other->min + other->max) / 2.0 : Vec2{infinity};
        std::abs(badge.y - other_center.y) < em(3) && std::abs(badge.x - other_center.x) < em(12))
        badge.y = other_center.y + em(other_center.y < viewport_size.y / 2 ? 3 : -3);

    // The label is on the side that faces the center.
    const Vec2 label_size{get_text_width(text) + em(0.8), em(1.4)};
    const Vec2 corner = badge + Vec2{badge.x < viewport_size.x / 2 ? em(1) : -em(1) - label_size.x,
                                     -label_size.y / 2};
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + label_size),
                                                  pack_color({1, 1, 1, 0.85}), em(0.25));
    draw_overlay_text(corner + Vec2{em(0.4), em(0.2)}, palette::ink, text);

    const Vec2 along = glm::normalize(offset) * double{em(1)};
    const Vec2 across{-along.y, along.x};

    ImDrawList& draw_list = *ImGui::GetBackgroundDrawList();
    draw_list.AddTriangleFilled(
        to_imgui(badge + along * 1.6), to_imgui(badge + along * 0.45 + across * 0.65),
        to_imgui(badge + along * 0.45 - across * 0.65), pack_color(palette::live));
    draw_list.AddCircleFilled(to_imgui(badge), em(0.8), pack_color(palette::live));
    draw_list.AddCircleFilled(to_imgui(badge), em(0.3), pack_color(palette::text));
    const Vec2 badge_extent{em(1.375)};
    return Rect{glm::min(badge - badge_extent, corner),
                glm::max(badge + badge_extent, corner + label_size)};
}

void draw_progress_indicator(const char* text, Vec2 viewport_size) {
    const Vec2 text_size{get_text_width(text), em(1)};
    const Vec2 corner = glm::round((viewport_size - text_size) / 2.0);
    const Vec2 padding{em(0.9)};
    const double bar_length = text_size.x / 3;
    const Vec2 bar =
        corner +
        Vec2{(text_size.x - bar_length) * (0.5 - 0.5 * std::cos(4 * ImGui::GetTime())), em(1.25)};
    ImDrawList& draw_list = *ImGui::GetBackgroundDrawList();
    draw_list.AddRectFilled(to_imgui(corner - padding), to_imgui(corner + text_size + padding),
                            pack_color(palette::panel), em(0.3));
    draw_list.AddText(to_imgui(corner), pack_color(palette::text), text);
    draw_list.AddRectFilled(to_imgui(bar), to_imgui(bar + Vec2{bar_length, em(0.25)}),
                            pack_color(palette::live));
    get_widget_state().drawn.push_back({text, corner, corner + text_size});
}

}  // namespace flingwalk
