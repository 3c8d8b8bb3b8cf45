// Find by feel: each round compares a pair on either side of the current estimate. The last rounds
// validate that estimate against much lower and higher values.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "io/param_table.h"
#include "tuning/ab_test/posterior.h"

namespace flingwalk {

class ValueSearch {
public:
    static constexpr int search_round_count = 9;
    static constexpr int round_count = 12;

    /// `search_param` is one of `searchable_keys`. The other parameters stay as in `values`.
    ValueSearch(const ParamInfo& search_param, const Params& values);

    [[nodiscard]] int get_pick_count() const { return pick_count_; }
    [[nodiscard]] std::array<Params, 2> get_sides() const;
    /// An empty `side` is a tie.
    void pick(std::optional<std::size_t> side);

    /// Whether the estimate won all validation rounds. By chance, that occurs 1 time in 8.
    [[nodiscard]] bool is_significant() const {
        return !was_matched_by_lower_ && !was_matched_by_higher_;
    }
    [[nodiscard]] Params get_result() const { return make_params(posterior_.get_quantile(0.5)); }

    [[nodiscard]] ParamList get_decided_params() const { return {search_param_}; }

    /// The value, the range that is about equally good, and the nearest preset.
    [[nodiscard]] std::string get_verdict() const;

private:
    /// The search runs on a perceptual value: the half-life for the rate, and otherwise the
    /// parameter itself.
    [[nodiscard]] bool is_rate() const;
    [[nodiscard]] double get_perceptual_value(const Params& params) const;
    [[nodiscard]] Params make_params(double perceptual_value) const;

    [[nodiscard]] std::array<double, 2> get_perceptual_pair() const;
    [[nodiscard]] std::string find_nearest_preset() const;

    const ParamInfo* search_param_;
    Params values_;
    Posterior posterior_;
    int pick_count_ = 0;
    // Whether such a value tied with or beat the estimate in a validation round.
    bool was_matched_by_lower_ = false;
    bool was_matched_by_higher_ = false;
};

}  // namespace flingwalk
