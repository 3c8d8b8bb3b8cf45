#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tuning/metrics/slider_scale.h"

namespace flingwalk {

class AppState;

/// A slider's value, range and setter, valid for one frame.
struct SliderBinding {
    std::string label;
    double value;
    double default_value;
    SliderScale scale;
    std::string_view unit;
    std::function<void(double)> set;
    const ParamInfo* param = nullptr;  ///< Null if the value is not a parameter.
    bool is_used = true;               ///< By the chosen models.
    /// If set, the number that is shown instead of `value`, such as a Unity field's.
    std::optional<double> displayed_value;

    [[nodiscard]] std::string get_widget_name() const {
        return param != nullptr ? std::string(param->key) : "Slider of " + label;
    }
};

/// The wide slider stores one, so it must not capture anything that lasts only a frame.
using SliderBindingFactory = std::function<SliderBinding(AppState&)>;

}  // namespace flingwalk
