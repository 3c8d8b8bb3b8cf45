#include "ui/slider_preview.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "tuning/metrics/equivalents.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/param_widgets.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

namespace {

constexpr double linger_duration_s = 4;
constexpr glm::vec4 white{1};

/// Draws preview coordinates in window points. `half_width` is a fraction of the preview's length.
class Canvas {
public:
    /// Across the middle of the viewport. In a portrait one, it runs upwards.
    static Canvas make_band(Vec2 viewport_size, double half_width, double margin) {
        const bool is_portrait = viewport_size.y > 1.2 * viewport_size.x;
        const Vec2 available =
            (is_portrait ? Vec2{viewport_size.y, viewport_size.x} : viewport_size) -
            Vec2{2 * margin, em(4)};
        const double length = std::max(std::min(available.x, available.y / (2 * half_width)), 1.0);
        const double width = 2 * half_width * length + em(3);
        const Vec2 size = is_portrait ? Vec2{width, viewport_size.y} : Vec2{viewport_size.x, width};
        return {viewport_size,
                {(viewport_size - size) / 2.0, (viewport_size + size) / 2.0},
                is_portrait ? Vec2{0, -1} : Vec2{1, 0},
                length,
                Vec2{0}};
    }

    /// At the top, where it covers at most a third of the viewport.
    static Canvas make_inset(Vec2 viewport_size, double half_width) {
        const Vec2 padding{em(2), em(2)};  // The title is in the vertical one.
        const auto get_size = [&](double length) {
            return Vec2{1, 2 * half_width} * length + padding;
        };
        const double max_area = viewport_size.x * viewport_size.y / 3;
        double length = std::max(std::floor(viewport_size.x - padding.x), 1.0);
        while (length > 1 && get_size(length).x * get_size(length).y > max_area) --length;
        const Vec2 corner{(viewport_size.x - get_size(length).x) / 2, 0};
        return {viewport_size, {corner, corner + get_size(length)}, {1, 0}, length, {0, em(0.7)}};
    }

    [[nodiscard]] double get_length() const { return length_; }
    [[nodiscard]] Vec2 to_screen_direction(Vec2 local) const {
        return along_ * local.x + left_ * local.y;
    }
    [[nodiscard]] Vec2 to_screen(Vec2 position) const {
        return origin_ + to_screen_direction(position) * length_;
    }

    void draw_disc(Vec2 point, double radius, glm::vec4 color) const {
        draw_list_.AddCircleFilled(to_imgui(point), static_cast<float>(radius), pack_color(color));
    }
    void draw_ring(Vec2 point, double radius, glm::vec4 color, double width) const {
        draw_list_.AddCircle(to_imgui(point), static_cast<float>(radius), pack_color(color), 0,
                             static_cast<float>(width));
    }
    void draw_line(std::span<const Vec2> points, glm::vec4 color, double width) const {
        for (const Vec2 point : points) draw_list_.PathLineTo(to_imgui(point));
        draw_list_.PathStroke(pack_color(color), ImDrawFlags_None, static_cast<float>(width));
    }
    void draw_arrow(Vec2 point, Vec2 ahead, glm::vec4 color) const {
        const Vec2 aside = Vec2{-ahead.y, ahead.x} * 0.7;
        draw_list_.AddTriangleFilled(to_imgui(point + ahead), to_imgui(point - ahead * 0.6 + aside),
                                     to_imgui(point - ahead * 0.6 - aside), pack_color(color));
    }

    /// On a background of `color`, clamped inside the viewport and below the title.
    void draw_label(Vec2 center, const std::string& text, glm::vec4 color) const {
        if (color != palette::ink) center.y = std::max(center.y, title_position_.y + em(1.5));
        const Vec2 half{get_text_width(text) / 2 + em(0.4), em(0.65)};
        center = glm::round(glm::min(glm::max(center, half), viewport_size_ - half));
        draw_list_.AddRectFilled(to_imgui(center - half), to_imgui(center + half),
                                 pack_color(color), em(0.3));
        draw_list_.AddText(to_imgui(glm::round(center - half + Vec2{em(0.4), em(0.15)})),
                           pack_color(color == palette::ink ? white : palette::ink), text.c_str());
    }
    void draw_title(const std::string& text) const {
        draw_label(title_position_, text, palette::ink);
    }

private:
    /// Draws a translucent `background`, so that the paths are equally legible over houses, lawns
    /// and sky. They are `offset` from its center.
    Canvas(Vec2 viewport_size, Rect background, Vec2 along, double length, Vec2 offset)
        : viewport_size_(viewport_size),
          length_(length),
          along_(along),
          left_(along.y, -along.x),
          origin_((background.min + background.max) / 2.0 + offset - along * (length / 2)),
          title_position_(viewport_size.x / 2, background.min.y + em(0.9)) {
        draw_list_.AddRectFilled(to_imgui(background.min), to_imgui(background.max),
                                 pack_color(palette::preview_background));
    }

    ImDrawList& draw_list_ = *ImGui::GetBackgroundDrawList();
    Vec2 viewport_size_;
    double length_;
    Vec2 along_;
    Vec2 left_;
    Vec2 origin_;
    Vec2 title_position_;
};

/// One of the two paths that are shown.
struct Side {
    const PreviewPath& path;
    glm::vec4 color;
    std::string name;
};

/// Both start together, and loop.
std::size_t get_step_index(double time_s, const std::array<Side, 2>& sides) {
    constexpr double max_duration_s = 3.8;
    constexpr double pause_s = 0.4;
    const std::size_t steps = std::max(sides[0].path.points.size(), sides[1].path.points.size());
    const double loop_duration_s =
        std::min(static_cast<double>(steps) * PreviewPath::step_s, max_duration_s) + pause_s;
    return static_cast<std::size_t>(std::fmod(time_s, loop_duration_s) / PreviewPath::step_s);
}

void draw_glides(const std::array<Side, 2>& sides, std::size_t step, Vec2 viewport_size) {
    const double radius =
        std::clamp(0.022 * std::max(viewport_size.x, viewport_size.y), 0.7 * em(1), 1.4 * em(1));
    const bool is_portrait = viewport_size.y > 1.2 * viewport_size.x;
    const double lane =
        (is_portrait ? 1.3 : 1.5) * radius / std::max(viewport_size.x, viewport_size.y) * 1.2;
    const Canvas canvas = Canvas::make_band(viewport_size, lane + (is_portrait ? 0.16 : 0.075),
                                            2.2 * radius + (is_portrait ? em(1) : 0));
    canvas.draw_title("The same fling, with a mark every 0.1 s");

    for (const Side& side : sides) {
        const double outward = &side == sides.data() ? 1 : -1;
        const std::vector<PathPoint>& points = side.path.points;
        const auto get_point = [&](std::size_t index) {
            return canvas.to_screen(
                {std::min(points[std::min(index, points.size() - 1)].position.x, 1.0),
                 outward * lane});
        };
        const Vec2 end = get_point(points.size());
        canvas.draw_line(std::array{get_point(0), end}, palette::fade(side.color, 0.3),
                         0.5 * radius);
        for (std::size_t index = 0; index < points.size(); index += PreviewPath::steps_per_marker)
            canvas.draw_disc(get_point(index), 0.27 * radius,
                             palette::fade(side.color, index <= step ? 1 : 0.5));
        if (points.back().position.x < 1 && side.path.glide_distance != infinity) {
            canvas.draw_ring(end, 1.3 * radius, side.color, 0.22 * radius);
        } else {
            canvas.draw_arrow(end + canvas.to_screen_direction({radius, 0}),
                              canvas.to_screen_direction({0.8 * radius, 0}), side.color);
        }

        canvas.draw_disc(get_point(step) + Vec2{0.1, 0.2} * radius, radius,
                         palette::fade(palette::ink, 0.3));
        canvas.draw_disc(get_point(step), radius, side.color);
        canvas.draw_ring(get_point(step), 0.55 * radius, palette::fade(white, 0.8), 0.12 * radius);

        const std::string text =
            fmt::format("{}: {}", side.name,
                        side.path.glide_distance == infinity
                            ? "never stops"
                            : format_with_unit(side.path.glide_distance, "m", 3));
        const double clearance =
            1.5 * radius + (is_portrait ? get_text_width(text) / 2 + em(0.6) : em(0.9));
        canvas.draw_label(end + canvas.to_screen_direction({0, outward * clearance}), text,
                          side.color);
    }
}

/// Seen from above, with a visor and swinging hands.
void draw_runner(const Canvas& canvas, Vec2 center, double facing_deg, std::size_t step,
                 double radius, glm::vec4 color) {
    const Vec2 ahead = canvas.to_screen_direction(get_heading(facing_deg)) * radius;
    const Vec2 aside{-ahead.y, ahead.x};
    const double swing = 0.6 * std::sin(0.38 * static_cast<double>(step));
    for (const double hand_sign : {-1, 1})
        canvas.draw_disc(center + (aside * 1.2 + ahead * swing) * hand_sign, 0.3 * radius,
                         palette::ink);
    canvas.draw_disc(center, 1.1 * radius, white);
    canvas.draw_disc(center, radius, color);
    canvas.draw_line(std::array{center + ahead * 0.45 - aside * 0.6, center + ahead * 0.7,
                                center + ahead * 0.45 + aside * 0.6},
                     palette::ink, 0.38 * radius);
}

/// Each has its own lane, since in some models the paths are equal and only the facing differs.
void draw_turns(const std::array<Side, 2>& sides, std::size_t step, Vec2 viewport_size) {
    constexpr double half_lane = 0.14;
    const Canvas canvas = Canvas::make_inset(viewport_size, 2 * half_lane);
    const double radius = 0.028 * canvas.get_length();
    canvas.draw_title("The same input. Bold while it turns");

    for (const Side& side : sides) {
        const double lane = &side == sides.data() ? half_lane : -half_lane;
        const auto get_point = [&](Vec2 position) {
            constexpr double max_offset = half_lane - 0.03;
            return canvas.to_screen(glm::clamp(position, {0, -max_offset}, {1, max_offset}) +
                                    Vec2{0, lane});
        };
        const std::vector<PathPoint>& points = side.path.points;
        std::vector<Vec2> line(points.size());
        std::ranges::transform(points, line.begin(), get_point, &PathPoint::position);
        canvas.draw_line(line, palette::fade(palette::ink, 0.35), 2);
        for (std::size_t index = 0; index < points.size(); ++index) {
            if (!points[index].is_turning) continue;
            const Vec2 ahead = canvas.to_screen_direction(get_heading(points[index].facing_deg));
            canvas.draw_line(std::array{line[index], line[index] + ahead * (1.5 * radius)},
                             palette::fade(side.color, 0.6), 0.1 * radius);
            canvas.draw_disc(line[index], 0.4 * radius, side.color);
        }
        const std::size_t index = std::min(step, points.size() - 1);
        draw_runner(canvas, line[index], points[index].facing_deg, index, radius, side.color);

        canvas.draw_label(canvas.to_screen({0.13, lane - 0.1}), side.name, side.color);
    }
}

}  // namespace

Fling get_displayed_fling(const AppState& app_state) {
    const Fling& last = app_state.get_simulation().get_world().rig.pan.last_fling;
    return last.velocity == Vec2{0} ? sample_fling : last;
}

const PreviewPath& SliderPreview::PathCache::get(const Params& params, ParamGroup group,
                                                 const Fling& fling) {
    if (cache_key != std::tuple(params, group, fling))
        path = group == ParamGroup::fling ? simulate_glide_preview(params, fling)
                                          : simulate_turn_preview(params);
    cache_key = {params, group, fling};
    return path;
}

void SliderPreview::show(const ParamInfo& info, const Params& before) {
    const int frame = ImGui::GetFrameCount();
    const bool is_still_held =
        std::exchange(last_held_frame_, frame) >= frame - 1 && info_ == &info;
    if (!is_still_held) {
        info_ = &info;
        value_before_ = info.get(before);
        started_s_ = ImGui::GetTime();
    }
    if (!is_still_held || shown_until_s_ > 0) shown_until_s_ = ImGui::GetTime() + linger_duration_s;
}

std::optional<Params> SliderPreview::get_reference_params(const AppState& app_state,
                                                          const ParamInfo& info) const {
    if (const std::optional<Params> baseline = app_state.get_baseline()) return baseline;
    if (info_ != &info) return std::nullopt;
    return apply_assignments(app_state.get_params(), std::array{Assignment{&info, value_before_}});
}

void SliderPreview::draw(const AppState& app_state, Vec2 viewport_size) {
    const World& world = app_state.get_simulation().get_world();
    const bool is_in_use = world.rig.pointer.held_button || world.input_state.held.any() ||
                           world.input_state.stick != Vec2{0};
    if (is_in_use || !app_state.accepts_input() || !app_state.allows_edits()) dismiss();
    is_showing_ = ImGui::GetTime() < shown_until_s_;
    if (!is_showing_) return;

    const Params current = app_state.get_params();
    const Params before = get_reference_params(app_state, *info_).value_or(current);
    const auto format_name = [&](const char* side, const Params& params) {
        return fmt::format("{} {}", side, describe_main_value(*info_, params, info_->unit));
    };
    const Fling fling = get_displayed_fling(app_state);
    const std::array<Side, 2> sides{
        {{reference_path_.get(before, info_->group, fling), palette::baseline,
          format_name(app_state.get_baseline() ? "Baseline" : "Before", before)},
         {current_path_.get(current, info_->group, fling), palette::live,
          format_name("Now", current)}}};
    const std::size_t step = get_step_index(ImGui::GetTime() - started_s_, sides);
    (info_->group == ParamGroup::fling ? draw_glides : draw_turns)(sides, step, viewport_size);
}

}  // namespace flingwalk
