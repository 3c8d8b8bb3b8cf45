// Sliders and rows for values. A number has its own field, so the slider's handle never covers it.
// A typed value that is out of range is clamped, with a message.
#pragma once

#include <functional>
#include <vector>

#include "tuning/metrics/slider_scale.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

/// The value of `info` or, if `params` has the glide curve that does not use it, that curve's name.
[[nodiscard]] std::string describe_main_value(const ParamInfo& info, const Params& params,
                                              std::string_view unit);

/// One of the two main parameters: its name and value above its slider, which is the last item.
/// Returns whether a number was typed.
bool draw_main_slider(AppState& app_state, const ParamInfo& info, const char* effect);

[[nodiscard]] SliderBinding make_param_binding(AppState& app_state, const ParamInfo& info);
[[nodiscard]] SliderBindingFactory make_param_binding_factory(const ParamInfo& info);

/// As wide as the next item, with its name and number on it. A finger drags no other value.
void draw_wide_slider(const SliderBinding& binding);

/// A parameter of any kind on one line. A changed one is orange, and a click on its label resets
/// it. A tap binds a number to the wide slider.
void draw_param_row(AppState& app_state, const ParamInfo& info);

/// A row for each of these keys that the chosen models use.
void draw_param_rows(AppState& app_state, std::initializer_list<std::string_view> keys);

/// Two lines, with the Inspector's name and numbers: the game's value, and then a revert button, a
/// slider and a field.
void draw_imported_field_row(AppState& app_state, const ImportedField& field);

/// A line with a label, a slider and a field, for a number that is not a parameter.
void draw_number_row(AppState& app_state, const SliderBindingFactory& make_binding);

/// A value that is derived from the parameters, such as a stopping time.
struct Metric {
    std::string label;
    std::string_view unit;
    std::string_view help;
    std::function<double(const Params&)> evaluate;

    /// The assignments that produce `target`. The last is the one that may be out of range.
    std::function<std::vector<Assignment>(double target)> solve;
    /// Precedes the label. It may change while a number is typed, which the label must not.
    std::string prefix;
    const ParamInfo* param = nullptr;  ///< If set, the metric is meaningless where that is unused.
};

/// Shows `metric` beside the baseline's, in an editable field.
void draw_metric_row(AppState& app_state, const Metric& metric);

}  // namespace flingwalk
