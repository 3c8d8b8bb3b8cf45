// Six picks between the same two sets of values.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "io/param_table.h"

namespace flingwalk {

/// The parameters that `side` uses, where `other` has another value or does not use them.
[[nodiscard]] ParamList get_effective_differences(const Params& side, const Params& other);

class BlindTest {
public:
    static constexpr int round_count = 6;

    /// `sides` is the baseline, and then the user's values.
    explicit BlindTest(const std::array<Params, 2>& sides) : sides_(sides) {}

    [[nodiscard]] int get_pick_count() const {
        return pick_counts_[0] + pick_counts_[1] + tie_count_;
    }
    [[nodiscard]] const std::array<Params, 2>& get_sides() const { return sides_; }
    /// An empty `side` is a tie.
    void pick(std::optional<std::size_t> side) { ++(side ? pick_counts_.at(*side) : tie_count_); }

    /// Empty after a tie.
    [[nodiscard]] std::optional<std::size_t> get_winner() const;

    /// The winner or, after a tie, the user's values.
    [[nodiscard]] Params get_result() const { return sides_.at(get_winner().value_or(1)); }
    /// The effective differences between the winner and the loser. Empty after a tie.
    [[nodiscard]] ParamList get_decided_params() const;
    /// By chance, six equal picks occur in 1 of 32 tests, and five or more in 7 of 32.
    [[nodiscard]] bool is_significant() const {
        return pick_counts_[0] == round_count || pick_counts_[1] == round_count;
    }

    /// How often each side was picked, and whether that is significant.
    [[nodiscard]] std::string get_verdict() const;

private:
    std::array<Params, 2> sides_;
    std::array<int, 2> pick_counts_{};
    int tie_count_ = 0;
};

}  // namespace flingwalk
