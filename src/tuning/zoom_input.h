// Takes the zoom gestures out of the input, so that they can edit a distance instead of the view.
#pragma once

#include <array>
#include <optional>

#include "sim/event.h"

namespace flingwalk {

class ZoomInput {
public:
    /// If `input` is the wheel, a pinch or a second finger, returns the factor by which it
    /// magnifies. The simulation must then not get it.
    [[nodiscard]] std::optional<double> consume(const Input& input, double zoom_step);

private:
    [[nodiscard]] std::optional<double> consume_touch(Touch touch);
    [[nodiscard]] double get_finger_distance() const;

    std::array<std::optional<Vec2>, 2> fingers_;  ///< By id, in window points.
};

}  // namespace flingwalk
