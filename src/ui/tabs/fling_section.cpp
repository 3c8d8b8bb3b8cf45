#include <cmath>

#include <fmt/format.h>
#include "tuning/metrics/equivalents.h"

#include "ui/tabs/sections.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
void FlingSection::draw_per_frame_rows(AppState& app_state) {
    const ParamInfo& rate = get_param("pan.deceleration_rate");
    draw_metric_row(
        app_state,
        {"Half-life", "s", "A glide loses half of its speed in this time.",
         [&](const Params& values) { return get_half_life(rate.get(values)); },
         [&](double duration_s) {
             return std::vector<Assignment>{{&rate, solve_rate_for_half_life(duration_s)}};
         },
         "", &rate});
    draw_metric_row(
        app_state,
        {"Factor for each frame", "", "As in a script's speed *= 0.94f.",
         [&](const Params& values) { return std::pow(rate.get(values), 1 / frame_rate_); },
         [&](double factor) {
             return std::vector<Assignment>{{&rate, std::pow(factor, frame_rate_)}};
         },
         "", &rate});
    draw_row_heading("at a frame rate of");
    const auto typed =
        draw_number_field(app_state.messages, {"at a frame rate of", frame_rate_, "fps"});
    if (typed && *typed <= 0)
        return app_state.messages.show_error(fmt::format(
            "The frame rate must be greater than 0, got {}.", format_with_unit(*typed, "fps")));
    frame_rate_ = typed.value_or(frame_rate_);
}

void FlingSection::draw(AppState& app_state) {
    draw_param_rows(app_state, {"pan.mode", "pan.model", "pan.curve", "pan.stop_speed"});
    if (app_state.get_params().pan.curve == PanCurve::exponential) draw_per_frame_rows(app_state);
    draw_param_rows(app_state, {"pan.even_glide", "pan.release_window", "pan.slop"});
}

}  // namespace flingwalk
