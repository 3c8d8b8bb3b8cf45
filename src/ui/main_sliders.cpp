#include "ui/main_sliders.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "sim/camera/camera_rig.h"
#include "tuning/metrics/equivalents.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

constexpr double chart_height_em = 5.25;

Series make_glide_series(std::string_view name, glm::vec4 color, const Fling& fling,
                         const Params& params, double span_s) {
    constexpr int steps = 80;
    Series series{name, color};
    for (int step = 0; step <= steps; ++step) {
        Vec2 velocity = fling.velocity;
        const double time_s = span_s * step / steps;
        if (step > 0)
            static_cast<void>(GlideCurve{params.pan, fling.screen_speed}.step(velocity, time_s));
        Vec2 excess = velocity != Vec2{0} ? fling.excess_velocity : Vec2{0};
        static_cast<void>(decay_excess_velocity(excess, time_s));
        series.points.emplace_back(time_s, glm::length(velocity + excess));
    }
    return series;
}

Series make_angle_series(std::string_view name, glm::vec4 color, const std::vector<double>& values,
                         double span_s) {
    Series series{name, color};
    const double sign = values.back() < 0 ? -1 : 1;  // Left or right, a turn is drawn rising.
    for (std::size_t i = 0; i < values.size(); ++i) {
        series.points.emplace_back(
            span_s * static_cast<double>(i) / static_cast<double>(values.size() - 1),
            sign * values[i]);
    }
    return series;
}

std::string describe_fling_rejection(const Pan& pan, const PanParams& params) {
    switch (pan.last_release.rejection) {
        case FlingRejection::paused:
            return fmt::format("No glide: a pause of {:.0f} ms,\nand the longest is {:.0f} ms",
                               pan.last_release.pause_s * 1000, params.release_window * 1000);
        case FlingRejection::reversed: return "No glide: the pointer had\nstopped or turned back";
        case FlingRejection::too_slow: return "No glide: slower than\nthe slowest fling";
        case FlingRejection::no_movement_in_last_frame:
            return "No glide: the mouse did not\nreport in the last frame";
        case FlingRejection::below_stop_speed:
            return "No glide: the last frame was\nslower than the stop speed";
        case FlingRejection::tap:
        case FlingRejection::no_movement:
        case FlingRejection::none: return {};
    }
    return {};
}

void suggest_apple_rate(const PanelContext& context, const ParamInfo& info) {
    const auto converted = convert_apple_rate(info.get(context.app_state.get_params()));
    if (!converted) return;
    context.confirm_dialog.open(
        "A rate per millisecond?",
        fmt::format("That looks like Apple's rate, which is per millisecond. This "
                    "one is per second, so the same glide is {}.",
                    format_with_unit(*converted, "")),
        "Use that", [&app_state = context.app_state, &info, rate = *converted] {
            app_state.commit_edit(make_values_patch({{&info, rate}}));
        });
}

/// Calls `draw`, whose last item is a slider or a field. If that is held or has changed the value,
/// the scene previews its effect.
template <class Draw>
void draw_with_preview(const PanelContext& context, const ParamInfo& info, bool is_slider,
                       Draw draw) {
    const Params before = context.app_state.get_params();
    draw();
    if ((is_slider && !is_touch() && ImGui::IsItemActive()) ||
        info.get(before) != info.get(context.app_state.get_params()))
        context.slider_preview.show(info, before);
}

void draw_glide_chart(const PanelContext& context, const ParamInfo& info, const Fling& fling) {
    constexpr double span_s = 5;
    const AppState& app_state = context.app_state;
    Chart chart{.title = fling == sample_fling ? "a sample fling" : "your last fling",
                .annotation = describe_fling_rejection(
                    app_state.get_simulation().get_world().rig.pan, app_state.get_params().pan),
                .unit = "m/s",
                .duration_s = span_s};
    if (const auto reference = context.slider_preview.get_reference_params(app_state, info))
        chart.series.push_back(
            make_glide_series("reference", palette::baseline, fling, *reference, span_s));
    chart.series.push_back(
        make_glide_series("speed", palette::live, fling, app_state.get_params(), span_s));
    draw_chart(chart, {get_item_width(1), em(chart_height_em)});
}

void draw_turn_chart(const PanelContext& context, const ParamInfo& info) {
    constexpr double span_s = 0.8;
    const LastTurn& turn = context.app_state.get_simulation().get_last_turn();
    const TurnCurve curve = turn.replay(info.get(context.app_state.get_params()), span_s);
    Chart chart{.title = turn.is_sample() ? "a sample turn" : "your last turn",
                .unit = "°",
                .duration_s = span_s,
                .min_value_span = 10};
    chart.series.push_back(
        make_angle_series("target", palette::fade(palette::muted, 0.6), curve.target_deg, span_s));
    if (const auto reference = context.slider_preview.get_reference_params(context.app_state, info))
        chart.series.push_back(
            make_angle_series("reference", palette::baseline,
                              turn.replay(info.get(*reference), span_s).facing_deg, span_s));
    chart.series.push_back(make_angle_series("turned", palette::live, curve.facing_deg, span_s));
    draw_chart(chart, {get_item_width(1), em(chart_height_em)});
}

bool uses_deceleration_rate(const Params& params) {
    return params.pan.curve == PanCurve::exponential;
}

}  // namespace

void draw_glide_slider(const PanelContext& context) {
    const ParamInfo& info = get_glide_param(context.app_state.get_params());
    draw_with_preview(context, info, true, [&] {
        if (draw_main_slider(context.app_state, info, "for the glide") &&
            uses_deceleration_rate(context.app_state.get_params()))
            suggest_apple_rate(context, info);
    });
}

void draw_turn_slider(const PanelContext& context) {
    const ParamInfo& info = get_param("move.rotation_smooth_time");
    draw_with_preview(context, info, true,
                      [&] { draw_main_slider(context.app_state, info, "for the turn"); });
}

void draw_wide_slider_row(const PanelContext& context, float reserved_width) {
    AppState& app_state = context.app_state;
    SliderBindingFactory& wide = get_widget_state().wide_binding;
    const ParamInfo& glide = get_glide_param(app_state.get_params());
    const ParamInfo& turn = get_param("move.rotation_smooth_time");
    // A preset may switch to a model that does not use the value. The search may select an unused
    // one.
    const bool is_used = !wide || wide(app_state).is_used;
    if (std::exchange(get_widget_state().was_wide_binding_used, is_used) && !is_used)
        wide = nullptr;
    const SliderBinding binding = wide ? wide(app_state) : make_param_binding(app_state, glide);
    if (draw_sized_button(binding.param == &glide ? "Turn" : "Glide", em(3)))
        wide = binding.param == &glide ? make_param_binding_factory(turn) : nullptr;

    const Params before = app_state.get_params();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-reserved_width - em(3) - ImGui::GetStyle().ItemSpacing.x);
    draw_wide_slider(binding);
    const bool is_held = ImGui::IsItemActive() ||
                         (ImGui::IsItemHovered() && get_widget_state().touch_mouse.is_long_press());
    if (is_held && (binding.param == &glide || binding.param == &turn))
        context.slider_preview.show(*binding.param, before);

    ImGui::SameLine();
    if (draw_sized_button("Reset##value", em(3), "Puts this value back to its default.",
                          get_button_style(binding.value != binding.default_value)))
        binding.set(binding.default_value);
}

void draw_glide_details(const PanelContext& context) {
    AppState& app_state = context.app_state;
    const Params params = app_state.get_params();
    const ParamInfo& info = get_glide_param(params);
    const Fling fling = get_displayed_fling(app_state);
    draw_glide_chart(context, info, fling);

    const double distance = predict_glide(fling, params).distance;
    const Metric stops_in{
        .label = "stops in",
        .unit = "s",
        .help = "How long the fling in the curve lasts.",
        .evaluate = [&](const Params& values) { return predict_glide(fling, values).duration_s; },
        .solve =
            [&](double duration_s) {
                return std::vector<Assignment>{
                    {&info, uses_deceleration_rate(params)
                                ? solve_rate_for_duration(glm::length(fling.velocity),
                                                          params.pan.stop_speed, duration_s)
                                : solve_friction_for_duration(fling.screen_speed, duration_s)}};
            },
        .prefix = distance == infinity
                      ? "Glides on, "
                      : fmt::format("Glides {}, ", format_with_unit(distance, "m", 3))};
    draw_with_preview(context, info, false, [&] { draw_metric_row(app_state, stops_in); });
}

void draw_turn_details(const PanelContext& context) {
    const ParamInfo& info = get_param("move.rotation_smooth_time");
    draw_turn_chart(context, info);
    const Metric settles{"95% of a turn takes", "s", "From rest, whatever the angle.",
                         [&](const Params& params) { return get_settling_time(info.get(params)); },
                         [&](double duration_s) {
                             return std::vector<Assignment>{{&info, solve_smooth_time(duration_s)}};
                         }};
    draw_with_preview(context, info, false, [&] { draw_metric_row(context.app_state, settles); });
}

}  // namespace flingwalk
