// Checks that the tour shows what its captions state.
#include <cmath>
#include <string_view>

#include "io/format/builtin.h"
#include "tuning/app_state_fixture.h"
#include "tuning/recording/chapters.h"

namespace flingwalk {
namespace {

struct Tour : AppStateTest {
    struct Sides {
        Snapshot classic;
        Snapshot refined;
    };

    Tour() { app_state.play(tour); }

    Sides seek_in_chapter(std::string_view title, double after_s) {
        seek(to_seconds(std::ranges::find(chapters, title, &Chapter::title)->start) + after_s);
        // As in a slider's preview, the baseline is the "before".
        return {app_state.make_baseline_snapshot().value_or(app_state.make_snapshot()),
                app_state.make_snapshot()};
    }

    /// The classic script's glide distance divided by the refined one's, both from `from_s` in the
    /// chapter.
    double get_glide_ratio(std::string_view title, double from_s, double to_s) {
        const double start = seek_in_chapter(title, from_s).classic.rig.pan.object_position.x;
        const Sides end = seek_in_chapter(title, to_s);
        return (end.classic.rig.pan.object_position.x - start) /
               (end.refined.rig.pan.object_position.x - start);
    }

    static double get_separation(const Sides& sides) {
        return glm::distance(sides.classic.visual.position, sides.refined.visual.position);
    }

    const Recording tour = load_builtin_tour();
    const std::vector<Chapter> chapters = list_chapters(tour);
};

TEST_F(Tour, ShowsThreePanBugs) {
    EXPECT_NEAR(get_glide_ratio("Lost fling", 2.18, 5.4), 1, 0.1);
    EXPECT_NEAR(get_glide_ratio("Lost fling", 7.72, 11.9), 0, 1e-9);
    EXPECT_LT(get_glide_ratio("Jolt", 2.18, 5.4), 0.7);
    EXPECT_NEAR(get_glide_ratio("Frame rate", 1.2, 3.9), 0.98, 0.01);
    EXPECT_NEAR(get_glide_ratio("Frame rate", 6.2, 10.9), 0.89, 0.005);
}

TEST_F(Tour, ShowsThreeCharacterBugs) {
    EXPECT_GT(get_separation(seek_in_chapter("Fast diagonal", 3.4)), 1);
    EXPECT_LT(get_separation(seek_in_chapter("Walking on", 4.7)), 0.05);
    EXPECT_GT(get_separation(seek_in_chapter("Walking on", 7)), 4);
    EXPECT_GT(get_separation(seek_in_chapter("Stale turn", 5)), 0.7);
}

TEST_F(Tour, CodeLinesMatchManualAndScripts) {
    const std::string manual =
        read_file(SOURCE_DIR "/docs/pan.md") + read_file(SOURCE_DIR "/docs/character.md");
    const std::string fixed_scripts = read_file(SOURCE_DIR "/assets/scripts/FlingPan.cs") +
                                      read_file(SOURCE_DIR "/assets/scripts/TurningWalker.cs");
    int bug_count = 0;
    for (const PresentationEvent& event : tour.presentation_events) {
        const auto* caption = std::get_if<Caption>(&event.action);
        if (caption == nullptr || caption->text->fixed_code.empty()) continue;
        ++bug_count;
        EXPECT_TRUE(manual.find(caption->text->buggy_code + '\n') != std::string::npos);
        // A trailing comment is the tour's own.
        const std::string& fixed_code = caption->text->fixed_code;
        EXPECT_FALSE(
            caption->text->buggy_code.starts_with(fixed_code.substr(0, fixed_code.find("  //"))));
        EXPECT_TRUE(fixed_scripts.find(fixed_code.substr(0, fixed_code.find("  //")) + '\n') !=
                    std::string::npos);
    }
    EXPECT_EQ(bug_count, 6);
}

TEST_F(Tour, Lasts90SecondsAndPreservesState) {
    run_for(85, {}, 0.2);
    EXPECT_NE(get_playback(app_state), nullptr);
    run_for(10, {}, 0.2);
    EXPECT_EQ(get_playback(app_state), nullptr);
    EXPECT_TRUE(app_state.get_simulation().get_last_turn().is_sample());
    EXPECT_EQ(app_state.get_params(), Params{});
}

TEST_F(Tour, PausesAtChapterEndWithCaption) {
    app_state.waits_after_chapters = true;
    for (std::size_t next = 1; next <= chapters.size(); ++next) {
        run_for(15, {}, 0.2);
        ASSERT_NE(get_playback(app_state), nullptr);
        const Simulation& simulation = get_playback(app_state)->get_recorded_simulation();
        EXPECT_EQ(simulation.get_time() + 1,
                  next < chapters.size() ? chapters[next].start : tour.duration);
        EXPECT_NE(simulation.get_caption().body, "");
        if (next < chapters.size()) {
            EXPECT_FALSE(simulation.get_caption().body.starts_with(chapters[next].title));
        }
        app_state.toggle_pause();
    }
    run_for(1);
    EXPECT_EQ(get_playback(app_state), nullptr);
    EXPECT_FALSE(app_state.clock.is_paused);
}

TEST_F(Tour, InputWhileWaitingDoesNotAffectTour) {
    const Sides reference = seek_in_chapter("Walking on", 7);
    app_state.waits_after_chapters = true;
    seek_in_chapter("Fast diagonal", 8);
    run_for(2);
    run_for(2, Scenario().press_key(Action::right, 0).press_key(Action::forward, 0));
    EXPECT_GT(
        get_separation({app_state.make_snapshot(),
                        app_state.make_baseline_snapshot().value_or(app_state.make_snapshot())}),
        1);
    app_state.toggle_pause();
    run_for(7);
    EXPECT_LT(
        glm::distance(app_state.make_snapshot().visual.position, reference.refined.visual.position),
        0.1);
}

TEST_F(Tour, SkipsChaptersWhilePaused) {
    app_state.toggle_pause();
    for (const int count : {-1, 1, 1, 1, -1}) app_state.skip_chapters(count);
    while (get_playback(app_state)->is_seeking()) run_for(0.01);
    run_for(0.5);
    EXPECT_NEAR(to_seconds(app_state.get_simulation().get_time() - chapters[2].start), 0.5, 0.1);
}

TEST_F(Tour, StopClearsPause) {
    app_state.toggle_pause();
    app_state.stop();
    EXPECT_FALSE(app_state.clock.is_paused);
}

TEST_F(Tour, SeekSkipsChapterPauses) {
    app_state.waits_after_chapters = true;
    seek(to_seconds(chapters[1].start) - 0.005);
    app_state.seek(to_micros(50));
    while (get_playback(app_state)->is_seeking()) run_for(0.01);
    run_for(1);
    EXPECT_FALSE(app_state.clock.is_paused);
    EXPECT_GT(to_seconds(app_state.get_simulation().get_time()), 50.5);
}

}  // namespace
}  // namespace flingwalk
