// Fills in the defaults for what a TuningFile omits.
#include <algorithm>
#include <utility>

#include "io/format/builtin.h"
#include "io/format/tuning_file.h"

namespace flingwalk {
namespace {

ParamList list_named_params(const TuningFile& file) {
    ParamList params = list_assigned_params(file.values);
    for (const Event& event : file.events) {
        const auto* change = std::get_if<SetParam>(&event.input);
        if (change != nullptr && std::ranges::count(params, &get_event_param(*change)) == 0)
            params.push_back(&get_event_param(*change));
    }
    return params;
}

}  // namespace

std::optional<Params> resolve_baseline(const TuningFile& file) {
    const auto first = std::ranges::find_if(file.presentation_events, is_baseline_event);
    const bool is_implied = first != file.presentation_events.end() &&
                            std::holds_alternative<SetBaselineParam>(first->action);
    if (file.baseline.empty() && !is_implied) return std::nullopt;
    return apply_assignments(resolve_params(file), file.baseline);
}

Recording to_recording(TuningFile file) {
    const auto baseline = resolve_baseline(file);
    const ParamList kept_params = file.keep ? *file.keep : list_named_params(file);
    constexpr Micros default_tail_time = 3'000'000;
    const Micros last_event_time =
        std::max(file.events.empty() ? 0 : file.events.back().time,
                 file.presentation_events.empty() ? 0 : file.presentation_events.back().time);
    return {.params = resolve_params(file),
            .start = file.start.value_or(InitialState{}),
            .boxes = file.boxes ? std::move(*file.boxes) : load_builtin_course(),
            .events = std::move(file.events),
            .presentation_events = std::move(file.presentation_events),
            .duration = file.duration.value_or(last_event_time + default_tail_time),
            .baseline = baseline,
            .reset_state = file.reset_state,
            .kept_params = kept_params,
            .has_keep_list = file.keep.has_value()};
}

}  // namespace flingwalk
