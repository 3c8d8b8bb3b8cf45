// Pinch and twist that keep the same ground point under each of two fingers. At any pitch, the
// visible ground scales with the camera's distance and rotates with its yaw. So a zoom, a rotation
// and a translation satisfy both fingers exactly.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "motion/math.h"

namespace flingwalk {

/// Degrees from `from` to `to`. Positive is from x towards y.
[[nodiscard]] inline double get_signed_angle(Vec2 from, Vec2 to) {
    return glm::degrees(std::atan2(from.x * to.y - from.y * to.x, glm::dot(from, to)));
}

struct PinchAndTwist {
    double distance_scale;  ///< Factor on the camera's distance.
    double yaw_delta_deg;   ///< Added to the camera's yaw.
};

/// `before` and `after` are the vectors between the ground points under the two fingers, both seen
/// through the same camera. Afterwards, translate the camera to keep their midpoint fixed.
[[nodiscard]] inline PinchAndTwist solve_pinch_and_twist(Vec2 before, Vec2 after) {
    return {glm::length(before) / glm::length(after), get_signed_angle(before, after)};
}

/// Suppresses rotation until the twist on screen exceeds a threshold. On the ground of a tilted
/// view, even fingers that move in parallel appear to rotate.
struct TwistFilter {
    static constexpr double threshold_deg = 10;

    double screen_deg = 0;            ///< Twist since the second finger touched down.
    std::optional<double> first_deg;  ///< `screen_deg` after the first touch event.
    double suppressed_deg = 0;        ///< Rotation on the ground, not yet applied.
    bool is_active = false;

    /// Processes one finger's touch event, and returns the camera's rotation in degrees.
    double update(double screen_turn_deg, double ground_turn_deg) {
        if (is_active) return ground_turn_deg;
        const double previous_deg = screen_deg;
        screen_deg += screen_turn_deg;
        suppressed_deg += ground_turn_deg;
        first_deg = first_deg.value_or(screen_deg);

        // The other finger's event came between this finger's last two. So the true angle lies
        // between `previous_deg` and `screen_deg`, and the true start between 0 and `first_deg`.
        const auto [min_deg, max_deg] = std::minmax(previous_deg, screen_deg);
        const double lower_bound_deg =
            std::max(min_deg - std::max(*first_deg, 0.0), std::min(*first_deg, 0.0) - max_deg);
        is_active = lower_bound_deg > threshold_deg;
        return is_active ? suppressed_deg * (1 - threshold_deg / std::abs(screen_deg)) : 0;
    }

    bool operator==(const TwistFilter&) const = default;
};

/// Scales `zoom` by `factor` within its limits, and stores a bounded part of the clamped excess in
/// `overshoot`. Fingers send events one at a time, so `factor` jitters. With no stored excess, the
/// jitter would move the zoom off its limit. With all of it, a pinch past a limit would have to be
/// reversed before the zoom responded.
[[nodiscard]] inline double apply_pinch_zoom(double zoom, double factor, double& overshoot,
                                             double min_zoom, double max_zoom) {
    constexpr double max_overshoot = 1.15;
    const double requested = zoom * overshoot * factor;
    const double clamped = std::clamp(requested, min_zoom, max_zoom);

    // Events alternate between the fingers, so only the excess that exists both before and after
    // this event is bounded.
    const double new_overshoot = requested / clamped;
    const double confirmed_overshoot =
        std::clamp(1.0, std::min(overshoot, new_overshoot), std::max(overshoot, new_overshoot));
    overshoot = new_overshoot * std::clamp(confirmed_overshoot, 1 / max_overshoot, max_overshoot) /
                confirmed_overshoot;
    return clamped;
}

/// How far a two-finger gesture has moved, in points. It tells a pure zoom from a pan.
struct PinchTravel {
    Vec2 midpoint{0};
    double spread = 0;

    /// A pinch with one finger at rest moves the midpoint by half of the spread.
    [[nodiscard]] bool is_pan() const {
        constexpr double slop = 24;
        return glm::length(midpoint) > slop + std::abs(spread) / 2;
    }
    bool operator==(const PinchTravel&) const = default;
};

}  // namespace flingwalk
