// A recording that is built in code, and run.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "io/documents/document.h"
#include "io/format/builtin.h"
#include "sim/camera/camera_rig.h"
#include "tuning/app_state.h"
#include "tuning/document_import.h"
#include "tuning/map_start.h"
#include "tuning/simulation/replay.h"

namespace flingwalk {

using Snapshots = std::vector<Snapshot>;

struct Scenario : Recording {
    /// Straight down at 100 points per metre.
    static Scenario make_top_down() {
        Scenario scenario;
        scenario.params.camera.fov = 90;
        scenario.start = {.viewport_size = {4000, 4000}, .view = {.pitch_deg = 90, .distance = 20}};
        return scenario;
    }

    Scenario& add_event(double time_s, const Input& input) {
        const Micros time = to_micros(time_s);
        events.insert(std::ranges::upper_bound(events, time, {}, &Event::time), {time, input});
        return *this;
    }

    Scenario& set_param(double time_s, std::string_view key, double value) {
        return add_event(time_s, Assignment{&get_param(key), value}.to_input());
    }

    Scenario& press_key(Action action, double from_s, double to_s = 1000) {
        return add_event(from_s, KeyPress{action}).add_event(to_s, KeyRelease{action});
    }

    /// 200 ms at a constant `velocity` in points per second, reported at 125 Hz. No release.
    Scenario& drag(double time_s, Vec2 from, Vec2 velocity) {
        add_event(time_s, PointerDown{from});
        for (int i = 1; i <= 25; ++i)
            add_event(time_s + 0.008 * i, PointerMove{from + velocity * (0.008 * i)});
        return *this;
    }

    Scenario& fling(double time_s, Vec2 from, Vec2 velocity) {
        return drag(time_s, from, velocity)
            .add_event(time_s + 0.2, PointerUp{from + velocity * 0.2});
    }

    /// A snapshot of each tick or, with `fps`, of each frame.
    [[nodiscard]] Snapshots run(double duration_s, double fps = 0) const {
        Snapshots snapshots;
        Simulation simulation(*this, make_scene(boxes));
        const auto add_snapshot = [&] { snapshots.push_back(simulation.make_snapshot(fps > 0)); };
        if (fps > 0) {
            replay_frames(simulation, to_micros(duration_s), fps, add_snapshot);
        } else {
            replay_ticks(simulation, to_micros(duration_s), add_snapshot);
        }
        return snapshots;
    }

    [[nodiscard]] Simulation simulate(double duration_s) const {
        Simulation simulation(*this, make_scene(boxes));
        replay_ticks(simulation, to_micros(duration_s));
        return simulation;
    }

    [[nodiscard]] bool is_idle_after(double duration_s) const {
        return simulate(duration_s).is_idle();
    }
    [[nodiscard]] Snapshot run_to(double duration_s) const {
        return simulate(duration_s).make_snapshot(false);
    }
};

inline double get_time(const Snapshot& snapshot) {
    return to_seconds(snapshot.rig.time);
}

inline const Snapshot& find_nearest(const Snapshots& snapshots, double time_s) {
    return *std::ranges::min_element(snapshots, {}, [&](const Snapshot& snapshot) {
        return std::abs(get_time(snapshot) - time_s);
    });
}

/// Null unless that is the current activity.
inline const Playback* get_playback(const AppState& app_state) {
    return std::get_if<Playback>(&app_state.get_activity());
}

inline const AbTestSession* get_ab_test(const AppState& app_state) {
    return std::get_if<AbTestSession>(&app_state.get_activity());
}

class Rng {
public:
    explicit Rng(unsigned seed) : engine_(seed) {}
    double operator()(double min, double max) {
        return min + (max - min) * static_cast<double>(engine_()) / 0x1p32;
    }
    bool roll(double probability) { return (*this)(0, 1) < probability; }

    const auto& choose(const auto& items) {
        return items[static_cast<std::size_t>((*this)(0, static_cast<double>(std::size(items))))];
    }

private:
    std::mt19937 engine_;
};

/// Reduces a property test's `seed_count` under the sanitizers, where each seed is far slower.
constexpr unsigned scale_seed_count(unsigned seed_count) {
#ifdef _GLIBCXX_ASSERTIONS
    return seed_count / 20 + 1;
#else
    return seed_count;
#endif
}

inline void open_document(AppState& app_state, TuningFile file) {
    open_batch(app_state, make_batch(to_document(std::move(file))));
}

}  // namespace flingwalk
