// The cost of a tick against one collision query, and of a seek against a replay. Compare the rows
// of one run.

#include <cmath>
#include <random>

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "io/format/builtin.h"
#include "tuning/app_state.h"
#include "tuning/simulation/replay.h"

namespace flingwalk {
namespace {

/// Up the course's stairs, off the platform, and over the ramps, with the follow camera or not.
Recording make_course_walk(CameraMode camera) {
    Recording recording{.params = {.camera = {.mode = camera}},
                        .start = {.character = {-5, 0, 1}},
                        .boxes = load_builtin_course(),
                        .duration = 14'000'000};
    recording.events = {{0, MoveStick{{0, 0.5}}},
                        {3'300'000, MoveStick{{0.4, -0.3}}},
                        {6'700'000, MoveStick{{0, 0.5}}},
                        {10'500'000, MoveStick{{0.3, -0.4}}}};
    return recording;
}

/// One box to each 9 m², and the same ones near the start whatever the count.
Recording make_clutter_walk(int box_count) {
    Recording recording{.duration = 14'000'000};
    const int half_side = static_cast<int>(std::sqrt(box_count)) / 2;
    for (int x = -half_side; x < half_side; ++x) {
        for (int z = -half_side; z < half_side; ++z) {
            std::minstd_rand random(1000 * (x + 100) + z);
            random.discard(2);
            const double height = std::uniform_real_distribution(0.1, 1.5)(random);
            recording.boxes.push_back(
                {{3 * x + 1.5, height / 2, 3 * z + 1.5}, {1.2, height, 1.2}, {0, 90 * height, 0}});
        }
    }
    for (Micros second = 0; second < 14; ++second)
        recording.events.push_back(
            {second * 1'000'000, MoveStick{0.5 * get_heading(35.0 * static_cast<double>(second))}});
    return recording;
}

void tick(benchmark::State& state, const Recording& recording) {
    const auto scene = make_scene(recording.boxes);
    Simulation walk(recording, scene);
    while (state.KeepRunning()) {
        if (walk.get_time() >= recording.duration) walk = Simulation(recording, scene);
        walk.advance_to(walk.get_world().clock.get_next_tick_time());
    }
}

/// The capsule's contacts, at its position in each tick of the walk.
void query_contacts(benchmark::State& state, const Recording& recording) {
    Simulation walk(recording, make_scene(recording.boxes));
    std::vector<Mover> path;
    replay_ticks(walk, recording.duration, [&] { path.push_back(walk.get_world().mover); });
    for (std::size_t i = 0; state.KeepRunning(); i = (i + 1) % path.size()) {
        const Capsule capsule{path[i].controller.position + Vec3{0, 0.02, 0}, 0.28, 1.8};
        benchmark::DoNotOptimize(walk.get_scene()->collision.find_contacts(capsule, 0.27));
    }
}

/// A recording at the limits: one hour and 500,000 events, with a baseline.
Recording make_max_recording() {
    Recording recording{
        .boxes = load_builtin_course(), .duration = max_duration, .baseline = Params{}};
    recording.events = {{0, MoveStick{{0, 0.5}}}, {0, PointerDown{{640, 400}}}};
    for (Micros time = 7200; recording.events.size() < max_events; time += 7200)
        recording.events.push_back(
            {time, PointerMove{{640 + 300 * std::sin(to_seconds(time)), 400}}});
    return recording;
}

void seek_to(AppState& app_state, Micros time) {
    for (app_state.seek(time);
         !app_state.accepts_input() && std::get<Playback>(app_state.get_activity()).is_seeking();)
        app_state.advance(0, {});
}

void replay_one_hour(benchmark::State& state) {
    const Recording recording = make_max_recording();
    while (state.KeepRunning()) {
        Simulation simulation(recording, make_scene(recording.boxes));
        replay_ticks(simulation, recording.duration);
    }
}

void seek_first_time(benchmark::State& state) {
    const Recording recording = make_max_recording();
    while (state.KeepRunning()) {
        AppState app_state({}, {}, std::nullopt);
        app_state.play(recording);
        const std::size_t before = mallinfo2().uordblks;
        seek_to(app_state, recording.duration);
        state.counters["checkpoints_MB"] = static_cast<double>(mallinfo2().uordblks - before) / 1e6;
    }
}

void seek_from_checkpoint(benchmark::State& state) {
    AppState app_state({}, {}, std::nullopt);
    app_state.play(make_max_recording());
    seek_to(app_state, max_duration);
    std::minstd_rand random;
    while (state.KeepRunning())
        seek_to(app_state, std::uniform_int_distribution<Micros>(0, max_duration)(random));
}

BENCHMARK(replay_one_hour)->Unit(benchmark::kMillisecond);
BENCHMARK(seek_first_time)->Unit(benchmark::kMillisecond);
BENCHMARK(seek_from_checkpoint)->Unit(benchmark::kMillisecond)->Iterations(100);
BENCHMARK_CAPTURE(query_contacts, course, make_course_walk(CameraMode::map));
BENCHMARK_CAPTURE(tick, course, make_course_walk(CameraMode::map));
BENCHMARK_CAPTURE(tick, course_with_follow_camera, make_course_walk(CameraMode::follow));
BENCHMARK_CAPTURE(tick, among_100_boxes, make_clutter_walk(100));
BENCHMARK_CAPTURE(tick, among_10000_boxes, make_clutter_walk(10'000));

}  // namespace
}  // namespace flingwalk

BENCHMARK_MAIN();
