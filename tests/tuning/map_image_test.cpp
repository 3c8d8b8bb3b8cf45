// The user's map: an image as the ground, or bounds far from the town.
#include "io/param_text.h"
#include "test_images.h"
#include "tuning/app_state_fixture.h"
#include "tuning/export/unity_package.h"
#include "tuning/patches/presets.h"

namespace flingwalk {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct MapTest : AppStateTest {
    std::filesystem::path save_image(const std::string& bytes) {
        write_file(data_directory.path / "map.png", bytes);
        return data_directory.path / "map.png";
    }
    void drop_image() { open_batch(app_state, read_files(std::array{save_image(png)})); }
    void move_bounds() {
        app_state.commit_edit(make_values_patch({parse_assignment("pan.bounds=150"),
                                                 parse_assignment("pan.bounds_center_x=400"),
                                                 parse_assignment("pan.bounds_center_z=250")}));
        run_for(0.1);
    }
    [[nodiscard]] Vec2 get_character_position() const {
        return to_xz(app_state.make_snapshot().visual.position);
    }

    std::string png = encode_image(make_quadrant_image({80, 32}));
    std::string jpeg = encode_image(make_quadrant_image({80, 32}), ImageFormat::jpeg);
};

TEST_F(MapTest, ImageFillsBoundsInTopDownView) {
    move_bounds();
    const Project before = app_state.get_user_project();
    drop_image();
    EXPECT_EQ(app_state.get_params().pan.bounds, 150);
    EXPECT_EQ(app_state.get_params().pan.bounds_z, 60);
    EXPECT_EQ(app_state.get_params().camera.projection, Projection::orthographic);
    EXPECT_EQ(app_state.get_viewpoint().focus, Vec2(400, 250));
    EXPECT_EQ(app_state.get_viewpoint().pitch_deg, 90);
    EXPECT_EQ(app_state.get_viewpoint().yaw_deg, 0);
    EXPECT_EQ(get_character_position(), Vec2(400, 250));
    EXPECT_TRUE(app_state.get_simulation().get_scene()->boxes.empty());
    EXPECT_THAT(app_state.messages.confirmation,
                AllOf(HasSubstr("Map half depth"), HasSubstr("Links")));
    app_state.undo();
    EXPECT_TRUE(app_state.get_user_project() == before);
    EXPECT_EQ(app_state.get_simulation().get_scene()->map_image, nullptr);
    app_state.redo();
    EXPECT_NE(app_state.get_simulation().get_scene()->map_image, nullptr);
}

TEST_F(MapTest, MessageListsSharedValuesOnce) {
    open_file("a.decelerationRate = 0.3");
    drop_image();
    EXPECT_THAT(app_state.messages.changes, testing::Each(testing::Not(HasSubstr("baseline"))));
}

TEST_F(MapTest, ImageWithoutBoundsGetsDefaultWidth) {
    app_state.commit_edit(make_values_patch({parse_assignment("pan.bounds=0")}));
    drop_image();
    EXPECT_EQ(app_state.get_params().pan.bounds, 100);
    EXPECT_EQ(app_state.get_params().pan.bounds_z, 40);
}

TEST_F(MapTest, ImagePersistsUntilTownIsRestored) {
    drop_image();
    app_state.start_recording();
    run_for(0.1);
    app_state.play(load_builtin_tour());
    EXPECT_EQ(app_state.get_simulation().get_scene()->map_image, nullptr);
    app_state.start_search(get_param("pan.deceleration_rate"));
    EXPECT_NE(app_state.get_simulation().get_scene()->map_image, nullptr);
    restore_town(app_state);
    EXPECT_EQ(app_state.get_simulation().get_scene()->map_image, nullptr);
    EXPECT_GT(app_state.get_simulation().get_scene()->boxes.size(), 100U);
}

TEST_F(MapTest, RemovingImageRestoresBoundsAndView) {
    open_file("pan = { bounds = 30, bounds_z = 70 }\nstart.yaw = 45\na.decelerationRate = 0.3");
    const Project before = app_state.get_user_project();
    drop_image();
    open_file("pan.bounds = 500");
    open_batch(app_state, read_files(std::array{save_image(jpeg)}));
    restore_town(app_state);
    EXPECT_EQ(app_state.get_user_project(), before);
    EXPECT_EQ(app_state.get_viewpoint().yaw_deg, 45);
}

TEST_F(MapTest, RecordingsPlayOverImage) {
    drop_image();
    open_file("events = [[0, 'cancel']]");
    EXPECT_NE(app_state.get_simulation().get_scene()->map_image, nullptr);
}

TEST_F(MapTest, PresetsPreserveMapView) {
    drop_image();
    const Project before = app_state.get_user_project();
    app_state.load_preset({get_panel_presets().front().values});
    open_file(format_preset({}, Viewpoint{}));
    EXPECT_EQ(app_state.get_user_project(), before);
}

TEST_F(MapTest, PresetsPreserveMapZoom) {
    drop_image();
    const auto get_orthographic_size = [&] {
        run_for(0.1);
        return get_frustum_half_height(app_state.make_snapshot().view,
                                       app_state.get_viewpoint().distance);
    };
    const double size = get_orthographic_size();
    for (const Preset& preset : get_panel_presets()) {
        app_state.load_preset({preset.values});
        EXPECT_EQ(get_orthographic_size(), size) << preset.label;
    }
    open_file(format_preset({.camera = {.max_distance = 10}}, Viewpoint{}));
    EXPECT_EQ(get_orthographic_size(), size);
}

TEST_F(MapTest, TypedWidthRefitsView) {
    drop_image();
    const double distance = app_state.get_viewpoint().distance;
    app_state.commit_edit(make_values_patch({parse_assignment("pan.bounds=25")}));
    EXPECT_EQ(app_state.get_params().pan.bounds_z, 10);
    EXPECT_NEAR(app_state.get_viewpoint().distance, distance / 4, 1e-9);
}

TEST_F(MapTest, ZoomsOutToWholeTallImage) {
    open_batch(app_state,
               read_files(std::array{save_image(encode_image(make_quadrant_image({90, 160})))}));
    for (const double half_width : {100, 5000}) {
        app_state.commit_edit(make_values_patch({{&get_param("pan.bounds"), half_width}}));
        app_state.send(Wheel{-100});
        run_for(2);
        for (const double side : {-1, 1})
            EXPECT_TRUE(is_on_screen(app_state.make_snapshot().view,
                                     Vec3{1, 0, 16.0 / 9} * side * half_width))
                << half_width;
    }
    restore_town(app_state);
    EXPECT_EQ(app_state.get_params().camera.max_distance, 200);
}

TEST_F(MapTest, TunedZoomLimitSurvivesImage) {
    open_file("max_distance = 40");
    open_batch(app_state,
               read_files(std::array{save_image(encode_image(make_quadrant_image({90, 160})))}));
    EXPECT_EQ(app_state.get_params().camera.max_distance, 40);
    open_file("max_distance = 50");
    restore_town(app_state);
    EXPECT_EQ(app_state.get_params().camera.max_distance, 50);
}

TEST_F(MapTest, StoreRemovesOnlyUnusedCopies) {
    const std::filesystem::path directory = data_directory.path / "maps";
    for (const char* name : {"0123456789abcdef.png", "fedcba9876543210.jpg", "mine.png"})
        write_file(directory / name, png);
    app_state.map_images.remove_all_except("0123456789abcdef.png");
    EXPECT_FALSE(std::filesystem::exists(directory / "fedcba9876543210.jpg"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(directory), {}), 2);
}

TEST_F(MapTest, CharacterSpawnFollowsBounds) {
    app_state.load_scene({}, default_window_start, load_builtin_course());
    move_bounds();
    EXPECT_EQ(get_character_position(), Vec2(400, 250));
    EXPECT_EQ(to_xz(make_default_recording(app_state.get_user_project()).start.character),
              Vec2(400, 250));

    app_state.commit_edit(make_start_view_patch(Viewpoint{.pitch_deg = 70}));
    app_state.send(Reset{});
    run_for(0.1);
    EXPECT_EQ(app_state.get_viewpoint().focus, Vec2(400, 250));

    app_state.undo();
    app_state.undo();
    run_for(0.1);
    EXPECT_EQ(get_character_position(), Vec2(0));
}

TEST_F(MapTest, ExportClampsStartViewToBounds) {
    move_bounds();
    EXPECT_THAT(UnityExport(data_directory.path / "out")
                    .write(app_state.get_params(), {.pitch_deg = 70}, app_state.presets),
                HasSubstr("over (400, 250), with a pitch of 70°"));
}

}  // namespace
}  // namespace flingwalk
