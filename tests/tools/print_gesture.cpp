// Prints a noisy gesture for the tests that are not in C++: a line with the start, and then one
// line per event. Usage: print_gesture flick|fingers|look SEED
#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <fmt/format.h>

#include "gesture_generator.h"
#include "io/format/event_text.h"

int main(int argc, char* argv[]) {
    using namespace flingwalk;
    if (argc != 3) return 2;
    const std::string_view kind = argv[1];
    // The C# tests run at 250 or 500 frames a second, in a window of the default size.
    GestureGenerator gestures(static_cast<unsigned>(std::strtoul(argv[2], nullptr, 10)), 0.004);
    Scenario scenario = gestures.make_random_scenario();
    scenario.start.viewport_size = InitialState{}.viewport_size;

    if (kind == "flick") gestures.add_fling(scenario, 0.1, gestures.rng(0, 360));
    if (kind == "look") gestures.add_quick_look(scenario, 0.504);
    if (kind == "fingers") {
        const double from_deg = gestures.rng(0, 360);
        const double by_deg = gestures.rng(-60, 60);
        const double growth = gestures.rng(-0.6, 1.5);
        gestures.add_two_finger_gesture(
            scenario, 0.1, 0.6,
            gestures.make_arc({640, 440}, get_heading(gestures.rng(0, 360)) * 120.0),
            [&](double fraction) {
                return get_heading(from_deg + by_deg * fraction) * (70 * (1 + growth * fraction));
            });
    }
    // Unity does not say which finger reported first within a frame, so each gets a frame of its
    // own.
    for (Event& event : scenario.events) {
        if (const auto* touch = std::get_if<Touch>(&event.input))
            event.time += 2000 * touch->finger_id;
    }
    std::ranges::stable_sort(scenario.events, {}, &Event::time);

    const Viewpoint& view = scenario.start.view;
    fmt::print("start = {{ yaw = {}, pitch = {}, distance = {} }}\n{}", view.yaw_deg,
               view.pitch_deg, view.distance, format_events(scenario.events, {}));
}
