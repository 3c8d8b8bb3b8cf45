// The list of Inspector changes always compares the imported fields with the current values.
#include "tuning/export/script_export.h"

#include "io/documents/settings_file.h"
#include "io/format/builtin.h"
#include "tuning/app_state_fixture.h"
#include "tuning/export/inspector_changes.h"
#include "unity_text.h"

namespace flingwalk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct ImportedGame : AppStateTest {
    ImportedGame() { drop_game("Main.unity", scene); }

    void drop_game(const std::string& name, const std::string& objects) {
        open_batch(app_state, read_files(std::array{project.save(name, objects)}));
    }
    void set_value(std::string_view key, double value) {
        app_state.commit_edit(make_values_patch({{&get_param(key), value}}));
    }

    [[nodiscard]] std::vector<std::string> list_changes() const {
        const Project user_project = app_state.get_user_project();
        std::vector<std::string> lines;
        for (const InspectorChange& change :
             list_inspector_changes(user_project.unity_import, user_project.params))
            lines.push_back(format_inspector_change(change));
        return lines;
    }
    [[nodiscard]] std::string get_import_name() const {
        return app_state.get_user_project().unity_import.get_name();
    }

    TempUnityProject project;
    std::string scene =
        format_unity_character(10, "Hero") + format_unity_camera(50, "Follow", 15, 6);
};

TEST_F(ImportedGame, EachEditListsOneInspectorField) {
    drop_game("Small.unity", format_unity_character(10, "Hero", starter_fields, {.scale = 0.5}) +
                                 format_unity_camera(50, "Follow", 15, 6));
    EXPECT_THAT(list_changes(), IsEmpty());
    set_value("move.gravity", 20);
    set_value("controller.height", 1);
    set_value("camera.fov", 55);
    set_value("follow.look_height", 0.75);
    set_value("pan.deceleration_rate", 0.3);
    EXPECT_THAT(list_changes(),
                ElementsAre("Gravity: -18 → -20", "Height: 1.6 → 2",
                            "Center Y moves from 0.82 to 1.02, so that the bottom stays",
                            "Position Y: 1.3 → 1.5", "Vertical FOV: 40 → 55"));
}

TEST_F(ImportedGame, MessageHasTwoLinesAndListsFieldsFirst) {
    app_state.undo();
    open_batch(app_state, read_files(std::array{
                              project.save("Hero.prefab", format_unity_character(10, "Hero")),
                              project.save("Far.prefab", format_unity_camera(50, "Far", 0, 9))}));
    EXPECT_EQ(app_state.messages.confirmation,
              "Imported the player and the camera.\n"
              "The Project tab has the fields, and what was not read.");
    const std::vector<std::string>& changes = app_state.messages.changes;
    EXPECT_LT(std::ranges::find(changes, "Walk speed 2 to 2.5"),
              std::ranges::find(changes, "Tick rate 120 to 60"));
}

TEST_F(ImportedGame, WheelEditsCameraDistanceInOneUndoStep) {
    set_value("camera.zoom_step", 2);
    run_for(0.3, Scenario().add_event(0.05, Wheel{1}).add_event(0.15, Wheel{1}));
    EXPECT_THAT(list_changes(), ElementsAre("Camera Distance: 6 → 1.5"));
    EXPECT_EQ(app_state.get_viewpoint().follow_zoom, 1);
    app_state.undo();
    EXPECT_THAT(list_changes(), IsEmpty());
}

TEST_F(ImportedGame, TwoFingersEditCameraDistance) {
    run_for(0.3, Scenario()
                     .add_event(0.02, Touch{0, TouchPhase::down, {300, 300}})
                     .add_event(0.04, Touch{1, TouchPhase::down, {400, 300}})
                     .add_event(0.1, Touch{1, TouchPhase::move, {500, 300}})
                     .add_event(0.15, Touch{1, TouchPhase::up, {500, 300}})
                     .add_event(0.2, Touch{0, TouchPhase::up, {300, 300}}));
    EXPECT_THAT(list_changes(), ElementsAre("Camera Distance: 6 → 3"));
    EXPECT_THAT(app_state.get_simulation().get_world().rig.touches.fingers, IsEmpty());
}

TEST_F(ImportedGame, CameraWithoutDistanceFieldNeverZooms) {
    set_value("follow.rig", static_cast<double>(FollowRig::orbits));
    app_state.commit_edit(make_start_view_patch(Viewpoint{.follow_zoom = 2}));
    run_for(0.5, Scenario().add_event(0.1, Wheel{3}));
    EXPECT_THAT(list_changes(), IsEmpty());
    EXPECT_EQ(app_state.get_viewpoint().follow_zoom, 1);
}

TEST_F(ImportedGame, TunedValueWithoutFieldIsNamed) {
    const auto describe_unmapped = [&] {
        return describe_unmapped_changes(app_state.get_user_project().unity_import,
                                         app_state.get_params());
    };
    set_value("move.walk_speed", 3);
    set_value("move.coyote_time", 0.3);  // Starter Assets do not use it.
    EXPECT_EQ(describe_unmapped(), "");
    set_value("camera.orbit_sensitivity", 1);
    EXPECT_EQ(describe_unmapped(), "Tuned, but with no field to apply to: Sensitivity.");
}

TEST_F(ImportedGame, BaselineDoesNotAffectList) {
    set_value("move.walk_speed", 3);
    app_state.toggle_baseline_preview();
    EXPECT_THAT(list_changes(), ElementsAre("Move Speed: 2.5 → 3"));
    app_state.toggle_baseline_preview();
    app_state.commit_edit(make_baseline_patch(std::nullopt));
    app_state.commit_edit(make_baseline_patch(app_state.get_params()));
    EXPECT_THAT(list_changes(), ElementsAre("Move Speed: 2.5 → 3"));
}

TEST_F(ImportedGame, FileReplacesOnlyItsSlots) {
    set_value("move.walk_speed", 3);
    drop_game("Camera.prefab", format_unity_camera(50, "Far", 0, 9));
    set_value("shoulder.camera_distance", 8);
    EXPECT_THAT(list_changes(), ElementsAre("Move Speed: 2.5 → 3", "Camera Distance: 9 → 8"));
    drop_game("Other.prefab", format_unity_character(10, "Other"));
    EXPECT_THAT(list_changes(), ElementsAre("Camera Distance: 9 → 8"));
    EXPECT_EQ(get_import_name(), "Other.prefab and Camera.prefab");
    app_state.undo();
    EXPECT_EQ(get_import_name(), "Main.unity and Camera.prefab");
    EXPECT_EQ(list_changes().size(), 2U);
}

TEST_F(ImportedGame, ReimportPreservesTunedValues) {
    set_value("move.walk_speed", 3);
    project.save("Main.unity",
                 format_unity_character(10, "Hero") + format_unity_camera(50, "Follow", 15, 7));
    open_batch(app_state, read_imported_files(app_state.get_user_project().unity_import));
    EXPECT_EQ(app_state.get_params().shoulder.camera_distance, 7);
    EXPECT_THAT(list_changes(), ElementsAre("Move Speed: 2.5 → 3"));
}

TEST_F(ImportedGame, OpeningOrderDoesNotMatter) {
    std::array files{
        project.save("Camera.prefab", format_unity_camera(50, "Far", 0, 9)),
        project.save("Hero.prefab", format_unity_character(10, "Hero")),
        project.save("Pan.prefab", format_unity_object(20, "Map") +
                                       format_unity_script(22, 20, "  decelerationRate: 0.3\n"))};
    std::vector<Project> results;
    do {
        AppState other({}, {}, std::nullopt);
        for (const std::filesystem::path& file : files) open_batch(other, read_files({&file, 1}));
        results.push_back(
            apply_patch(other.get_user_project(), make_camera_toggle_patch(CameraMode::map)));
    } while (std::ranges::next_permutation(files).found);
    EXPECT_EQ(std::ranges::count(results, results.front()), 6);
    EXPECT_EQ(results.front().unity_import.list_files().size(), 3U);
}

TEST_F(ImportedGame, MovedFileReplacesItsOldPath) {
    set_value("move.walk_speed", 3);
    std::filesystem::path path = project.path / "Assets/Main.unity";
    for (const char* name : {"Levels/Main.unity", "Renamed.unity"}) {
        std::filesystem::remove(std::exchange(path, project.save(name, scene)));
        open_batch(app_state, read_files({&path, 1}));
        EXPECT_THAT(app_state.get_user_project().unity_import.list_files(),
                    ElementsAre(path.string()));
        EXPECT_THAT(list_changes(), ElementsAre("Move Speed: 2.5 → 3"));
    }
}

TEST_F(ImportedGame, ResetViewIsLevel) {
    app_state.send(Reset{});
    run_for(0.1);
    EXPECT_NEAR(app_state.make_snapshot().view.pitch_deg, 0, 1e-9);
}

TEST_F(ImportedGame, DroppedGameSectionIsIgnored) {
    open_file(
        "fov = 70\ngame.player_fields = [['move.walk_speed', 9, 1, 0, 'Other', 'Move Speed']]");
    EXPECT_THAT(list_changes(), ElementsAre("Vertical FOV: 40 → 70"));
}

TEST_F(ImportedGame, VariantOverridesBaseInSameBatch) {
    const auto variant =
        project.save("A variant.prefab", format_unity_instance(7, 1, {{12, "MoveSpeed", "4"}}), 2);
    open_batch(app_state, read_files(std::array{variant, project.save("Base.prefab", scene, 1)}));
    EXPECT_EQ(app_state.get_params().move.walk_speed, 4);
}

TEST_F(ImportedGame, GamePresetsPreserveCamera) {
    for (const char* name : {"action", "platformer"}) {
        const Params before = app_state.get_params();
        app_state.commit_edit(make_values_patch(load_builtin_preset(name)));
        EXPECT_EQ(app_state.get_params().follow, before.follow);
        EXPECT_EQ(app_state.get_params().shoulder, before.shoulder);
        EXPECT_EQ(app_state.get_params().camera, before.camera);
    }
}

TEST_F(ImportedGame, IsSavedInSettingsButNotRecordings) {
    const std::filesystem::path file = data_directory.path / "settings.toml";
    SettingsFile(file).save({app_state.get_user_project(), {}});
    EXPECT_TRUE(read_settings(file).value_or(Settings{}).project == app_state.get_user_project());
    app_state.start_recording();
    run_for(0.2, fling);
    app_state.stop();
    EXPECT_THAT(format_recording(*app_state.recordings.get_selected()), Not(HasSubstr("Main")));
}

TEST(ShortScripts, HeaderCommentListsOmittedFeatures) {
    EXPECT_EQ(
        describe_omissions(ShortScript::pan, {}) + describe_omissions(ShortScript::character, {}),
        "");
    for (const auto& [script_type, preset, text] :
         {std::tuple{ShortScript::pan, "android", "Android's curve"},
          {ShortScript::character, "action", "run and jump"}}) {
        const std::string script =
            format_short_script(script_type, apply_assignments({}, load_builtin_preset(preset)));
        EXPECT_THAT(script.substr(0, script.find("public class")),
                    testing::AllOf(HasSubstr(text), HasSubstr("package")));
        EXPECT_LE(std::ranges::count(script, '\n'), 130);
    }
}

TEST(ShortScripts, OmitsParamsOfOmittedModel) {
    EXPECT_THAT(describe_omissions(ShortScript::character,
                                   apply_assignments({}, load_builtin_preset("platformer"))),
                HasSubstr("out this model's acceleration, run and jump, which"));
}

TEST(ShortScripts, DoesNotRecommendPackageForClassicModel) {
    for (const ShortScript script_type : enum_values<ShortScript>)
        EXPECT_THAT(
            describe_omissions(script_type, apply_assignments({}, load_builtin_preset("classic"))),
            testing::EndsWith(" does not reproduce the classic model's bugs."));
}

TEST(ShortScripts, OmissionNamesEachFeatureOnce) {
    EXPECT_EQ(describe_omissions(
                  ShortScript::pan,
                  {.pan = {.bounds = 9, .bounds_z = 5, .bounds_hold = BoundsConfinement::view}}),
              "FlingPan leaves out the bounds, which the Unity package has.");
}

TEST(ShortScripts, ClassicPresetExportsNoJolt) {
    Params params = apply_assignments({}, load_builtin_preset("classic"));
    EXPECT_THAT(format_short_script(ShortScript::pan, params), HasSubstr("stopSpeed = 0.05f;"));
    params.pan.stop_speed = 0.5;
    params.pan.mode = PanMode::obj;
    EXPECT_THAT(format_short_script(ShortScript::pan, params),
                testing::AllOf(HasSubstr("stopSpeed = 0.5f;"), HasSubstr("mode = Mode.obj;")));
}

TEST(ShortScripts, ContainsTunedValuesWithin130Lines) {
    const Params tuned{.pan = {.deceleration_rate = 0.25}, .move = {.rotation_smooth_time = 0.07}};
    for (const auto& [script_type, field] :
         {std::pair{ShortScript::pan, "decelerationRate = 0.25f;"},
          {ShortScript::character, "RotationSmoothTime = 0.07f;"}}) {
        EXPECT_THAT(format_short_script(script_type, tuned), HasSubstr(field));
        EXPECT_LT(std::ranges::count(format_short_script(script_type, tuned), '\n'), 130);
    }
}

}  // namespace
}  // namespace flingwalk
