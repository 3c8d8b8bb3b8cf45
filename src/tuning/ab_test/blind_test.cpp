#include "tuning/ab_test/blind_test.h"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/param_text.h"
#include "tuning/patches/presets.h"

namespace flingwalk {
namespace {

/// The built-in preset that gives `side` all of `differences`, and changes none of its values.
const Preset* find_matching_preset(const Params& side, const ParamList& differences) {
    const Preset* best = nullptr;
    for (const Preset& preset : get_panel_presets()) {
        const bool is_match =
            get_effective_differences(side, apply_assignments(side, preset.values)).empty() &&
            std::ranges::all_of(differences, [&](const ParamInfo* info) {
                return assigns_param(preset.values, *info);
            });
        if (is_match && (best == nullptr || preset.values.size() < best->values.size()))
            best = &preset;
    }
    return best;
}

/// The preset's name or, with none, every value that differs. One value is clearer than a name.
std::string describe(const Params& side, const Params& other) {
    ParamList differences = get_effective_differences(side, other);
    const Preset* preset =
        differences.size() > 1 ? find_matching_preset(side, differences) : nullptr;
    if (preset != nullptr) return fmt::format("the {} preset", preset->label);

    // A curve or a model is the most noticeable, and then the glide and the turn.
    std::ranges::stable_sort(differences, {}, [](const ParamInfo* info) {
        return std::pair(info->field.kind != ParamKind::choice, !info->is_main);
    });
    std::vector<std::string> parts;
    for (const ParamInfo* info : differences)
        parts.push_back(
            fmt::format(fmt::runtime(info->field.kind == ParamKind::choice ? "{} \"{}\"" : "{} {}"),
                        info->get_title(), format_display_value(*info, info->get(side))));
    return fmt::format(fmt::runtime(parts.size() > 2 ? "({})" : "{}"),
                       fmt::join(parts, parts.size() > 2 ? ", " : " with "));
}

}  // namespace

ParamList get_effective_differences(const Params& side, const Params& other) {
    ParamList differences;
    for (const ParamInfo& info : get_param_table()) {
        if (info.is_used(side) && (info.get(side) != info.get(other) || !info.is_used(other)))
            differences.push_back(&info);
    }
    return differences;
}

std::optional<std::size_t> BlindTest::get_winner() const {
    if (pick_counts_[0] == pick_counts_[1]) return std::nullopt;
    return pick_counts_[0] > pick_counts_[1] ? 0 : 1;
}

ParamList BlindTest::get_decided_params() const {
    const std::optional<std::size_t> winner_index = get_winner();
    return winner_index
               ? get_effective_differences(sides_.at(*winner_index), sides_.at(1 - *winner_index))
               : ParamList{};
}

std::string BlindTest::get_verdict() const {
    const std::size_t winner_index = get_winner().value_or(1);
    const Params& winning_side = sides_.at(winner_index);
    const Params& losing_side = sides_.at(1 - winner_index);
    if (!get_winner())
        return fmt::format("A blind test of {} against {} ended in a tie, with {} picks each.",
                           describe(winning_side, losing_side), describe(losing_side, winning_side),
                           pick_counts_[0]);

    const std::string score =
        tie_count_ == 0
            ? fmt::format("was picked {} of {} times, against {}.", pick_counts_.at(winner_index),
                          round_count, describe(losing_side, winning_side))
            : fmt::format(
                  "beat {} by {} to {}. In {} of the {} rounds, the two felt about the same.",
                  describe(losing_side, winning_side), pick_counts_.at(winner_index),
                  pick_counts_.at(1 - winner_index), tie_count_, round_count);
    return fmt::format("In a blind test, {} {} {}", describe(winning_side, losing_side), score,
                       is_significant() ? "That is unlikely to be chance (1 in 32)."
                                        : "That could well be chance.");
}

}  // namespace flingwalk
