#pragma once

#include <cstddef>
#include <span>

#include "io/recording.h"

namespace flingwalk {

/// The values and the baseline that a recording's own events have set by some time.
class RecordedValues {
public:
    explicit RecordedValues(const Recording& recording)
        : project_{recording.params, recording.baseline} {}

    /// `recording` is the constructor's, and `time` never decreases. A baseline that is captured on
    /// the way includes `overrides`.
    void advance_to(Micros time, const Recording& recording, std::span<const Assignment> overrides);

    [[nodiscard]] const Project& get_project() const { return project_; }

private:
    void apply_set_events(Micros time, std::span<const Event> events);

    Project project_;
    std::size_t event_index_ = 0;
    std::size_t presentation_index_ = 0;
};

}  // namespace flingwalk
