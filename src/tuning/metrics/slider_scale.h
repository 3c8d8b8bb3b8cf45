// Maps a value to its slider position, from 0 to 1. Equal steps should be perceptually equal.
#pragma once

#include <algorithm>

#include "io/param_table.h"

namespace flingwalk {

struct SliderScale {
    double min;
    double max;
    /// The deceleration rate is scaled by the logarithm of its half-life.
    bool is_rate = false;

    [[nodiscard]] double to_fraction(double value) const;

    /// Rounded to three significant digits.
    [[nodiscard]] double to_value(double fraction) const;
};

[[nodiscard]] inline SliderScale get_slider_scale(const ParamInfo& info) {
    return {std::max(info.min, -info.slider_max), info.slider_max,
            info.key == "pan.deceleration_rate"};
}

}  // namespace flingwalk
