#include "tuning/zoom_input.h"

#include <algorithm>
#include <cmath>

namespace flingwalk {

std::optional<double> ZoomInput::consume(const Input& input, double zoom_step) {
    if (const auto* wheel = std::get_if<Wheel>(&input)) return std::pow(zoom_step, wheel->notches);
    if (const auto* pinch = std::get_if<Pinch>(&input)) return pinch->factor;
    const auto* touch = std::get_if<Touch>(&input);
    return touch != nullptr ? consume_touch(*touch) : std::nullopt;
}

double ZoomInput::get_finger_distance() const {
    const auto& [first, second] = fingers_;
    return first && second ? glm::distance(*first, *second) : 0;
}

std::optional<double> ZoomInput::consume_touch(Touch touch) {
    constexpr double min_finger_distance = 10;  // Points. Closer fingers give too noisy a zoom.
    if (touch.finger_id >= std::ssize(fingers_)) return 1;
    std::optional<Vec2>& finger = fingers_.at(touch.finger_id);
    // The simulation has this finger's touch down, and so needs the remainder too.
    if (!finger && touch.phase != TouchPhase::down) return std::nullopt;

    const double previous_distance = get_finger_distance();
    const bool is_down = touch.phase == TouchPhase::down || touch.phase == TouchPhase::move;
    finger = is_down ? std::optional(touch.position) : std::nullopt;
    const double distance = get_finger_distance();
    if (std::min(distance, previous_distance) > min_finger_distance)
        return distance / previous_distance;
    return touch.finger_id == 0 ? std::nullopt : std::optional(1.0);
}

}  // namespace flingwalk
