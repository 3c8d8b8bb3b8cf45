// The Project tab shows what Apply writes.
#include "io/storage/read_file.h"
#include "ui/panel_fixture.h"
#include "unity_text.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;

struct ProjectTab : testing::Test, TempDirectory {
    std::filesystem::path open_game(const std::string& name, const std::string& objects) {
        std::filesystem::path file = project.save(name, objects);
        open_batch(panel.app_state, read_files({&file, 1}));
        panel.open_tab("Project");
        return file;
    }

    PanelFixture panel{{{1280, 2400}, false}, path};
    TempUnityProject project;
    std::string hero = format_unity_character(10, "Hero");
};

TEST_F(ProjectTab, FieldsUseInspectorNumbersAndRevert) {
    open_game("Hero.prefab", format_unity_character(10, "Hero", starter_fields, {.scale = 0.5}));
    EXPECT_FALSE(panel.has_widget("move.coyote_time"));
    panel.type_text("Height", "2");
    EXPECT_EQ(panel.request.text, "1.6");  // What the field showed, for a capsule of 0.8 m.
    EXPECT_EQ(panel.app_state.get_params().controller.height, 1);
    EXPECT_TRUE(
        panel.has_widget("Text of Center Y moves from 0.82 to 1.02, so that the bottom stays"));
    for (const auto& [text, gravity] : {std::pair{"-20", 20.0}, {"25", 25.0}}) {
        panel.type_text("Gravity", text);
        EXPECT_EQ(panel.app_state.get_params().move.gravity, gravity);
    }
    panel.click("Revert button of move.gravity");
    EXPECT_EQ(panel.app_state.get_params().move.gravity, 18);
}

TEST_F(ProjectTab, ChosenCameraSurvivesReadAgain) {
    open_game("Main.unity", hero + format_unity_camera(50, "Main", 15, 6) +
                                format_unity_camera(60, "Aim", 15, 2));
    EXPECT_FALSE(panel.has_widget("Player"));
    panel.type_text("Move Speed", "4");
    panel.click("Game camera");
    panel.click("Aim");
    panel.click("Read again");
    EXPECT_EQ(panel.app_state.get_params().shoulder.camera_distance, 2);
    EXPECT_EQ(panel.app_state.get_params().move.walk_speed, 4);
}

TEST_F(ProjectTab, RecenteringHasCheckbox) {
    open_game("Rings.prefab", format_unity_orbits(50, 0));
    panel.click("follow.recenter");
    EXPECT_FALSE(panel.app_state.get_params().follow.recenter);
}

TEST_F(ProjectTab, ListsFieldOutsideRange) {
    open_game("Hero.prefab",
              format_unity_character(10, "Hero", "  MoveSpeed: 500\n  RotationSmoothTime: 0.1\n"));
    EXPECT_TRUE(panel.has_widget("Heading of Move Speed"));
    EXPECT_FALSE(panel.has_widget("move.walk_speed"));
}

TEST_F(ProjectTab, NotesFollowAllOpenedFiles) {
    const std::string no_camera =
        "Text of No camera is imported, so the camera has your own values.";
    open_game("Hero.prefab", hero);
    EXPECT_TRUE(panel.has_widget(no_camera));
    open_game("Camera.prefab", format_unity_camera(50, "Far", 0, 9));
    EXPECT_FALSE(panel.has_widget(no_camera));
    EXPECT_TRUE(
        panel.has_widget("Text of Hero.prefab: These fields were not imported: FallTimeout."));
}

TEST_F(ProjectTab, ApplyAsksAndMakesValuesImported) {
    const auto file = open_game("Hero.prefab", hero);
    panel.type_text("Move Speed", "3");
    panel.click("Apply to Unity");
    EXPECT_TRUE(panel.has_widget("Dialog title"));
    panel.click("Cancel");
    EXPECT_EQ(read_file(file), unity_header + hero);
    for (const char* name : {"Apply to Unity", "Apply"}) panel.click(name);
    EXPECT_THAT(read_file(file), HasSubstr("MoveSpeed: 3\n"));
    EXPECT_EQ(panel.app_state.get_reset_value(get_param("move.walk_speed")), 3);
    EXPECT_EQ(panel.app_state.get_baseline().value_or(Params{}).move.walk_speed, 3);
}

TEST_F(ProjectTab, ApplyKeepsSaveDuringDialog) {
    const auto file = open_game("Hero.prefab", hero);
    panel.type_text("Move Speed", "3");
    panel.click("Apply to Unity");
    project.save("Hero.prefab", hero + format_unity_object(90, "Rock"));
    panel.click("Apply");
    EXPECT_THAT(read_file(file), testing::AllOf(HasSubstr("MoveSpeed: 3\n"), HasSubstr("Rock")));
}

TEST_F(ProjectTab, ApplyIsDisabledInPreview) {
    open_game("Hero.prefab", hero);
    panel.type_text("Move Speed", "3");
    open_document(panel.app_state,
                  parse_tuning_file("walk_speed = 4\nkeep = ['walk_speed']", "link"));
    panel.run_frames(3);
    panel.click("Move Speed");
    EXPECT_THAT(panel.request.text, HasSubstr("4"));
    panel.click("Apply to Unity");
    EXPECT_FALSE(panel.ui.is_dialog_open());
}

TEST_F(ProjectTab, LongDialogFitsEachScreen) {
    open_game("Main.unity", hero + format_unity_camera(50, "Follow", 15, 6));
    for (const ImportedField& field :
         panel.app_state.get_user_project().unity_import.list_fields()) {
        if (field.is_editable()) panel.app_state.apply_edit({field.param, field.param->max});
    }
    panel.click("Apply to Unity");
    for (const Screen& screen : screens) {
        panel.screen.size = screen.size;
        panel.ui.widgets.is_touch = screen.touch;
        panel.run_frames(4);
        EXPECT_LE(panel.get_widget("Apply").max.y, screen.size.y);
    }
}

}  // namespace

}  // namespace flingwalk
