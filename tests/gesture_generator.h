// A seeded generator of noisy gestures. They follow arcs at a varying speed, the fingers touch down
// and report at different times, and mouse looks are fast.
#pragma once

#include <array>
#include <cmath>
#include <functional>
#include <numbers>

#include "scenario.h"

namespace flingwalk {

/// The screen position at a `fraction` of a stroke.
using Path = std::function<Vec2(double fraction)>;

class GestureGenerator {
public:
    /// Every event's time is a multiple of `grid_s`.
    explicit GestureGenerator(unsigned seed, double grid_s = 0.001)
        : rng(seed),
          grid_s_(grid_s),
          report_interval_s_(rng.choose(std::array{0.004, 0.008, 0.016})) {}

    /// An empty scene with no bounds, at any yaw and pitch, in a desktop's or a phone's viewport.
    Scenario make_random_scenario() {
        Scenario scenario;
        scenario.params.pan.bounds = 0;
        scenario.start.viewport_size =
            rng.choose(std::array<Vec2, 3>{{{1280, 720}, {390, 730}, {844, 330}}});
        scenario.start.view = {
            .yaw_deg = rng(0, 360), .pitch_deg = rng(30, 90), .distance = rng(8, 30)};
        return scenario;
    }

    /// It curves to one side, and its speed varies.
    Path make_arc(Vec2 from, Vec2 displacement, double max_curvature = 0.15) {
        const double curvature = rng(-max_curvature, max_curvature);
        const double speed_variation = rng(-0.1, 0.1);
        return [=](double fraction) {
            const double progress =
                fraction + speed_variation * std::sin(std::numbers::pi * fraction);
            return from + displacement * progress +
                   Vec2{-displacement.y, displacement.x} *
                       (curvature * std::sin(std::numbers::pi * progress));
        };
    }

    enum class LeadIn { pause, creep, hook };

    /// `path`, but for most of its time the finger first pauses, barely moves, or moves sideways.
    Path add_lead_in(LeadIn lead_in, const Path& path) {
        const Vec2 hook{lead_in == LeadIn::hook ? rng(12, 25) : 0, 0};
        const double creep_fraction = lead_in == LeadIn::creep ? 0.05 : 0;
        return [=](double fraction) {
            const double lead_in_progress = std::min(fraction / 0.7, 1.0);
            return path(std::max(creep_fraction * lead_in_progress, (fraction - 0.7) / 0.3)) +
                   hook * lead_in_progress;
        };
    }

    /// The finger touches down `delay_s` into the path, and pauses for `pause_s` before its
    /// release.
    void add_stroke(Scenario& scenario, int finger, double begin_s, double duration_s,
                    const Path& path, double pause_s = 0.1, double delay_s = 0) const {
        const auto add_touch = [&](double time_s, TouchPhase phase) {
            time_s = std::round(time_s / grid_s_) * grid_s_;
            scenario.add_event(begin_s + time_s,
                               Touch{finger, phase, path(std::min(time_s / duration_s, 1.0))});
        };
        add_touch(delay_s, TouchPhase::down);
        double time_s = delay_s;
        while (time_s < duration_s) add_touch(time_s += report_interval_s_, TouchPhase::move);
        add_touch(time_s + pause_s, TouchPhase::up);
    }

    /// From near the center of the view, towards `heading_deg`, where 0 is down the screen.
    void add_fling(Scenario& scenario, double begin_s, double heading_deg) {
        const Vec2 viewport_size = scenario.start.viewport_size;
        const Vec2 from = viewport_size * Vec2{rng(0.45, 0.55), rng(0.45, 0.55)};
        add_stroke(scenario, 0, begin_s, 0.16,
                   make_arc(from, get_heading(heading_deg) * (rng(0.2, 0.33) * viewport_size.y)),
                   0.004);
    }

    /// The fingers are at `center` plus and minus `half_span`.
    void add_two_finger_gesture(Scenario& scenario, double begin_s, double duration_s,
                                const Path& center, const Path& half_span) {
        add_stroke(scenario, 0, begin_s, duration_s,
                   [&](double fraction) { return center(fraction) - half_span(fraction); });
        add_stroke(
            scenario, 1, begin_s, duration_s,
            [&](double fraction) { return center(fraction) + half_span(fraction); }, 0.1,
            rng(0.001, 0.03));
    }

    /// Up to half a turn and from the lowest orbit to the highest, in about a tenth of a second.
    void add_quick_look(Scenario& scenario, double begin_s) {
        const Vec2 points{rng(-720, 720), rng(-300, 300)};
        const int event_count = static_cast<int>(rng(8, 24));
        for (int index = 0; index < event_count; ++index)
            scenario.add_event(begin_s + 0.008 * index,
                               MouseLook{points * (rng(0.5, 1.5) / event_count)});
    }

    Rng rng;

private:
    double grid_s_;
    double report_interval_s_;
};

}  // namespace flingwalk
