// A Bayesian estimate of a user's preferred value, from their picks. As in Watson and Pelli's
// QUEST, it keeps a probability for each value on a grid, so it tolerates a wrong pick.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <numeric>

namespace flingwalk {

/// Values are perceived by their ratios, so the grid is logarithmic.
class Posterior {
public:
    Posterior(double min, double max) : min_(min), max_(max) { weights_.fill(1); }

    /// Users pick the value that is nearer to their preference. So a pick says on which side of the
    /// pair's midpoint the preference probably lies.
    void update(double picked, double other) {
        const double midpoint = std::sqrt(picked * other);
        for (std::size_t i = 0; i < grid_size; ++i) {
            const double towards_pick =
                std::log(get_grid_value(static_cast<double>(i)) / midpoint) *
                (picked > other ? 1 : -1);
            const double likelihood =
                std::erfc(-towards_pick / (discrimination_sigma * std::numbers::sqrt2)) / 2;
            weights_.at(i) *= lapse_rate / 2 + (1 - lapse_rate) * likelihood;
        }
    }

    /// After a tie, the preference is probably near the pair's midpoint.
    void update_with_tie(double first, double second) {
        const double midpoint = std::sqrt(first * second);
        const double width = std::max(std::abs(std::log(first / second)) / 4, discrimination_sigma);
        for (std::size_t i = 0; i < grid_size; ++i) {
            const double deviation =
                std::log(get_grid_value(static_cast<double>(i)) / midpoint) / width;
            weights_.at(i) *=
                lapse_rate / 2 + (1 - lapse_rate) * std::exp(-deviation * deviation / 2);
        }
    }

    [[nodiscard]] double get_min() const { return min_; }
    [[nodiscard]] double get_max() const { return max_; }

    /// The preference is below the result with this `probability`. At 0.5, that is the best
    /// estimate.
    [[nodiscard]] double get_quantile(double probability) const {
        double remaining_weight =
            probability * std::accumulate(weights_.begin(), weights_.end(), 0.0);
        std::size_t i = 0;
        for (; i + 1 < grid_size && remaining_weight > weights_.at(i); ++i)
            remaining_weight -= weights_.at(i);
        return get_grid_value(static_cast<double>(i) - 0.5 + remaining_weight / weights_.at(i));
    }

private:
    static constexpr std::size_t grid_size = 128;
    /// The standard deviation of a perceived midpoint, in log units.
    static constexpr double discrimination_sigma = 0.12;
    static constexpr double lapse_rate = 0.1;  ///< The fraction of picks that are random.

    [[nodiscard]] double get_grid_value(double index) const {
        return min_ * std::pow(max_ / min_, (index + 0.5) / grid_size);
    }

    double min_;
    double max_;
    std::array<double, grid_size> weights_{};
};

}  // namespace flingwalk
