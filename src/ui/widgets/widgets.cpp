#include "ui/widgets/widgets.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flingwalk {
namespace {

/// Left of the panel if it fits, and otherwise above it.
void set_tooltip_position() {
    const float panel_left = ImGui::GetWindowPos().x - em(1);
    const Vec2 window_size = to_vec2(ImGui::GetIO().DisplaySize);
    const float item_top = ImGui::GetItemRectMin().y;
    if (panel_left > em(17.5)) {
        ImGui::SetNextWindowPos({panel_left, item_top}, ImGuiCond_Always,
                                {1, static_cast<float>(item_top / window_size.y)});
    } else {
        ImGui::SetNextWindowPos(
            {em(0.5), item_top > window_size.y / 4 ? em(0.5) : item_top + em(2)});
    }
}

/// Dear ImGui's own dimming fades in, and the window would go idle in mid-fade.
void dim_around_dialog() {
    ImDrawList& draw_list = *ImGui::GetWindowDrawList();
    const Vec2 corner = to_vec2(ImGui::GetWindowPos());
    draw_list.PushClipRectFullScreen();
    draw_list.AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize,
                            pack_color(palette::fade(palette::ink, 0.4)));
    draw_list.AddRectFilled(to_imgui(corner), to_imgui(corner + to_vec2(ImGui::GetWindowSize())),
                            ImGui::GetColorU32(ImGuiCol_PopupBg));
    draw_list.PopClipRect();
}

std::string truncate_middle(std::string_view text, double width) {
    const auto is_continuation_byte = [&](std::size_t offset) {
        return (text[offset] & 0xC0) == 0x80;
    };
    std::string displayed(text);
    std::size_t head = text.size() / 2;
    for (std::size_t tail = head; head > 0 && get_text_width(displayed) > width;) {
        for (--head; head > 0 && is_continuation_byte(head);) --head;
        for (++tail; tail < text.size() && is_continuation_byte(tail);) ++tail;
        displayed = std::string(text.substr(0, head)) + "..." +
                    std::string(text.substr(std::min(tail, text.size())));
    }
    return displayed;
}

/// The fraction that a press has dragged the last slider to, if any. Its track starts at `left`.
std::optional<double> get_dragged_fraction(double fraction, double left, double length,
                                           double handle_radius) {
    // Ctrl+click means typing, as everywhere in Dear ImGui.
    if (!ImGui::IsItemActive() || ImGui::GetIO().KeyCtrl) return std::nullopt;
    const TouchMouse& touch_mouse = get_widget_state().touch_mouse;
    SliderDrag& drag = get_widget_state().slider_drag;
    if (!ImGui::IsMousePosValid()) return std::nullopt;

    const double pointer = ImGui::GetMousePos().x;
    if (ImGui::IsItemActivated()) {
        // A finger, or a mouse on the handle, drags relative to it. Any other press jumps.
        const double offset = pointer - (left + std::clamp(fraction, 0.0, 1.0) * length);
        const bool is_relative_drag =
            touch_mouse.is_driving_mouse() || std::abs(offset) <= handle_radius;
        drag = {.offset = is_relative_drag ? offset : 0, .pointer_x = pointer};
        if (is_relative_drag) return std::nullopt;
    } else if (std::exchange(drag.pointer_x, pointer) == pointer) {
        return std::nullopt;
    }
    return std::clamp((pointer - drag.offset - left) / length, 0.0, 1.0);
}

}  // namespace

void register_item(std::string_view name) {
    const Widget widget{std::string(name), to_vec2(ImGui::GetItemRectMin()),
                        to_vec2(ImGui::GetItemRectMax())};
    if (ImGui::IsRectVisible(to_imgui(widget.get_center()), to_imgui(widget.get_center())))
        get_widget_state().drawn.push_back(widget);
}

double get_text_width(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

float get_item_width(int count) {
    const auto items = static_cast<float>(count);
    return (ImGui::GetContentRegionAvail().x - (items - 1) * ImGui::GetStyle().ItemSpacing.x) /
           items;
}

std::string sanitize_text(std::string_view text) {
    std::string result(text);
    std::ranges::replace(result, '\0', ' ');
    return result;
}

std::string wrap_text(std::string_view text, double width) {
    std::string lines(text);
    std::size_t line_start = 0;
    std::size_t last_space = 0;
    for (std::size_t offset = 0; offset <= lines.size(); ++offset) {
        const bool ends_line = offset == lines.size() || lines[offset] == '\n';
        if (!ends_line && lines[offset] != ' ') continue;
        if (last_space > line_start && get_text_width(std::string_view(lines).substr(
                                           line_start, offset - line_start)) > width) {
            lines[last_space] = '\n';
            line_start = last_space + 1;
        }
        (ends_line ? line_start : last_space) = ends_line ? offset + 1 : offset;
    }
    return lines;
}

void draw_text(std::string_view text) {
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
}

void draw_wrapped_text(std::string_view text, glm::vec4 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(color));
    ImGui::PushTextWrapPos();  // For one word that is too long, such as a path.
    draw_text(wrap_text(text, ImGui::GetContentRegionAvail().x - 1));
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

double get_wrapped_text_height(std::string_view text) {
    const float width = ImGui::GetContentRegionAvail().x;
    return ImGui::CalcTextSize(wrap_text(text, width - 1).c_str(), nullptr, false, width).y;
}

void draw_scrolling_text(const char* name, std::string_view text, double max_height) {
    const std::string sanitized = sanitize_text(text);
    const double height =
        std::min(get_wrapped_text_height(sanitized), std::max<double>(max_height, em(2)));
    ImGui::BeginChild(name, to_imgui(Vec2{0, height}));
    scroll_by_touch();
    draw_wrapped_text(sanitized, palette::text);
    ImGui::EndChild();
    register_item(name);
}

void draw_tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsItemActive())
        return;
    if (get_widget_state().touch_mouse.is_down() ? !get_widget_state().touch_mouse.is_long_press()
                                                 : is_touch())
        return;
    set_tooltip_position();
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(16.5));
    draw_text(wrap_text(text, em(15.5)));
    register_item("Tooltip");
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

bool draw_sized_button(const char* label, float width, std::string_view help, ButtonStyle style) {
    const bool is_primary = style == ButtonStyle::primary;
    const ImVec4 highlight =
        is_primary ? to_imgui(palette::text) : ImGui::GetStyleColorVec4(ImGuiCol_ButtonActive);
    for (const ImGuiCol color_index : {ImGuiCol_Button, ImGuiCol_ButtonHovered})
        ImGui::PushStyleColor(color_index, is_primary || style == ButtonStyle::selected
                                               ? highlight
                                               : ImGui::GetStyleColorVec4(color_index));
    ImGui::PushStyleColor(ImGuiCol_Text, is_primary ? to_imgui(palette::ink)
                                                    : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    ImGui::BeginDisabled(style == ButtonStyle::disabled);
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    register_item(label);
    draw_tooltip(help);
    return clicked;
}

bool draw_flat_button(const char* label, float width, glm::vec4 text_color) {
    ImGui::PushStyleColor(ImGuiCol_Button, {0, 0, 0, 0});
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(text_color));
    const bool clicked = draw_sized_button(label, width);
    ImGui::PopStyleColor(2);
    return clicked;
}

bool draw_button(const char* label, int remaining_count, std::string_view help, ButtonStyle style) {
    const bool clicked = draw_sized_button(label, get_item_width(remaining_count), help, style);
    if (remaining_count > 1) ImGui::SameLine();
    return clicked;
}

bool draw_checkbox(const char* label, bool& is_on, std::string_view help) {
    const bool changed = ImGui::Checkbox(label, &is_on);
    register_item(label);
    draw_tooltip(help);
    return changed;
}

std::optional<double> draw_slider(std::string_view name, double fraction, std::string_view text) {
    const IdScope id(name);
    ImGui::InvisibleButton("##slider", {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
    register_item(name);
    const Vec2 min = to_vec2(ImGui::GetItemRectMin());
    const Vec2 max = to_vec2(ImGui::GetItemRectMax());
    get_widget_state().touch_mouse.sliders.push_back({min, max});
    const double handle_half_width = ImGui::GetStyle().GrabMinSize / 2;
    const double left = min.x + handle_half_width + 2;
    const double length = max.x - min.x - 2 * (handle_half_width + 2);
    const double handle_x = left + std::clamp(fraction, 0.0, 1.0) * length;

    ImDrawList& draw_list = *ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    const bool is_highlighted = ImGui::IsItemHovered() || ImGui::IsItemActive();
    draw_list.AddRectFilled(
        to_imgui(min), to_imgui(max),
        ImGui::GetColorU32(is_highlighted ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg), rounding);
    // The handle must not cover the text, which is above it if that fits, and else beside it.
    const bool has_two_lines = !text.empty() && max.y - min.y > em(2);
    const double text_x = has_two_lines || fraction > 0.5 ? min.x + em(0.45)
                                                          : max.x - em(0.45) - get_text_width(text);
    draw_list.AddText(to_imgui(glm::round(Vec2{text_x, min.y + em(0.18)})),
                      pack_color(palette::text), std::string(text).c_str());
    draw_list.AddRectFilled(
        to_imgui(Vec2{handle_x - handle_half_width, min.y + (has_two_lines ? em(1.3) : 2)}),
        to_imgui(Vec2{handle_x + handle_half_width, max.y - 2}),
        ImGui::GetColorU32(ImGuiCol_SliderGrab), rounding);
    return get_dragged_fraction(fraction, left, length, 1.5 * handle_half_width);
}

bool draw_gauge(std::string_view name, double fraction) {
    const IdScope id(name);
    const bool is_tapped = ImGui::Button("##gauge", {ImGui::CalcItemWidth(), 0});
    register_item(name);
    const Vec2 size = to_vec2(ImGui::GetItemRectSize());
    const Vec2 start = to_vec2(ImGui::GetItemRectMin()) + Vec2{em(0.5), size.y / 2};
    const auto draw_line = [&](double length, glm::vec4 color) {
        ImGui::GetWindowDrawList()->AddLine(to_imgui(start),
                                            to_imgui(start + Vec2{length * (size.x - em(1)), 0}),
                                            pack_color(color), em(0.2));
    };
    draw_line(1, palette::panel);
    draw_line(std::clamp(fraction, 0.0, 1.0), palette::live);
    return is_tapped;
}

std::optional<std::size_t> draw_dropdown(std::string_view name, std::string_view displayed,
                                         std::span<const std::string> choices) {
    const IdScope id(name);
    const bool is_clicked = ImGui::Button("##list", {ImGui::CalcItemWidth(), 0});
    register_item(name);
    draw_item_label(displayed, palette::text, em(1));
    const Vec2 arrow{ImGui::GetItemRectMax().x - em(0.85),
                     (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        to_imgui(arrow + Vec2{-em(0.3), -em(0.15)}), to_imgui(arrow + Vec2{em(0.3), -em(0.15)}),
        to_imgui(arrow + Vec2{0, em(0.25)}), pack_color(palette::text));
    if (is_clicked) ImGui::OpenPopup("list");
    if (!ImGui::IsPopupOpen("list")) return std::nullopt;

    // It opens on the side with more space, and never over the pointer.
    const Vec2 window_size = to_vec2(ImGui::GetIO().DisplaySize);
    const Vec2 min = to_vec2(ImGui::GetItemRectMin());
    const Vec2 max = to_vec2(ImGui::GetItemRectMax());
    const bool is_above = min.y > window_size.y - max.y;
    const bool is_left = max.x > window_size.x / 2;
    ImGui::SetNextWindowPos(to_imgui(Vec2{is_left ? max.x : min.x, is_above ? min.y : max.y}),
                            ImGuiCond_Always, to_imgui(Vec2{is_left, is_above}));
    ImGui::SetNextWindowSizeConstraints(
        {0, 0}, to_imgui(Vec2{window_size.x, is_above ? min.y : window_size.y - max.y}));
    if (!ImGui::BeginPopup("list", ImGuiWindowFlags_NoMove)) return std::nullopt;
    scroll_by_touch();
    double width = max.x - min.x - 2 * ImGui::GetStyle().WindowPadding.x;
    for (const std::string& choice : choices)
        width = std::max(width, std::min<double>(get_text_width(choice) + em(1), em(16)));

    std::optional<std::size_t> picked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable(
                "##choice", false, 0,
                to_imgui(Vec2{width, ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.y})))
            picked = index;
        ImGui::PopID();
        register_item(choices[index]);
        draw_item_label(choices[index],
                        choices[index] == displayed ? palette::live : palette::text);
    }
    ImGui::EndPopup();
    return picked;
}

void scroll_by_touch() {
    TouchMouse& touch_mouse = get_widget_state().touch_mouse;
    const Vec2 corner = to_vec2(ImGui::GetWindowPos());
    const Rect window_rect{corner, corner + to_vec2(ImGui::GetWindowSize())};
    if (touch_mouse.get_scroll_delta() == 0 ||
        !window_rect.contains(touch_mouse.get_press_position()))
        return;
    touch_mouse.scrolled_rect = window_rect;
    const double target = ImGui::GetScrollY() - touch_mouse.get_scroll_delta();
    const double clamped = std::clamp<double>(target, 0, ImGui::GetScrollMaxY());
    ImGui::SetScrollY(static_cast<float>(std::round(clamped)));
    if (clamped != target) touch_mouse.stop_glide();
}

bool draw_section_header(const char* title, bool starts_open) {
    const IdScope id(title);
    bool is_open = ImGui::GetStateStorage()->GetBool(ImGui::GetID("is open"), starts_open);
    ImGui::PushStyleColor(ImGuiCol_Button, {0, 0, 0, 0});
    if (ImGui::Button("##section", {get_item_width(1), 0})) is_open = !is_open;
    ImGui::PopStyleColor();
    ImGui::GetStateStorage()->SetBool(ImGui::GetID("is open"), is_open);
    register_item(title);

    const Vec2 min = to_vec2(ImGui::GetItemRectMin());
    const Vec2 max = to_vec2(ImGui::GetItemRectMax());
    const Vec2 center{min.x + em(0.4), (min.y + max.y) / 2};
    const Vec2 along = (is_open ? Vec2{0, 1} : Vec2{1, 0}) * double{em(0.3)};
    const Vec2 across{-along.y, along.x};
    ImDrawList& draw_list = *ImGui::GetWindowDrawList();
    draw_list.AddTriangleFilled(to_imgui(center + along), to_imgui(center - along * 0.6 + across),
                                to_imgui(center - along * 0.6 - across),
                                pack_color(palette::muted));
    draw_list.AddText(to_imgui(glm::round(center + Vec2{em(0.8), -em(0.5)})),
                      pack_color(palette::text), title);
    draw_list.AddRectFilled(to_imgui(Vec2{min.x, max.y - 1}), to_imgui(max),
                            ImGui::GetColorU32(ImGuiCol_Separator));
    return is_open;
}

void move_to_second_column() {
    ImGui::SameLine(ImGui::GetCursorStartPos().x + em(8));
}

void draw_row_heading(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    draw_text(label);
    move_to_second_column();
    ImGui::SetNextItemWidth(-1);
}

void draw_item_label(std::string_view text, glm::vec4 color, double reserved) {
    if (text.empty() || !ImGui::IsItemVisible()) return;
    const double padding = ImGui::GetStyle().FramePadding.x;
    const Vec2 size = to_vec2(ImGui::GetItemRectSize());
    const std::string displayed =
        truncate_middle(sanitize_text(text), size.x - 2 * padding - reserved);
    const Vec2 corner = to_vec2(ImGui::GetItemRectMin()) + Vec2{padding, (size.y - em(1)) / 2};
    ImGui::GetWindowDrawList()->AddText(to_imgui(glm::round(corner)), pack_color(color),
                                        displayed.c_str());
}

bool begin_dialog(const char* name, std::string_view title, bool is_open, double width,
                  double height) {
    if (is_open && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    const Vec2 window_size = to_vec2(ImGui::GetIO().DisplaySize);
    // The dialog's top is fixed, so that new text lower down moves no button.
    ImGui::SetNextWindowPos(
        to_imgui(Vec2{window_size.x / 2,
                      std::max((window_size.y - height - em(dialog_title_em)) / 2, 0.0)}),
        ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize(to_imgui(Vec2{std::min(width, window_size.x - em(1)), 0}));
    constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove;
    if (!ImGui::BeginPopupModal(name, nullptr, flags)) return false;
    dim_around_dialog();
    draw_text(title);
    register_item("Dialog title");
    ImGui::Separator();
    return true;
}

void end_dialog(bool stays_open) {
    if (!stays_open) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace flingwalk
