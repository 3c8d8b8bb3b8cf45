#include "tuning/ab_test/value_search.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/param_text.h"
#include "motion/glide.h"
#include "tuning/metrics/equivalents.h"
#include "tuning/patches/presets.h"

namespace flingwalk {
namespace {

// The minimum ratio of each value to the pair's midpoint, so that the two are distinguishable.
constexpr double min_ratio = 1.3;
constexpr double validation_ratio = 2.2;
constexpr double just_noticeable_ratio = 1.15;  // Most people perceive no smaller difference.

Posterior make_prior(const ParamInfo& search_param) {
    if (search_param.key == "pan.friction") return {0.003, 0.1};
    return search_param.key == "pan.deceleration_rate" ? Posterior{0.05, 1.5}
                                                       : Posterior{0.02, 0.3};
}

}  // namespace

ValueSearch::ValueSearch(const ParamInfo& search_param, const Params& values)
    : search_param_(&search_param), values_(values), posterior_(make_prior(search_param)) {
    if (search_param.group == ParamGroup::fling)
        values_.pan.curve = is_rate() ? PanCurve::exponential : PanCurve::android;
}

bool ValueSearch::is_rate() const {
    return search_param_->key == "pan.deceleration_rate";
}

double ValueSearch::get_perceptual_value(const Params& params) const {
    return is_rate() ? get_half_life(search_param_->get(params)) : search_param_->get(params);
}

Params ValueSearch::make_params(double perceptual_value) const {
    Params params = values_;
    assign(params,
           {search_param_,
            round_to_digits(
                is_rate() ? solve_rate_for_half_life(perceptual_value) : perceptual_value, 3)});
    return params;
}

std::array<double, 2> ValueSearch::get_perceptual_pair() const {
    const double estimate = posterior_.get_quantile(0.5);
    const double max_value = is_rate() ? infinity : search_param_->max;
    if (pick_count_ >= search_round_count) {
        const bool tests_higher =
            pick_count_ % 2 == 0 && estimate * min_ratio * min_ratio < max_value;
        return {estimate, tests_higher ? std::min(estimate * validation_ratio, max_value)
                                       : estimate / validation_ratio};
    }
    // The pair is far apart while the posterior is wide. Near the top of the range it is closer
    // together, so that its midpoint can still reach the top.
    const double ratio =
        std::max(std::sqrt(posterior_.get_quantile(0.7) / posterior_.get_quantile(0.3)), min_ratio);
    const double high = std::min(estimate * ratio, max_value);
    return {std::min(estimate * estimate / high, high / min_ratio), high};
}

std::array<Params, 2> ValueSearch::get_sides() const {
    const auto [first, second] = get_perceptual_pair();
    return {make_params(first), make_params(second)};
}

void ValueSearch::pick(std::optional<std::size_t> side) {
    const std::array<double, 2> pair = get_perceptual_pair();
    if (pick_count_++ < search_round_count)
        return side ? posterior_.update(pair.at(*side), pair.at(1 - *side))
                    : posterior_.update_with_tie(pair[0], pair[1]);
    if (side != 0U) (pair[1] < pair[0] ? was_matched_by_lower_ : was_matched_by_higher_) = true;
}

std::string ValueSearch::find_nearest_preset() const {
    const auto get_distance = [&](const Preset& preset) {
        const Params params = apply_assignments({}, preset.values);
        const bool is_comparable =
            std::ranges::count(preset.values, search_param_, &Assignment::param) > 0 &&
            (search_param_->group != ParamGroup::fling || params.pan.curve == values_.pan.curve);
        return is_comparable
                   ? std::abs(std::log(get_perceptual_value(params) / posterior_.get_quantile(0.5)))
                   : infinity;
    };
    return std::ranges::min_element(get_panel_presets(), {}, get_distance)->label;
}

std::string ValueSearch::get_verdict() const {
    const double estimate = posterior_.get_quantile(0.5);
    const std::string description = fmt::format(
        "{} {}{}", search_param_->get_title(),
        format_display_number(search_param_->get(get_result()), 3),
        is_rate() ? fmt::format(" (a half-life of {} s)", format_display_number(estimate, 2)) : "");

    const bool is_below = estimate < posterior_.get_min() * min_ratio && !was_matched_by_higher_;
    const bool is_above = estimate > posterior_.get_max() / min_ratio && !was_matched_by_lower_;
    if (!is_significant() && (is_below || is_above))
        return fmt::format(
            "What you like lies past the range of the search, which ends near {}. Try a {} value "
            "with the slider.",
            description, is_below ? "lower" : "higher");
    if (!is_significant())
        return fmt::format(
            "There is no clear preference. The best guess was {}, but a very different value did "
            "as well.",
            description);
    const auto format_range_end = [&](double perceptual_value) {
        return format_display_number(
            std::min(search_param_->get(make_params(perceptual_value)), search_param_->max), 2);
    };
    return fmt::format(
        "Found by feel: {}. From {} to {} is about as good. The nearest preset is {}.", description,
        format_range_end(std::min(posterior_.get_quantile(0.1), estimate / just_noticeable_ratio)),
        format_range_end(std::max(posterior_.get_quantile(0.9), estimate * just_noticeable_ratio)),
        find_nearest_preset());
}

}  // namespace flingwalk
