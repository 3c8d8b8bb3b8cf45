#include <gtest/gtest.h>

#include "gesture_generator.h"
#include "io/format/file_writer.h"

namespace flingwalk {
namespace {

TEST(Town, PreservesCourseAndClearCenter) {
    const std::vector<Box> course = load_builtin_boxes("course");
    const std::vector<Box> all = load_builtin_course();
    ASSERT_GT(all.size(), course.size() + 100);
    EXPECT_TRUE(std::equal(course.begin(), course.end(), all.begin()));
    for (const Box& box : std::span(all).subspan(course.size()))
        EXPECT_TRUE(!box.is_solid ||
                    glm::length(to_xz(box.center)) - glm::length(box.size) / 2 > 20);
}

TEST(Town, DefaultViewShowsCharacterAndCourse) {
    Scenario scenario;
    scenario.start = default_window_start;
    scenario.start.viewport_size = {944, 720};  // Beside the panel.
    const View view = scenario.run_to(0).view;
    EXPECT_NEAR(project_to_screen(view, default_window_start.character).x, view.viewport_size.x / 2,
                5);
    for (const Box& box : load_builtin_boxes("course")) {
        if (box.label.empty() || box.center.y > 2) continue;  // The beam is behind the camera.
        const Vec2 position = project_to_screen(view, box.center);
        EXPECT_EQ(glm::clamp(position, Vec2{30}, view.viewport_size - 30.0), position) << box.label;
    }
}

TEST(Town, SolidBoxesMatchVersion4) {
    const auto filter_solid = [](std::vector<Box> boxes) {
        std::erase_if(boxes, [](const Box& box) { return !box.is_solid; });
        return boxes;
    };
    const TuningFile stored = read_tuning_file(SOURCE_DIR "/tests/fixtures/v4_town.toml");
    EXPECT_EQ(filter_solid(load_builtin_course()),
              filter_solid(stored.boxes.value_or(std::vector<Box>{})));
}

TEST(Town, IsAbsentFromVersion1Recording) {
    EXPECT_EQ(to_recording(parse_tuning_file("version = 1\nevents = [[0, 'cancel']]", "f")).boxes,
              load_builtin_boxes("course"));
}

TEST(Town, Version3RecordingKeepsTallHouses) {
    const std::vector<Box> boxes =
        to_recording(parse_tuning_file("version = 3\nevents = [[0, 'cancel']]", "f")).boxes;
    EXPECT_EQ(boxes,
              to_recording(parse_tuning_file("version = 2\nevents = [[0, 'cancel']]", "f")).boxes);
    EXPECT_EQ(boxes.size(), 374U);
    EXPECT_NE(boxes, load_builtin_course());
    EXPECT_EQ(to_recording(parse_tuning_file("version = 3", "f")).boxes, load_builtin_course());
}

/// The fraction of the view that boxes cover.
double get_occluded_fraction(const View& view, const CollisionWorld& collision) {
    constexpr int side = 12;
    const Vec3 center =
        view.position + get_view_axes(view.yaw_deg, view.pitch_deg).forward * view.focus_distance;
    int occluded_count = 0;
    for (int i = 0; i < side * side; ++i) {
        const Vec2 pointer = view.viewport_size * (Vec2{i % side, i / side} + 0.5) / double{side};
        const Vec3 ground = center + from_xz(unproject_to_ground_offset(view, pointer), 0.01);
        if (collision.cast_line(view.position, ground) < 1) ++occluded_count;
    }
    return occluded_count / double{side * side};
}

// Among enough flings one always ends at a house, so only the first 64 have a limit on the worst.
TEST(Town, FirstFlingRarelyEndsAmongRoofs) {
    constexpr unsigned fling_count = 512;
    const CollisionWorld town(load_builtin_course());
    unsigned among_roofs = 0;
    for (unsigned seed = 0; seed < scale_seed_count(fling_count); ++seed) {
        Scenario scenario;
        scenario.start = default_window_start;
        scenario.start.viewport_size = seed % 16 < 8 ? Vec2{944, 720} : Vec2{390, 730};
        GestureGenerator(seed).add_fling(scenario, 0.1, 45.0 * seed);
        const double occluded_fraction = get_occluded_fraction(scenario.run_to(4).view, town);
        among_roofs += occluded_fraction < 0.34 ? 0 : 1;
        if (seed < 64) {
            EXPECT_LT(occluded_fraction, 0.45) << "seed " << seed;
        }
    }
    EXPECT_LE(among_roofs, 0.03 * fling_count);
}

TEST(Town, NonSolidBoxDoesNotCollide) {
    Scenario scenario = Scenario().press_key(Action::forward, 0);
    const Vec3 unobstructed = scenario.run_to(2).visual.position;
    scenario.boxes = {{.center = {0, 0, 2}, .size = {4, 4, 1}, .is_solid = false}};
    EXPECT_EQ(scenario.run_to(2).visual.position, unobstructed);
}

TEST(Town, BoxColorAndLabelRoundTrip) {
    const Recording recording = to_recording(parse_tuning_file(
        "boxes = [{ color = '#FF8000', label = '我 \"1\" %s', solid = false }]", "f"));
    EXPECT_EQ(recording.boxes,
              (std::vector<Box>{{.color = 0xFF8000, .label = "我 \"1\" %s", .is_solid = false}}));
    EXPECT_EQ(to_recording(parse_tuning_file(format_recording(recording), "f")).boxes,
              recording.boxes);
}

}  // namespace
}  // namespace flingwalk
