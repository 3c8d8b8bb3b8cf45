// A Unity file is imported exactly, or a diagnostic names what was not imported.
#include <gmock/gmock.h>

#include "io/name_matching.h"
#include "io/unity_import_fixture.h"

namespace flingwalk {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(UnityImportTest, ImportsControllerCapsuleAndCamera) {
    const UnityDocument imported = import_scene(hero + format_unity_camera(50, "Follow", 15, 6));
    const Params params = apply_assignments({}, get_imported_values(imported));
    EXPECT_EQ(params.move.model, MoveModel::starter);
    EXPECT_EQ(params.loop.tick_rate, 60);
    EXPECT_EQ(params.move.walk_speed, 2.5);
    EXPECT_EQ(params.move.gravity, 18);
    EXPECT_EQ(params.controller.radius, 0.4);
    EXPECT_EQ(params.camera.mode, CameraMode::follow);
    EXPECT_EQ(params.camera.fov, 40);
    EXPECT_EQ(params.follow.rig, FollowRig::shoulder);
    EXPECT_EQ(params.follow.look_height, 1.3);
    EXPECT_EQ(params.shoulder.camera_distance, 6);
    EXPECT_EQ(params.shoulder.damping_y, 0.5);
    EXPECT_EQ(params.shoulder.top_clamp, 80);
    EXPECT_THAT(imported.diagnostics, AllOf(HasSubstr("\"Hero\""), HasSubstr("\"Follow\""),
                                            HasSubstr("not imported: FallTimeout")));
}

TEST_F(UnityImportTest, ReportsMissingCameraOrCharacter) {
    EXPECT_THAT(import_scene(hero).diagnostics, HasSubstr("No camera"));
    EXPECT_THAT(import_scene(format_unity_camera(50, "Follow", 0, 6)).diagnostics,
                HasSubstr("no character"));
}

TEST_F(UnityImportTest, DistinguishesClassicScriptsFromShortScripts) {
    const auto format_scripts = [](std::string_view walk, std::string_view pan) {
        return format_unity_character(10, "Hero", walk) + format_unity_object(20, "Map") +
               format_unity_script(22, 20, pan);
    };
    const Params classic =
        import_params(format_scripts("  rotationSmoothTime: 0.2\n", "  decelerationRate: 0.3\n"));
    EXPECT_EQ(classic.move.model, MoveModel::classic);
    EXPECT_EQ(classic.move.rotation_smooth_time, 0.2);
    EXPECT_EQ(classic.pan.model, PanModel::classic);
    EXPECT_EQ(classic.pan.deceleration_rate, 0.3);
    const Params refined =
        import_params(format_scripts("  RotationSmoothTime: 0.2\n  MoveSpeed: 2\n  Gravity: -15\n",
                                     "  decelerationRate: 0.3\n  stopSpeed: 0.05\n"));
    EXPECT_EQ(refined.move.model, MoveModel::refined);
    EXPECT_EQ(refined.pan.model, PanModel::refined);
}

TEST_F(UnityImportTest, PrefersActiveFollowedCharacterWithCapsule) {
    const std::string others =
        format_unity_object(1, "A camera script") +
        format_unity_script(3, 1, "  rotationSmoothTime: 0.02\n") +
        format_unity_character(20, "Asleep", starter_fields, {.is_active = false}) +
        format_unity_character(30, "Guard (1)") + format_unity_character(40, "Guard");
    EXPECT_THAT(import_scene(others).diagnostics, HasSubstr("3 characters. \"Guard\" seems"));
    EXPECT_THAT(import_scene(others + hero + format_unity_camera(50, "Follow", 15, 4)).diagnostics,
                HasSubstr("4 characters. \"Hero\" seems"));
}

TEST_F(UnityImportTest, PrefersFarthestThenWidestPlayerCamera) {
    const Params params = import_params(
        hero + format_unity_object(20, "Crate") + format_unity_camera(30, "Crate's", 21, 9, 70) +
        format_unity_camera(40, "At the feet", 11, 8) +
        format_unity_camera(50, "Aim", 15, 1.5, 60) + format_unity_camera(60, "Zoom", 15, 5, 20) +
        format_unity_camera(70, "Follow", 15, 5, 45));
    EXPECT_EQ(params.shoulder.camera_distance, 5);
    EXPECT_EQ(params.camera.fov, 45);
}

TEST_F(UnityImportTest, CameraTargetSetsLookHeight) {
    EXPECT_EQ(import_params(hero + format_unity_object(20, "Head", {.y = 0.4, .parent = 15}) +
                            format_unity_camera(50, "Follow", 21, 4))
                  .follow.look_height,
              1.7);
}

TEST_F(UnityImportTest, UnparentedTargetUsesWorldPosition) {
    save_prefab(1, hero);
    const UnityDocument imported = import_scene(
        format_unity_instance(
            7, 1, {{11, "m_LocalPosition.y", "10"}, {12, "CinemachineCameraTarget", "", 20}}) +
        format_unity_object(20, "Target", {.y = 13}) + format_unity_camera(50, "Follow", 21, 4));
    EXPECT_EQ(apply_assignments({}, get_imported_values(imported)).follow.look_height, 3);
    EXPECT_THAT(imported.diagnostics, HasSubstr("not a child of the player"));
}

TEST_F(UnityImportTest, AppliesScaleOfAllAncestors) {
    const Params params = import_params(
        format_unity_object(1, "World", {.scale = 4}) +
        format_unity_character(10, "Hero", starter_fields, {.scale = 0.125, .parent = 2}) +
        format_unity_camera(50, "Follow", 15, 4));
    EXPECT_EQ(params.controller.height, 0.8);
    EXPECT_EQ(params.controller.radius, 0.2);
    EXPECT_EQ(params.follow.look_height, 0.65);
}

TEST_F(UnityImportTest, ImportsFreeLookOrbitsDampingAndAim) {
    const std::string lens = "  m_Lens:\n    FieldOfView: 50\n";
    const Params params = import_params(
        hero + format_unity_object(50, "FreeLook") +
        format_unity_script(52, 50,
                            lens +
                                "  m_LookAt: {fileID: 11}\n  m_Follow: {fileID: 11}\n  m_Orbits:\n"
                                "  - m_Height: 4.5\n    m_Radius: 1.75\n"
                                "  - m_Height: 2.5\n    m_Radius: 6\n"
                                "  - m_Height: 0.4\n    m_Radius: 1.3\n"
                                "  m_Rigs:\n  - {fileID: 0}\n  - {fileID: 62}\n  - {fileID: 0}\n") +
        format_unity_object(60, "MiddleRig", {.parent = 51}) +
        format_unity_script(62, 60, lens + "  m_ComponentOwner: {fileID: 71}\n") +
        format_unity_object(70, "cm", {.parent = 61}) +
        format_unity_script(72, 70, "  m_XDamping: 0.7\n  m_YDamping: 0.7\n  m_ZDamping: 0.7\n") +
        format_unity_script(73, 70, "  m_TrackedObjectOffset: {x: 0, y: 1.1, z: 0}\n"));
    EXPECT_EQ(params.follow.rig, FollowRig::orbits);
    EXPECT_EQ(params.follow.middle_radius, 6);
    EXPECT_EQ(params.follow.damping, 0.7);
    EXPECT_EQ(params.follow.look_height, 1.1);
}

TEST_F(UnityImportTest, OrbitalFollowIsRelativeToTarget) {
    const Params params = import_params(
        hero + format_unity_object(50, "Orbital") +
        format_unity_script(
            52, 50, "  Target:\n    TrackingTarget: {fileID: 15}\n  Lens:\n    FieldOfView: 50\n") +
        format_unity_script(
            53, 50,
            "  TrackerSettings:\n    PositionDamping: {x: 0.6, y: 0.6, z: 0.6}\n"
            "  OrbitStyle: 1\n  Orbits:\n    Top:\n      Radius: 2\n      Height: 5\n"
            "    Center:\n      Radius: 4\n      Height: 2\n"
            "    Bottom:\n      Radius: 2.5\n      Height: 0.1\n") +
        format_unity_script(54, 50,
                            "  Composition:\n    ScreenPosition: {x: 0, y: 0}\n"
                            "  TargetOffset: {x: 0, y: 0.2, z: 0}\n"));
    EXPECT_EQ(params.follow.middle_height, 3.3);
    EXPECT_EQ(params.follow.damping, 0.6);
    EXPECT_EQ(params.follow.look_height, 1.5);
}

TEST_F(UnityImportTest, AppliesOverridesThroughPrefabVariant) {
    save_prefab(1, hero);
    save_prefab(2, format_unity_instance(64, 1, {{12, "MoveSpeed", "20"}}));
    const Params params =
        import_params(format_unity_instance(7, 2, {{64 ^ 12, "SprintSpeed", "35"}}));
    EXPECT_EQ(params.move.walk_speed, 20);
    EXPECT_EQ(params.move.run_speed, 35);
    EXPECT_EQ(params.move.speed_change_rate, 8);
}

TEST_F(UnityImportTest, ResolvesOverriddenReferenceAcrossInstances) {
    save_prefab(1, hero);
    save_prefab(2, format_unity_camera(50, "Follow", 0, 3));
    EXPECT_EQ(import_params(format_unity_instance(7, 1) + format_unity_stripped(8, true, 7, 15) +
                            format_unity_instance(9, 2, {{52, "m_Follow", "", 8}}) +
                            format_unity_camera(100, "Unused", 0, 9))
                  .shoulder.camera_distance,
              3);
}

TEST_F(UnityImportTest, ImportsComponentsAddedToModelPrefab) {
    project.save("Knight.fbx", "", 1);
    const UnityDocument imported =
        import_scene(format_unity_instance(7, 1) + format_unity_stripped(8, false, 7, 919) +
                     format_unity_script(20, 8, starter_fields) + format_unity_capsule(21, 8));
    EXPECT_EQ(apply_assignments({}, get_imported_values(imported)).controller.slope_limit, 50);
    EXPECT_THAT(imported.diagnostics, HasSubstr("\"Knight\""));
}

TEST_F(UnityImportTest, SkipsAndReportsOutOfRangeValue) {
    const UnityDocument imported = import_scene(
        format_unity_character(10, "Hero", "  MoveSpeed: 9000\n  RotationSmoothTime: 0.2\n"));
    EXPECT_THAT(imported.diagnostics, HasSubstr("Move Speed was not imported"));
    const Params params =
        apply_assignments({.move = {.walk_speed = 3}}, get_imported_values(imported));
    EXPECT_EQ(params.move.walk_speed, 3);
    EXPECT_EQ(params.move.rotation_smooth_time, 0.2);
}

TEST_F(UnityImportTest, ReportsUnsupportedCameraType) {
    const UnityDocument imported = import_scene(
        hero + format_unity_object(50, "Top down") +
        format_unity_script(52, 50, "  m_Follow: {fileID: 11}\n  m_Lens:\n    FieldOfView: 20\n"));
    EXPECT_THAT(imported.diagnostics, HasSubstr("\"Top down\" was not read"));
    EXPECT_EQ(apply_assignments({}, get_imported_values(imported)).camera.fov, Params{}.camera.fov);
}

TEST_F(UnityImportTest, ErrorNamesCauseOfFailure) {
    save_prefab(3, format_unity_instance(5, 4));
    save_prefab(4, format_unity_instance(6, 3));
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"<<<<<<< HEAD\n" + hero, "merge conflict"},
             {hero.substr(0, hero.find("2.5") + 1), "truncated"},
             {format_unity_instance(7, 3), "cycle"},
             {format_unity_instance(7, 5, {{1, "m_Name", "Player"}}), "\"Player\""},
             {format_unity_character(1, "Eyes",
                                     "  MoveSpeed: 4\n  RotationSpeed: 1\n  SpeedChangeRate: 9\n"),
              "first-person"},
             {format_unity_character(1, "List", "  m_DecelerationRate: 0.135\n"),
              "found no character"}})
        EXPECT_THAT(get_import_error(text), is_error_with(cause));
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {std::string("\0\0\0\x16", 4), "Force Text"},
             {"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS"}})
        EXPECT_THAT([file = text] { (void)import_unity_file("Main.unity", file); },
                    testing::ThrowsMessage<InputError>(HasSubstr(cause)));
}

TEST_F(UnityImportTest, CorruptPlayerPrefabFailsImport) {
    const std::string scene = format_unity_instance(7, 1) + format_unity_character(20, "Villager");
    save_prefab(1, "<<<<<<< HEAD\n" + hero);
    EXPECT_THAT(get_import_error(scene), is_error_with("merge conflict"));
    save_prefab(1, hero);
    project.save("Copy.prefab", format_unity_character(10, "Other"), 1);
    EXPECT_THAT(get_import_error(scene), is_error_with("same GUID"));
}

TEST_F(UnityImportTest, IgnoresErrorsInUnrelatedPrefabs) {
    save_prefab(1, "<<<<<<< HEAD\n" + format_unity_object(1, "Tree"));
    EXPECT_THAT(import_scene(format_unity_instance(7, 1) +
                             format_unity_instance(8, 2, {{1, "m_Name", "Rock"}}) + hero)
                    .diagnostics,
                Not(HasSubstr("refab")));
}

TEST_F(UnityImportTest, FindsPackageCachePrefabThroughSymlink) {
    project.save("../Library/PackageCache/kit@1.0/Hero.prefab", hero, 1);
    const TempDirectory desktop;
    const std::filesystem::path link = desktop.path / "Level.unity";
    std::error_code symlink_error;
    std::filesystem::create_symlink(project.save("Main.unity", ""), link, symlink_error);
    if (symlink_error) GTEST_SKIP() << symlink_error.message();
    EXPECT_THAT(import_unity_file(link, unity_header + format_unity_instance(7, 1)).diagnostics,
                HasSubstr("Hero"));
}

TEST_F(UnityImportTest, RejectsInputBeyondLimits) {
    constexpr int levels = 40;
    save_prefab(levels, hero);
    for (int guid = 1; guid < levels; ++guid)
        save_prefab(guid, format_unity_instance(5, guid + 1) + format_unity_instance(6, guid + 1));
    EXPECT_THAT(get_import_error(format_unity_instance(7, 1)), is_error_with("32 levels"));
    EXPECT_THAT(get_import_error(format_unity_instance(7, levels - 20)),
                is_error_with("10000 controllers"));

    std::string chain = format_unity_character(10, "Hero", starter_fields, {.parent = 101});
    for (int id = 100; id < 2200; id += 2)
        chain += format_unity_object(id, "Group", {.parent = id + 3});
    EXPECT_THAT(get_import_error(chain), is_error_with("1000 ancestors"));
}

TEST(UnityNames, AreAcceptedAsKeys) {
    EXPECT_EQ(find_param("MoveSpeed").key, "move.walk_speed");
    EXPECT_EQ(find_param("move.MoveSpeed").key, "move.walk_speed");
    EXPECT_EQ(find_param("m_StepOffset").key, "controller.step_offset");
}

}  // namespace
}  // namespace flingwalk
