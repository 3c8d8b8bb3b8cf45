#include <fmt/format.h>

#include "motion/glide.h"
#include "tuning/metrics/jump.h"
#include "ui/tabs/tabs.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

void draw_weight_bar(std::string_view label, double weight) {
    draw_row_heading(label);
    ImGui::ProgressBar(static_cast<float>(weight), {-1, 0}, fmt::format("{:.2f}", weight).c_str());
}

void draw_action_button(AppState& app_state, const char* label, int remaining_count,
                        std::string_view help, Action action) {
    if (draw_button(label, remaining_count, help, get_button_style(app_state.accepts_input())))
        app_state.tap(action);
}

void draw_jump_section(AppState& app_state) {
    const MoveParams move = app_state.get_params().move;
    const std::optional<Params> baseline = app_state.get_baseline();
    const double max_air_time_s =
        std::max(get_air_time(app_state.get_params()), baseline ? get_air_time(*baseline) : 0);
    Chart chart{.title = "a jump, held and tapped",
                .unit = "m",
                .duration_s = std::ceil(2 * max_air_time_s + 0.01) / 2};
    if (baseline)
        chart.series.push_back(
            {"baseline", palette::baseline, simulate_jump_arc(*baseline, infinity)});
    chart.series.push_back(
        {"tapped", palette::muted, simulate_jump_arc(app_state.get_params(), tap_s)});
    chart.series.push_back(
        {"held", palette::live, simulate_jump_arc(app_state.get_params(), infinity)});
    draw_chart(chart, {get_item_width(1), em(3.9)});

    draw_param_row(app_state, get_param("move.jump_height"));
    if (move.model != MoveModel::starter)
        draw_metric_row(app_state,
                        {"A tap jumps", "m", "With the jump held for 0.1 s. Sets move.jump_cut.",
                         [](const Params& params) { return get_tap_height(params.move); },
                         [&](double height) {
                             return std::vector<Assignment>{
                                 {&get_param("move.jump_cut"), solve_jump_cut(move, height)}};
                         }});
    draw_metric_row(app_state, {"Time in the air", "s", "With the jump held. Sets move.gravity.",
                                [](const Params& params) { return get_air_time(params); },
                                [&](double duration_s) {
                                    return std::vector<Assignment>{
                                        {&get_param("move.gravity"),
                                         solve_gravity(app_state.get_params(), duration_s)}};
                                }});
    draw_param_rows(app_state, {"move.gravity", "move.jump_timeout", "move.jump_cut",
                                "move.fall_gravity", "move.jump_buffer", "move.coyote_time"});
}

void draw_animator_state(AppState& app_state) {
    const Animator& animator = app_state.get_simulation().get_world().mover.animator;
    draw_action_button(app_state, "Strike", 3, "The Animator's trigger atk.", Action::attack);
    draw_action_button(app_state, "Stagger", 2, "The Animator's trigger be hit.", Action::hit);
    draw_action_button(app_state, "Limp", 1, "The Animator's bool hurt, on and off.", Action::hurt);
    draw_weight_bar("speed", animator.inputs.speed);
    draw_wrapped_text("States");
    for (const AnimState state : enum_values<AnimState>)
        draw_weight_bar(get_enum_name(state), animator.get_track(state).weight);
    draw_wrapped_text("Inside move");
    draw_weight_bar("walk", (1 - animator.run_weight) * (1 - animator.hurt_weight));
    draw_weight_bar("run", animator.run_weight * (1 - animator.hurt_weight));
    draw_weight_bar("limp", animator.hurt_weight);
}

}  // namespace

const StartStopMetrics& CharacterTab::MetricsCache::get(const Params& params, bool is_running) {
    if (cache_key != std::pair(params, is_running))
        result = measure_start_and_stop(params, is_running);
    cache_key = {params, is_running};
    return result;
}

void CharacterTab::draw_start_stop_section(AppState& app_state) {
    draw_row_heading("Starts and stops");
    if (draw_button("Walk", 2, "", select_if(!is_running_))) is_running_ = false;
    if (draw_button("Run", 1, "", select_if(is_running_))) is_running_ = true;

    const StartStopMetrics& current = current_metrics_.get(app_state.get_params(), is_running_);
    const std::optional<Params> baseline = app_state.get_baseline();
    Chart chart{
        .title = "key held, then released", .unit = "m/s", .duration_s = current.speeds.back().x};
    if (baseline) {
        chart.series.push_back(
            {"baseline", palette::baseline, baseline_metrics_.get(*baseline, is_running_).speeds});
        chart.duration_s = std::max(chart.duration_s, baseline_metrics_.result.speeds.back().x);
    }
    chart.duration_s = std::ceil(chart.duration_s);
    chart.series.push_back({"speed", palette::live, current.speeds});
    draw_chart(chart, {get_item_width(1), em(3.9)});

    const auto draw_metric = [&](const char* label, double StartStopMetrics::*metric,
                                 std::string_view unit, std::string_view help) {
        const auto get_metric = [&](const Params& params) {
            return (params == baseline ? baseline_metrics_ : current_metrics_)
                       .get(params, is_running_).*
                   metric;
        };
        const MoveModel model = app_state.get_params().move.model;
        draw_metric_row(app_state, {label, unit, help, get_metric, [&](double target) {
                                        return solve_for_metric(
                                            metric, target, app_state.get_params(), is_running_);
                                    }});
        if (app_state.get_params().move.model != model && app_state.messages.error.empty())
            app_state.messages.confirm(
                "The walk now moves by acceleration, so it starts and stops as you type. Undo goes "
                "back.");
    };
    draw_metric(
        "Full speed after", &StartStopMetrics::start_s, "s",
        "Sets the acceleration, and makes the walk move by it. Starter Assets get their rate.");
    constexpr auto stop_help =
        "Sets the deceleration, and makes the walk move by it. Starter Assets get their rate.";
    draw_metric("Stops in", &StartStopMetrics::stop_s, "s", stop_help);
    draw_metric("Stops within", &StartStopMetrics::stop_distance, "m", stop_help);
}

void CharacterTab::draw(AppState& app_state) {
    draw_param_rows(app_state,
                    {"move.model", "move.walk_speed", "move.run_speed", "animator.walk_threshold"});
    draw_start_stop_section(app_state);
    draw_param_rows(app_state, {"move.speed_change_rate", "move.acceleration", "move.deceleration",
                                "move.air_control"});
    ImGui::Separator();
    draw_jump_section(app_state);
    ImGui::Separator();
    draw_animator_state(app_state);
}

}  // namespace flingwalk
