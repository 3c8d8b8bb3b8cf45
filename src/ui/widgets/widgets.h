// Small widgets that the panels share. Text is never used as a format string, since some is the
// user's.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <imgui.h>

#include "tuning/app_state.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/widget_state.h"

namespace flingwalk {

[[nodiscard]] inline ImVec4 to_imgui(glm::vec4 color) {
    return {color.r, color.g, color.b, color.a};
}

[[nodiscard]] inline ImVec2 to_imgui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

[[nodiscard]] inline Vec2 to_vec2(ImVec2 point) {
    return {point.x, point.y};
}

[[nodiscard]] inline ImU32 pack_color(glm::vec4 color) {
    return ImGui::ColorConvertFloat4ToU32(to_imgui(color));
}

/// A length in font heights, so that it follows the UI scale.
[[nodiscard]] inline float em(double count) {
    return static_cast<float>(count) * ImGui::GetFontSize();
}

/// `PushID` for its lifetime, also if an exception is thrown.
class IdScope {
public:
    explicit IdScope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

[[nodiscard]] inline bool is_touch() {
    return get_widget_state().is_touch;
}

/// Adds the last item to `WidgetState::drawn`, where tests and the web page find it by `name`.
void register_item(std::string_view name);

[[nodiscard]] double get_text_width(std::string_view text);

/// The width of each of `count` items that divide the rest of the line equally.
[[nodiscard]] float get_item_width(int count);

/// Runs `action`, and shows any runtime error as a message, such as an unreadable file or an
/// invalid number.
template <class Action>
void run_and_report_errors(AppState& app_state, Action action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        app_state.messages.show_error(error.what());
    }
}

/// Replaces each NUL with a space, since Dear ImGui would stop there.
[[nodiscard]] std::string sanitize_text(std::string_view text);

/// Inserts line breaks at spaces. Dear ImGui would also break after a decimal point.
[[nodiscard]] std::string wrap_text(std::string_view text, double width);

void draw_text(std::string_view text);

void draw_wrapped_text(std::string_view text, glm::vec4 color = palette::muted);

/// Of `text` in the remaining width of the line.
[[nodiscard]] double get_wrapped_text_height(std::string_view text);
/// Wrapped text that scrolls if it exceeds `max_height`.
void draw_scrolling_text(const char* name, std::string_view text, double max_height);

/// For the last item, on hover or on a long press. It opens beside the panel, so that it covers no
/// chart.
void draw_tooltip(std::string_view text);

/// Right-aligns the next item on the current line.
void align_right(float width);

enum class ButtonStyle { plain, selected, disabled, primary };

[[nodiscard]] inline ButtonStyle get_button_style(bool is_enabled) {
    return is_enabled ? ButtonStyle::plain : ButtonStyle::disabled;
}

[[nodiscard]] inline ButtonStyle select_if(bool condition) {
    return condition ? ButtonStyle::selected : ButtonStyle::plain;
}

bool draw_sized_button(const char* label, float width, std::string_view help = {},
                       ButtonStyle style = ButtonStyle::plain);

/// It has no background until it is hovered.
bool draw_flat_button(const char* label, float width, glm::vec4 text_color);

/// One of `remaining_count` buttons that divide the rest of the line.
bool draw_button(const char* label, int remaining_count, std::string_view help = {},
                 ButtonStyle style = ButtonStyle::plain);

bool draw_checkbox(const char* label, bool& is_on, std::string_view help = {});

/// As wide as the next item, with `text` on it. Returns the fraction that it was dragged to.
[[nodiscard]] std::optional<double> draw_slider(std::string_view name, double fraction,
                                                std::string_view text = {});

/// Replaces a slider in a list on a touch screen. Returns whether it was tapped.
[[nodiscard]] bool draw_gauge(std::string_view name, double fraction);

/// Returns the index that was picked.
[[nodiscard]] std::optional<std::size_t> draw_dropdown(std::string_view name,
                                                       std::string_view displayed,
                                                       std::span<const std::string> choices);

/// Scrolls the current window by a finger that touched down in it.
void scroll_by_touch();

/// The header of a section that a click opens and closes. Returns whether it is open.
[[nodiscard]] bool draw_section_header(const char* title, bool starts_open = true);

void move_to_second_column();

/// A label, and the next item in a column beside it.
void draw_row_heading(std::string_view label);

/// Draws `text` inside the last item. If it is too long, its middle is elided.
void draw_item_label(std::string_view text, glm::vec4 color = palette::text, double reserved = 0);

inline constexpr double dialog_title_em = 1.7;  ///< The height of a dialog's title.

/// A modal dialog under `title`, centered in the window if its content is about `height` high. If
/// it returns true, call `end_dialog`.
[[nodiscard]] bool begin_dialog(const char* name, std::string_view title, bool is_open,
                                double width, double height);
void end_dialog(bool stays_open);

}  // namespace flingwalk
