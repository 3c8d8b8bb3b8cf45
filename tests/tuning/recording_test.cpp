#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/errors.h"
#include "io/storage/output_file.h"
#include "io/storage/read_file.h"
#include "tuning/app_state_fixture.h"
#include "tuning/simulation/trace.h"

namespace flingwalk {
namespace {

struct Playback : AppStateTest {
    void TestBody() override {}
    /// One of the commands that are available while recording.
    void run_random_command(Rng& rng) {
        const auto make_random_params = [&] {
            return Params{.pan = {.deceleration_rate = rng(0, 0.5)},
                          .move = {.run_speed = rng(3, 8)}};
        };
        const auto action = static_cast<Action>(rng(0, enum_count<Action>));
        const std::vector<std::function<void()>> commands{
            [&] { app_state.commit_edit(make_baseline_patch(make_random_params())); },
            [&] { app_state.commit_edit(make_baseline_patch(app_state.get_params())); },
            [&] { app_state.commit_edit(make_baseline_patch(std::nullopt)); },
            [&] { app_state.toggle_baseline_preview(); },
            [&] { app_state.commit_edit(make_full_patch(make_random_params())); },
            [&] {
                app_state.apply_edit({&get_param("loop.tick_rate"), rng(10, 200)});
            },
            [&] { app_state.undo(); },
            [&] { app_state.redo(); },
            [&] {
                app_state.commit_edit(make_camera_toggle_patch(app_state.get_params().camera.mode));
            },
            [&] { app_state.toggle_pause(); },
            [&] { app_state.step_once(), app_state.toggle_pause(); },
            [&] { app_state.clock.time_scale = rng(0.25, 1); },
            [&] { app_state.send(KeyPress{action}), app_state.send(KeyRelease{action}); },
            [&] {
                app_state.send(SetView{{.focus = {rng(-150, 150), 0}, .yaw_deg = rng(0, 360)}});
            },
            [&] { app_state.commit_edit(make_start_view_patch(app_state.get_viewpoint())); },
            [&] { run_for(0.4, fling, rng(0.01, 0.4)); },
            [&] { run_for(0.1, Scenario().press_key(Action::forward, 0.01)); },
            [&] { run_for(0.2, Scenario().press_key(action, 0.01, 0.1)); },
            [&] {
                run_for(0.1, Scenario()
                                 .add_event(0.01, Resize{{rng(300, 900), 700}})
                                 .add_event(0.02, Wheel{1}));
            },
            [&] { run_for(0.1, Scenario().add_event(0.05, Reset{})); },
        };
        commands.at(static_cast<std::size_t>(rng(0, static_cast<double>(commands.size()))))();
        if (rng(0, 1) < 0.7) run_for(rng(0, 0.1));
    }
};

std::string replay_to_trace(const Recording& recording) {
    Simulation simulation(recording, make_scene(recording.boxes));
    std::string trace;
    replay_ticks(simulation, recording.duration,
                 [&] { trace += format_trace_row(simulation, true); });
    return trace;
}

TEST(Recording, RandomSessionReplaysToSameTrace) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Rng rng(seed);
        Playback user;
        AppState& app_state = user.app_state;
        for (int command = 0; command < 10; ++command) user.run_random_command(rng);
        app_state.start_recording();  // This restarts the simulation from the current state.
        std::string live = format_trace_row(app_state.get_simulation(), true);
        app_state.log_whole_run(true, [&](const Simulation& simulation) {
            live += format_trace_row(simulation, true);
        });
        for (int command = 0; command < 30; ++command) user.run_random_command(rng);
        app_state.finish();
        const Recording recording = to_recording(
            parse_tuning_file(format_recording(app_state.get_recorder()->get_recording()), "take"));
        ASSERT_TRUE(replay_to_trace(recording) == live) << "seed " << seed;
    }
}

TEST_F(Playback, PresentationEventsDoNotAffectSimulation) {
    Scenario recording = Scenario().press_key(Action::focus, 0).add_event(0, Wheel{-3});
    recording.start.view.focus = {3000, 0};
    const Snapshot reference = recording.run_to(0.1);
    recording.presentation_events = {{3000, Caption{std::make_shared<const CaptionText>()}},
                                     {13'000, SetInterpolation{false}},
                                     {23'000, SetBaselineParam{{&get_param("pan.friction"), 1}}}};
    EXPECT_TRUE(recording.run_to(0.1).rig == reference.rig);
}

TEST_F(Playback, TapWhilePausedNeedsStep) {
    for (const bool steps : {false, true}) {
        app_state.toggle_pause();
        run_for(0.2, Scenario().press_key(Action::jump, 0.05, 0.1));
        if (steps) app_state.step_once();
        app_state.toggle_pause();
        run_for(0.2);
        EXPECT_EQ(app_state.get_simulation().get_world().mover.controller.grounded, !steps);
    }
}

TEST_F(Playback, KeyHeldAcrossPauseApplies) {
    app_state.toggle_pause();
    run_for(0.2, Scenario().press_key(Action::jump, 0.05));
    app_state.toggle_pause();
    run_for(0.2);
    EXPECT_FALSE(app_state.get_simulation().get_world().mover.controller.grounded);
}

TEST_F(Playback, ResumesLiveInputAtLastFrame) {
    fling.duration = 4'000'000;
    app_state.begin_preview({fling, FileKind::recording}, false);
    run_for(5);
    EXPECT_EQ(get_playback(app_state), nullptr);
    EXPECT_EQ(app_state.make_snapshot().rig.map.focus, fling.run_to(4).rig.map.focus);
}

TEST_F(Playback, SeekingBackKeepsLogContinuous) {
    fling.duration = 4'000'000;
    app_state.begin_preview({fling, FileKind::recording}, false);
    std::vector<Micros> ticks;
    app_state.log_whole_run(false, [&](const Simulation& simulation) {
        ticks.push_back(simulation.get_world().clock.get_time());
    });
    seek(2);
    seek(1);
    run_for(4);
    ASSERT_GT(ticks.size(), 250U);
    for (std::size_t i = 1; i < ticks.size(); ++i)
        ASSERT_LE(std::abs(ticks[i] - ticks[i - 1] - 8333), 1);
}

TEST_F(Playback, LogContinuesAfterPreviewEnds) {
    open_file("decelerationRate = 0.7\nevents = [[0, 'press', 'left']]");
    std::string live = format_trace_row(app_state.get_simulation(), true);
    app_state.log_whole_run(
        true, [&](const Simulation& simulation) { live += format_trace_row(simulation, true); });
    run_for(0.5);
    app_state.return_to_user_project();
    run_for(2, fling);
    EXPECT_EQ(get_rate(), 0.1);
    EXPECT_GT(app_state.get_recorder()->get_recording().duration, 2'400'000);
    EXPECT_TRUE(replay_to_trace(app_state.get_recorder()->get_recording()) == live);
}

TEST_F(Playback, SaveRenamesSelectedRecording) {
    write_file(recordings.get_path("Unsaved 1"), "events = [[0, 'press', 'left']]");
    app_state.start_recording();
    app_state.stop();
    app_state.recordings.select_saved("Unsaved 1");
    app_state.recordings.save_as("rescued");
    EXPECT_THAT(recordings.list_names(), testing::ElementsAre("Unsaved 2", "rescued"));
    EXPECT_EQ(read_tuning_file(recordings.get_path("rescued")).events.size(), 1U);
    app_state.recordings.save_as("a copy");
    EXPECT_TRUE(recordings.contains("rescued"));
}

TEST_F(Playback, PreservesOtherInstanceRecordings) {
    app_state.start_recording();
    app_state.save_recordings();
    write_file(recordings.get_path("Unsaved 1"), "# theirs");
    app_state.stop();
    write_file(recordings.get_path("Unsaved 2"), "# theirs too");
    app_state.recordings.save_as("mine");
    EXPECT_EQ(read_file(recordings.get_path("Unsaved 1")), "# theirs");
    EXPECT_EQ(read_file(recordings.get_path("Unsaved 2")), "# theirs too");
}

TEST_F(Playback, RetriesFailedRecordingSave) {
    write_file(recordings.get_directory(), "a file in the folder's place");
    for (int count = 0; count < 2; ++count) {
        app_state.start_recording();
        app_state.stop();
    }
    EXPECT_THAT(app_state.save_recordings(), testing::HasSubstr("cannot write"));
    std::filesystem::remove(recordings.get_directory());
    EXPECT_EQ(app_state.save_recordings(), "");
    EXPECT_EQ(recordings.list_names().size(), 2U);
}

TEST_F(Playback, EditAppliesFromStartAfterSeek) {
    fling.duration = 9'000'000;
    app_state.play(fling);
    seek(8);
    set_rate(0.01);
    seek(7);
    fling.params.pan.deceleration_rate = 0.01;
    EXPECT_EQ(app_state.get_simulation().get_world().rig.map.focus, fling.run_to(7).rig.map.focus);
}

TEST_F(Playback, TimeStopsWhileSeeking) {
    app_state.play(load_builtin_tour());
    for (int frame = 0; frame < 5; ++frame) {
        app_state.seek(100'000);
        run_for(0.01);
    }
    EXPECT_EQ(app_state.get_simulation().get_time(), 100'000);
}

TEST_F(Playback, CheckpointIntervalStaysBounded) {
    Simulation simulation({}, make_scene({}));
    Checkpoints checkpoints(simulation);
    for (int tick = 0; tick < 1200; ++tick) {
        simulation.advance_to(simulation.get_world().clock.get_next_tick_time());
        checkpoints.record_tick(simulation, 300);
    }
    for (Micros time = 0; time < 10'000'000; time += 123'456)
        EXPECT_LT(time - checkpoints.find_last_before(time).get_time(), 100'000);
}

}  // namespace
}  // namespace flingwalk
