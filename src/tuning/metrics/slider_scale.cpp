#include "tuning/metrics/slider_scale.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "io/param_text.h"
#include "tuning/metrics/equivalents.h"

namespace flingwalk {
namespace {

constexpr double min_half_life = 0.04;  // s
constexpr double max_half_life = 4;     // s

double to_log_fraction(double value, double low, double high) {
    return std::log(std::clamp(value, low, high) / low) / std::log(high / low);
}

double from_log_fraction(double fraction, double low, double high) {
    return low * std::pow(high / low, fraction);
}

/// A wide range is logarithmic after adding this offset, which lets it start at 0. Empty for a
/// linear range.
std::optional<double> get_log_offset(const SliderScale& scale) {
    if (scale.min > 0 && scale.max >= 50 * scale.min) return 0;
    return scale.min == 0 && scale.max >= 1000 ? std::optional(scale.max / 1000) : std::nullopt;
}

}  // namespace

double SliderScale::to_fraction(double value) const {
    if (is_rate) return to_log_fraction(get_half_life(value), min_half_life, max_half_life);
    const auto offset = get_log_offset(*this);
    return offset ? to_log_fraction(value + *offset, min + *offset, max + *offset)
                  : std::clamp((value - min) / (max - min), 0.0, 1.0);
}

double SliderScale::to_value(double fraction) const {
    if (fraction <= 0 || fraction >= 1) return fraction <= 0 ? min : max;
    const auto offset = get_log_offset(*this);
    double value = offset ? from_log_fraction(fraction, min + *offset, max + *offset) - *offset
                          : std::lerp(min, max, fraction);
    if (is_rate)
        value = solve_rate_for_half_life(from_log_fraction(fraction, min_half_life, max_half_life));
    return std::clamp(round_to_digits(value, 3), min, max);
}

}  // namespace flingwalk
