// Home-made controllers, a camera's heights, and the choice among players and cameras.
#include "io/unity_import_fixture.h"
#include "tuning/map_start.h"

namespace flingwalk {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string replace_first(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// Its origin is at the center of its capsule, 0.8 m above the feet.
std::string format_custom_player(std::string_view fields) {
    return format_unity_object(10, "Hero", {.y = 5}) + format_unity_script(12, 10, fields) +
           replace_first(format_unity_capsule(13, 10), "0.82", "0");
}

std::string format_camera(int id, std::string_view name, double distance, int priority) {
    return replace_first(format_unity_camera(id, name, 15, distance), "  m_Follow",
                         fmt::format("  m_Priority: {}\n  m_Follow", priority));
}

const std::string three_cameras = format_camera(50, "PlayerAimCamera", 2, 20) +
                                  format_camera(60, "Main", 4, 10) +
                                  format_camera(70, "Boss", 18, 0);

TEST_F(UnityImportTest, CustomControllerInAnySpelling) {
    for (const char* name : {"turnSmoothTime", "_turnSmoothTime", "m_TurnSmoothTime",
                             "turn_smooth_time", "turnsmoothtime"}) {
        const Params params =
            import_params(format_custom_player(fmt::format("  speed: 6\n  {}: 0.17\n", name)));
        EXPECT_EQ(params.move.rotation_smooth_time, 0.17) << name;
        EXPECT_EQ(params.move.walk_speed, 6);
        EXPECT_EQ(params.controller.height, 1.6);
        EXPECT_EQ(params.move.model, MoveModel::starter);
        EXPECT_GE(params.move.speed_change_rate, params.loop.tick_rate);  // Full speed in one tick.
    }
}

TEST_F(UnityImportTest, CustomControllerNamesOtherFields) {
    const UnityDocument document = import_scene(format_custom_player(
        "  speed: 6\n  walkSpeed: 3\n  gravity: -9\n  _turnSmoothTime: 0.1\n"));
    EXPECT_THAT(document.diagnostics, HasSubstr("not imported: gravity, speed, walkSpeed."));
    EXPECT_EQ(document.unity_import.find_field(get_param("move.rotation_smooth_time"))->label,
              "Turn Smooth Time");
}

TEST_F(UnityImportTest, OrbitsCountFromTargetCapsule) {
    const std::string head = format_unity_object(20, "Head", {.y = 0.5, .parent = 11});
    const std::string with_controller = format_custom_player("  health: 3\n");
    const std::string with_collider =
        replace_first(replace_first(with_controller, "!u!143 &13\nCharacterController",
                                    "!u!136 &13\nCapsuleCollider"),
                      "  m_Name: Hero", "  - component: {fileID: 13}\n  m_Name: Hero");
    for (const std::string& body : {with_controller, with_collider}) {
        const FollowParams follow = import_params(body + head + format_unity_orbits(50, 21)).follow;
        EXPECT_EQ(follow.middle_height, 1.3 + 2);
        EXPECT_EQ(follow.look_height, 1.3);
    }
}

TEST_F(UnityImportTest, CameraPrefabCountsFromPlayerPrefab) {
    const auto read = [&](const std::string& name, const std::string& objects) {
        return import_unity_file(project.save(name, objects), unity_header + objects).unity_import;
    };
    const UnityImport player = read("Hero.prefab", hero);
    const UnityImport camera = read("Rings.prefab", format_unity_orbits(50, 0));
    for (const auto& order :
         {std::array{player, camera, camera}, std::array{camera, player, player}}) {
        Project merged;
        for (const UnityImport& opened : order)
            merged = apply_patch(merged, make_import_patch(merged, opened));
        EXPECT_EQ(merged.params.follow.middle_height, 1.3 + 2);
        EXPECT_EQ(merged.params.follow.look_height, 1.3);
    }
}

TEST_F(UnityImportTest, TargetAboveBodyNeedsCamera) {
    const std::string tall_target = replace_first(hero, "y: 1.3", "y: 4");
    EXPECT_EQ(import_params(tall_target).follow.look_height, FollowParams{}.look_height);
    EXPECT_EQ(
        import_params(tall_target + format_unity_camera(50, "Main", 15, 9)).follow.look_height, 4);
}

TEST_F(UnityImportTest, ShoulderCameraStartsLevel) {
    const Project imported =
        apply_patch({}, make_import_patch({}, import_scene(hero + three_cameras).unity_import));
    EXPECT_EQ(make_default_recording(imported).start.view.follow_orbit, 0.2);  // Of -20° to 80°.
}

TEST_F(UnityImportTest, DefaultCameraSkipsAimThenUsesPriority) {
    const UnityImport imported = import_scene(hero + three_cameras).unity_import;
    EXPECT_THAT(imported.camera.candidates, ElementsAre("Main", "Boss", "PlayerAimCamera"));
}

TEST_F(UnityImportTest, NamedCameraAndPlayerAreKept) {
    const std::string scene =
        hero + three_cameras +
        format_unity_character(30, "Rival", starter_fields, {.is_active = false});
    const UnityImport chosen =
        import_scene(scene, {.player_name = "Rival", .camera_name = "Boss"}).unity_import;
    const UnityImport again = import_scene(scene, {chosen}).unity_import;
    EXPECT_THAT(again.player.candidates, ElementsAre("Rival", "Hero"));
    EXPECT_EQ(again.find_value(get_param("shoulder.camera_distance")), 18);
    EXPECT_THAT([&] { import_scene(scene, {.camera_name = "Drone"}); },
                testing::ThrowsMessage<InputError>(
                    AllOf(HasSubstr("Drone"), HasSubstr("\"Boss\", \"Main\""))));
}

TEST_F(UnityImportTest, IgnoresDisabledComponents) {
    const std::string disabled =
        replace_first(format_camera(80, "Far", 30, 99), "m_Enabled: 1", "m_Enabled: 0");
    EXPECT_THAT(import_scene(hero + disabled).diagnostics, HasSubstr("disabled"));
    const std::string old_body = replace_first(
        format_unity_script(58, 50, "  ShoulderOffset: {x: 1, y: 0, z: 0}\n  CameraDistance: 2\n"),
        "m_Enabled: 1", "m_Enabled: 0");
    EXPECT_EQ(import_params(hero + old_body + format_unity_orbits(50, 15)).follow.rig,
              FollowRig::orbits);
}

TEST_F(UnityImportTest, IgnoresDisabledComponentOfInactiveCamera) {
    const std::string old_body = replace_first(
        format_unity_script(58, 53, "  ShoulderOffset: {x: 1, y: 0, z: 0}\n  CameraDistance: 2\n"),
        "m_Enabled: 1", "m_Enabled: 0");
    const std::string inactive_camera =
        replace_first(format_camera(50, "Main", 7, 0), "m_IsActive: 1", "m_IsActive: 0");
    EXPECT_EQ(import_params(hero + old_body + inactive_camera).shoulder.camera_distance, 7);
}

TEST_F(UnityImportTest, ReimportDropsDisabledComponents) {
    const std::string old_camera = format_camera(80, "Old", 30, 0);
    const UnityImport before = import_scene(hero + old_camera).unity_import;
    const Params params =
        import_params(replace_first(hero, "m_Enabled: 1", "m_Enabled: 0") +
                          format_unity_script(19, 10, "  turnSmoothTime: 0.2\n") +
                          replace_first(old_camera, "m_Enabled: 1", "m_Enabled: 0") +
                          format_camera(90, "New", 5, 0),
                      {before});
    EXPECT_EQ(params.move.rotation_smooth_time, 0.2);
    EXPECT_EQ(params.shoulder.camera_distance, 5);
}

TEST_F(UnityImportTest, ScrollViewIsNoPanScript) {
    const std::string list =
        format_unity_object(20, "List") +
        format_unity_script(22, 20, "  elasticity: 0.1\n  inertia: 1\n  decelerationRate: 0.03\n");
    EXPECT_TRUE(import_scene(hero + list).unity_import.pan_script.is_empty());
}

TEST_F(UnityImportTest, OriginalScriptsHaveLiteralSpeeds) {
    const Params params = import_params(format_custom_player("  RotationSmoothTime: 0.12\n") +
                                        format_unity_script(22, 10, "  decelerationRate: 0.2\n"));
    EXPECT_EQ(params.move.scripted_speed, 1);
    EXPECT_EQ(params.pan.stop_speed, 1);
}

TEST_F(UnityImportTest, ExportedScriptsAreRefined) {
    const Params params = import_params(
        format_custom_player("  RotationSmoothTime: 0.1\n  MoveSpeed: 3\n  Gravity: -9\n  "
                             "AxisSensitivity: 4\n  AxisGravity: 5\n") +
        format_unity_script(22, 10, "  mode: 0\n  decelerationRate: 0.2\n  stopSpeed: 0.1\n"));
    EXPECT_EQ(params.move.model, MoveModel::refined);
    EXPECT_EQ(params.move.axis_gravity, 5);
    EXPECT_EQ(params.pan.model, PanModel::refined);
}

TEST_F(UnityImportTest, ReadsRadialScaleAndRecentering) {
    const FollowParams follow = import_params(hero + format_unity_orbits(50, 15)).follow;
    EXPECT_EQ(follow.middle_radius, 4);
    EXPECT_TRUE(follow.recenter);
    EXPECT_EQ(follow.recenter_wait, 0.5);
    EXPECT_NEAR(follow.recenter_time, 3.319, 0.001);
}

TEST_F(UnityImportTest, NamesUnmodeledCameraSettings) {
    EXPECT_THAT(import_scene(hero + format_unity_orbits(50, 15)).diagnostics,
                Not(HasSubstr("not modelled")));
    EXPECT_THAT(import_scene(
                    hero + format_unity_orbits(50, 15, "    ModeOverride: 3\n") +
                    format_unity_script(57, 50, "  Offset: {x: 1, y: 0, z: 0}\n  ApplyAfter: 1\n") +
                    format_unity_script(58, 50,
                                        "  Composition:\n    ScreenPosition: {x: 0, y: 0.2}\n  "
                                        "TargetOffset: {x: 0, y: 0, z: 0}\n"))
                    .diagnostics,
                AllOf(HasSubstr("physical lens"), HasSubstr("Camera Offset"),
                      HasSubstr("Screen Position")));
}

TEST_F(UnityImportTest, NamesLensInheritedFromMainCamera) {
    const auto get_diagnostics = [&](std::string_view tag, std::string_view fields,
                                     std::string_view lens_fields = "    ModeOverride: 0\n") {
        std::string owner = format_unity_object(70, "Output");
        owner.replace(owner.find("Untagged"), 8, tag);
        return import_scene(hero + format_unity_orbits(50, 15, lens_fields) + owner +
                            "--- !u!20 &72\nCamera:\n  m_GameObject: {fileID: 70}\n" +
                            std::string(fields))
            .diagnostics;
    };
    constexpr std::string_view orthographic = "  m_projectionMatrixMode: 1\n  orthographic: 1\n";
    EXPECT_THAT(get_diagnostics("MainCamera", orthographic), HasSubstr("orthographic lens"));
    EXPECT_THAT(get_diagnostics("MainCamera", "  m_projectionMatrixMode: 2\n  orthographic: 0\n"),
                HasSubstr("physical lens"));
    EXPECT_THAT(get_diagnostics("MainCamera", orthographic, "    ModeOverride: \n"),
                HasSubstr("orthographic lens"));
    // A minimap's camera, and a lens that overrides the mode to perspective.
    EXPECT_THAT(get_diagnostics("Untagged", orthographic), Not(HasSubstr("lens")));
    EXPECT_THAT(get_diagnostics("MainCamera", orthographic, "    ModeOverride: 2\n"),
                Not(HasSubstr("lens")));
}

TEST_F(UnityImportTest, NamesAllMissingPrefabs) {
    const auto format_instance = [](int id, std::string_view name) {
        return format_unity_instance(id, id, {{1, "m_Name", name}});
    };
    EXPECT_THAT(get_import_error(format_instance(1, "Barrel") + format_instance(2, "Player") +
                                 format_instance(3, "FollowCam")),
                is_error_with(R"("FollowCam", "Player", "Barrel")"));
}

}  // namespace

}  // namespace flingwalk
