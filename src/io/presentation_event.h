// The events of a recording that do not reach the simulation: captions, interpolation and the
// baseline.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include "io/param_table.h"

namespace flingwalk {

struct CaptionText {
    std::string body;
    std::string buggy_code;  ///< A line that causes what `body` describes.
    std::string fixed_code;
};

// clang-format off
struct Caption { std::shared_ptr<const CaptionText> text; };
struct SetInterpolation { bool is_enabled; };  ///< Whether frames interpolate between ticks.
struct CaptureBaseline {};            ///< Restarts the baseline as a copy of the live World.
struct ClearBaseline {};
struct SetBaselineParam { Assignment change; };  ///< Captures a baseline if there is none.
// clang-format on

using PresentationAction =
    std::variant<Caption, SetInterpolation, CaptureBaseline, ClearBaseline, SetBaselineParam>;

/// Applied at the start of the tick that contains `time`.
struct PresentationEvent {
    Micros time = 0;
    PresentationAction action;
};

[[nodiscard]] inline bool is_baseline_event(const PresentationEvent& event) {
    return !std::holds_alternative<Caption>(event.action) &&
           !std::holds_alternative<SetInterpolation>(event.action);
}

}  // namespace flingwalk
