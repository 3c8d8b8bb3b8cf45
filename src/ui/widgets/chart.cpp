#include "ui/widgets/chart.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/param_text.h"
#include "motion/glide.h"

namespace flingwalk {
namespace {

/// The chart's values, and the rectangle that they are drawn in.
struct Axes {
    Vec2 min;
    Vec2 max;
    Vec2 bottom_left;
    Vec2 top_right;

    [[nodiscard]] Vec2 to_screen(Vec2 value) const {
        return glm::mix(bottom_left, top_right, (value - min) / (max - min));
    }
};

/// Rounds outwards to about a tenth of the span, so that the labels are short and stable.
std::pair<double, double> get_value_range(const Chart& chart) {
    double min = infinity;
    double max = -infinity;
    for (const Series& series : chart.series) {
        for (const Vec2 point : series.points) {
            min = std::min(min, point.y);
            max = std::max(max, point.y);
        }
    }
    if (min > max) return {0, chart.min_value_span};
    const bool is_angle = chart.unit == "°";
    if (min >= 0 && !is_angle) min = 0;
    max = std::max(max, min + chart.min_value_span);
    const double step = is_angle ? 15 : std::pow(10, std::floor(std::log10((max - min) / 2)));
    return {std::floor(min / step + 1e-6) * step, std::ceil(max / step - 1e-6) * step};
}

/// `pivot` is the label's normalized point that is put at `position`.
void draw_label(Vec2 position, Vec2 pivot, const std::string& text,
                glm::vec4 color = palette::muted) {
    constexpr double font_scale = 0.82;
    const Vec2 size = to_vec2(ImGui::CalcTextSize(text.c_str())) * font_scale;
    ImGui::GetWindowDrawList()->AddText(nullptr, em(font_scale),
                                        to_imgui(glm::round(position - size * pivot)),
                                        pack_color(color), text.c_str());
}

void draw_axes(const Chart& chart, const Axes& axes) {
    const Vec2 top_left{axes.bottom_left.x, axes.top_right.y};
    const Vec2 bottom_right{axes.top_right.x, axes.bottom_left.y};
    const Vec2 padding{em(0.3), 0};
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(top_left), to_imgui(bottom_right),
                                              ImGui::GetColorU32(ImGuiCol_PopupBg));
    const bool is_angle = chart.unit == "°";
    const std::string unit_suffix(is_angle ? chart.unit : "");
    draw_label(top_left - padding, {1, 0}, format_display_number(axes.max.y) + unit_suffix);
    draw_label(axes.bottom_left - padding, {1, 1}, format_display_number(axes.min.y) + unit_suffix);
    if (!is_angle)
        draw_label((top_left + axes.bottom_left) / 2.0 - padding, {1, 0.5},
                   std::string(chart.unit));
    draw_label(axes.bottom_left, {0, -0.1}, format_display_number(axes.min.x) + " s");
    draw_label(bottom_right, {1, -0.1}, format_display_number(axes.max.x) + " s");
    draw_label((axes.bottom_left + bottom_right) / 2.0, {0.5, -0.1}, chart.title);
    draw_label(axes.top_right - padding, {1, -0.1}, chart.annotation, palette::warning);
}

void draw_series(const Series& series, const Axes& axes) {
    std::vector<ImVec2> line;
    for (const Vec2 point : series.points) {
        const Vec2 position = axes.to_screen(point);
        const bool is_end = line.empty() || point == series.points.back();
        if (is_end || glm::distance(position, to_vec2(line.back())) >= 2)
            line.push_back(to_imgui(position));
    }
    ImDrawList& draw_list = *ImGui::GetWindowDrawList();
    for (const ImVec2 point : line) draw_list.PathLineTo(point);
    // Dear ImGui needs only a third of the triangles for an integer line width.
    draw_list.PathStroke(pack_color(series.color), ImDrawFlags_None, std::round(em(0.1)));
}

void draw_readout(const Chart& chart, const Axes& axes) {
    const double fraction = std::clamp(
        (ImGui::GetMousePos().x - axes.bottom_left.x) / (axes.top_right.x - axes.bottom_left.x),
        0.0, 1.0);
    const double time_s = std::lerp(axes.min.x, axes.max.x, fraction);
    std::string readout = fmt::format("{:.3f} s", time_s);
    for (const Series& series : chart.series) {
        if (series.points.empty()) continue;
        const Vec2 nearest = std::ranges::min(
            series.points, {}, [&](Vec2 point) { return std::abs(point.x - time_s); });
        ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(axes.to_screen(nearest)), em(0.2),
                                                    pack_color(series.color));
        readout += fmt::format("\n{}: {:.2f} {}", series.name, nearest.y, chart.unit);
    }
    draw_tooltip(readout);
}

}  // namespace

void draw_chart(const Chart& chart, ImVec2 size) {
    const Vec2 corner = to_vec2(ImGui::GetCursorScreenPos());
    ImGui::Dummy(size);
    if (!ImGui::IsItemVisible()) return;

    // While a slider is held, the curve moves and the axes do not.
    const auto [min, max] = get_value_range(chart);
    const auto [scale, is_new] = get_widget_state().chart_scales.try_emplace(chart.title);
    if (is_new || !ImGui::IsAnyItemActive()) scale->second = {{0, min}, {chart.duration_s, max}};
    const Axes axes{.min = scale->second.first,
                    .max = scale->second.second,
                    .bottom_left = corner + Vec2{em(2), size.y - em(0.95)},
                    .top_right = corner + Vec2{size.x - 1, 1}};
    draw_axes(chart, axes);
    ImGui::PushClipRect(to_imgui(corner - 1.0), to_imgui(corner + to_vec2(size)), true);
    for (const Series& series : chart.series) draw_series(series, axes);
    ImGui::PopClipRect();
    if (ImGui::IsItemHovered() && !is_touch()) draw_readout(chart, axes);
}

}  // namespace flingwalk
