// Apply changes the tuned fields of a scene or prefab, and no other byte.
#include "tuning/export/unity_apply.h"

#include <random>

#include <gmock/gmock.h>

#include "io/errors.h"
#include "io/format/tuning_file.h"
#include "io/param_text.h"
#include "io/storage/output_file.h"
#include "io/storage/read_file.h"
#include "tuning/patches/unity_merge.h"
#include "unity_text.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    EXPECT_THAT(text, HasSubstr(from));
    for (std::size_t offset = text.find(from); offset != std::string::npos;
         offset = text.find(from, offset + to.size()))
        text.replace(offset, from.size(), to);
    return text;
}

std::string format_override(std::string_view target, int prefab, std::string_view path,
                            std::string_view value) {
    return fmt::format(
        "    - target: {{fileID: {}, guid: {}, type: 3}}\n      propertyPath: {}\n"
        "      value: {}\n      objectReference: {{fileID: 0}}\n",
        target, make_unity_guid(prefab), path, value);
}

struct UnityApply : testing::Test {
    std::filesystem::path open_game(const std::string& name, const std::string& objects) {
        std::filesystem::path file = unity_project.save(name, objects);
        open_again(file);
        return file;
    }
    void open_again(const std::filesystem::path& file) {
        const UnitySource source = read_unity_source(file, {project.unity_import});
        project = apply_patch(project, make_import_patch(project, source.document.unity_import));
    }
    void set_values(std::initializer_list<std::string_view> assignments) {
        for (const std::string_view text : assignments)
            assign(project.params, parse_assignment(text));
    }
    std::vector<std::filesystem::path> apply_values() {
        const ApplyPlan plan = plan_apply(project, read_tuned_sources(project));
        auto backups = write_applied_files(plan, user_directory.path);
        project = apply_patch(project, make_refresh_patch(project, plan.unity_import));
        return backups;
    }
    static std::string read_objects(const std::filesystem::path& file) {
        return read_file(file).substr(unity_header.size());
    }

    TempUnityProject unity_project;
    TempDirectory user_directory;
    Project project;
    std::string hero = format_unity_character(10, "Hero");
    std::string list_key = "m_Modifications:\n";
};

TEST_F(UnityApply, ReplacesOnlySerializedNumbers) {
    const std::string scene =
        format_unity_character(10, "英雄", "  title: 英雄 🙂\n" + std::string(starter_fields)) +
        format_unity_camera(50, "Follow", 15, 6);
    const auto file = open_game("Main.unity", scene);
    set_values({"walk_speed=4.25", "gravity=27.5", "shoulder.offset_y=-0.3"});
    apply_values();
    std::string expected = replace_all(scene, "MoveSpeed: 2.5", "MoveSpeed: 4.25");
    expected = replace_all(expected, "Gravity: -18", "Gravity: -27.5");
    EXPECT_EQ(read_objects(file), replace_all(expected, "{x: 0.5, y: 0.2,", "{x: 0.5, y: -0.3,"));
}

TEST_F(UnityApply, ScaledCapsuleKeepsItsBottom) {
    const auto file = open_game("Hero.prefab",
                                format_unity_character(10, "Hero", starter_fields, {.scale = 0.5}));
    set_values({"controller.height=1"});
    apply_values();
    EXPECT_THAT(read_file(file), testing::AllOf(HasSubstr("m_Height: 2\n"), HasSubstr("y: 1.02,")));
    // Two radii now exceed the height.
    set_values({"controller.radius=0.75"});
    apply_values();
    EXPECT_THAT(read_file(file),
                testing::AllOf(HasSubstr("m_Radius: 1.5\n"), HasSubstr("y: 1.52,")));
}

TEST_F(UnityApply, UpdatesOrInsertsOverridesInTargetOrder) {
    const auto prefab = unity_project.save("Hero.prefab", hero, 1);
    const std::string scene = format_unity_instance(
        7, 1, {{10, "m_Name", "Player"}, {12, "MoveSpeed", "9"}, {15, "m_LocalPosition.x", "1"}});
    const auto file = open_game("Main.unity", scene);
    set_values({"walk_speed=4", "controller.slope_limit=30"});
    apply_values();
    const std::string last_target = "    - target: {fileID: 15,";
    EXPECT_EQ(read_objects(file),
              replace_all(replace_all(scene, "value: 9", "value: 4"), last_target,
                          format_override("13", 1, "m_SlopeLimit", "30") + last_target));
    EXPECT_EQ(read_objects(prefab), hero);
}

TEST_F(UnityApply, FillsEmptyListWithFileLineEndings) {
    unity_project.save("Hero.prefab", hero, 1);
    const std::string instance = format_unity_instance(7, 1);
    const auto file = open_game(
        "Main.unity",
        replace_all(replace_all(instance, list_key, "m_Modifications: []\n"), "\n", "\r\n"));
    set_values({"walk_speed=4"});
    apply_values();
    const std::string expected =
        replace_all(instance, list_key, list_key + format_override("12", 1, "MoveSpeed", "4"));
    EXPECT_EQ(read_objects(file), replace_all(expected, "\n", "\r\n"));
}

TEST_F(UnityApply, OverridesOutermostInstanceOfVariant) {
    unity_project.save("Hero.prefab", hero, 1);
    unity_project.save("Fast.prefab", format_unity_instance(64, 1, {{12, "MoveSpeed", "9"}}), 2);
    const auto file = open_game("Main.unity", format_unity_instance(7, 2));
    set_values({"walk_speed=4"});
    apply_values();
    EXPECT_THAT(read_file(file), HasSubstr(format_override("76", 2, "MoveSpeed", "4")));
}

TEST_F(UnityApply, KeepsSignOfSourceFileId) {
    unity_project.save("Hero.prefab", replace_all(hero, "&12\n", "&-8679921383154817045\n"), 1);
    const auto file = open_game("Main.unity", format_unity_instance(7, 1));
    set_values({"walk_speed=4"});
    apply_values();
    EXPECT_THAT(read_file(file),
                HasSubstr(format_override("-8679921383154817045", 1, "MoveSpeed", "4")));
}

TEST_F(UnityApply, IgnoresOverrideOfAnotherPrefab) {
    unity_project.save("Hero.prefab", hero, 1);
    const std::string stale_override = format_override("12", 5, "MoveSpeed", "9");
    const auto file = open_game("Main.unity", replace_all(format_unity_instance(7, 1), list_key,
                                                          list_key + stale_override));
    EXPECT_EQ(project.params.move.walk_speed, 2.5);
    set_values({"walk_speed=4"});
    apply_values();
    EXPECT_THAT(read_file(file),
                HasSubstr(stale_override + format_override("12", 1, "MoveSpeed", "4")));
}

TEST_F(UnityApply, WritesEachRigAndAxisOfFreeLook) {
    const std::string lens = "  m_Lens:\n    FieldOfView: 50\n";
    std::string scene =
        hero + format_unity_object(50, "FreeLook") +
        format_unity_script(
            52, 50,
            lens +
                "  m_Follow: {fileID: 11}\n  m_Orbits:\n"
                "  - m_Height: 4.5\n    m_Radius: 1.75\n"
                "  - m_Height: 2.5\n    m_Radius: 6.5\n"
                "  - m_Height: 0.4\n    m_Radius: 1.3\n"
                "  m_Rigs:\n  - {fileID: 102}\n  - {fileID: 202}\n  - {fileID: 302}\n");
    for (const int rig : {100, 200, 300})
        scene += format_unity_object(rig, "Rig", {.parent = 51}) +
                 format_unity_script(
                     rig + 2, rig,
                     fmt::format("{}  m_ComponentOwner: {{fileID: {}}}\n", lens, rig + 11)) +
                 format_unity_object(rig + 10, "cm", {.parent = rig + 1}) +
                 format_unity_script(rig + 12, rig + 10,
                                     "  m_XDamping: 0.7\n  m_YDamping: 0.7\n  m_ZDamping: 0.7\n") +
                 format_unity_script(rig + 13, rig + 10,
                                     "  m_TrackedObjectOffset: {x: 0, y: 1.1, z: 0}\n");
    const auto file = open_game("Main.unity", scene);
    set_values({"follow.damping=0.2", "look_height=1.6", "middle_radius=5"});
    apply_values();
    scene = replace_all(replace_all(scene, "Damping: 0.7", "Damping: 0.2"), "y: 1.1,", "y: 1.6,");
    EXPECT_EQ(read_objects(file), replace_all(scene, "m_Radius: 6.5", "m_Radius: 5"));
}

TEST_F(UnityApply, NearerCameraStaysSelected) {
    const auto file = open_game("Main.unity", hero + format_unity_camera(50, "Follow", 15, 6) +
                                                  format_unity_camera(70, "Near", 15, 3));
    for (const char* distance : {"camera_distance=2", "camera_distance=1.5"}) {
        set_values({distance});
        apply_values();
        open_again(file);
    }
    EXPECT_EQ(read_objects(file), hero + format_unity_camera(50, "Follow", 15, 1.5) +
                                      format_unity_camera(70, "Near", 15, 3));
}

TEST_F(UnityApply, ConflictNamesFieldAndWritesNothing) {
    const auto file = open_game("Hero.prefab", hero);
    set_values({"walk_speed=4", "jump_height=2"});
    const std::string edited = replace_all(hero, "MoveSpeed: 2.5", "MoveSpeed: 3");
    unity_project.save("Hero.prefab", edited);
    EXPECT_THAT([&] { apply_values(); },
                ThrowsMessage<InputError>(HasSubstr("Move Speed has changed from 2.5 to 3")));
    EXPECT_EQ(read_objects(file), edited);
    open_again(file);
    apply_values();
    EXPECT_THAT(read_file(file), HasSubstr("MoveSpeed: 4\n"));
}

TEST_F(UnityApply, ReplacedPlayerIsConflict) {
    open_game("Main.unity", hero);
    set_values({"walk_speed=4"});
    unity_project.save("Main.unity", format_unity_character(30, "Enemy"));
    EXPECT_THAT([&] { apply_values(); }, ThrowsMessage<InputError>(HasSubstr("Enemy")));
}

TEST_F(UnityApply, KeepsUnityEditsToOtherFields) {
    const auto file = open_game("Hero.prefab", hero);
    set_values({"walk_speed=4"});
    const std::string edited = replace_all(hero, "SprintSpeed: 6", "SprintSpeed: 7");
    unity_project.save("Hero.prefab", edited);
    apply_values();
    EXPECT_EQ(read_objects(file), replace_all(edited, "MoveSpeed: 2.5", "MoveSpeed: 4"));
    EXPECT_EQ(project.params.move.run_speed, 7);
}

TEST_F(UnityApply, SaveAfterPlanIsNotOverwritten) {
    const auto file = open_game("Hero.prefab", hero);
    set_values({"walk_speed=4"});
    const ApplyPlan plan = plan_apply(project, read_tuned_sources(project));
    const std::string edited = hero + format_unity_object(90, "Rock");
    unity_project.save("Hero.prefab", edited);
    EXPECT_THROW(write_applied_files(plan, user_directory.path), InputError);
    EXPECT_EQ(read_objects(file), edited);
}

TEST_F(UnityApply, UnverifiedResultIsRejected) {
    // After a bad merge, two objects have one fileID, and the first is not the player's script.
    const std::string scene = "--- !u!114 &12\nMonoBehaviour:\n  MoveSpeed: 1\n" + hero;
    const auto file = open_game("Main.unity", hero);
    set_values({"walk_speed=4"});
    std::vector<UnitySource> sources = read_tuned_sources(project);
    sources[0].text = unity_header + scene;
    EXPECT_THROW(static_cast<void>(plan_apply(project, sources)), InputError);
    // This one parses, but a field that was not edited reads back with another value.
    sources[0].text = unity_header + replace_all(hero, "Gravity: -18", "Gravity: -19");
    EXPECT_THAT(
        [&] { static_cast<void>(plan_apply(project, sources)); },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("Gravity would not read back")));
    EXPECT_EQ(read_objects(file), hero);
}

TEST_F(UnityApply, WritesAllFilesOrNone) {
    const auto player = open_game("Hero.prefab", hero);
    const auto camera = open_game("Camera.prefab", format_unity_camera(50, "Far", 0, 9));
    set_values({"walk_speed=4", "fov=55"});
    std::filesystem::permissions(camera, std::filesystem::perms::owner_read);
    EXPECT_THROW(apply_values(), SystemError);
    EXPECT_EQ(read_objects(player), hero);
    EXPECT_TRUE(std::filesystem::is_empty(user_directory.path));

    std::filesystem::permissions(camera, std::filesystem::perms::owner_all);
    EXPECT_EQ(apply_values().size(), 2U);
    EXPECT_THAT(read_file(player), HasSubstr("MoveSpeed: 4\n"));
    EXPECT_THAT(read_file(camera), HasSubstr("FieldOfView: 55\n"));
}

TEST_F(UnityApply, EachApplyKeepsSeparateBackup) {
    open_game("Hero.prefab", hero);
    for (const char* speed : {"walk_speed=4", "walk_speed=5"}) {
        set_values({speed});
        apply_values();
    }
    EXPECT_EQ(read_objects(user_directory.path / "backups/Hero.backup-1.prefab"), hero);
    EXPECT_THAT(read_file(user_directory.path / "backups/Hero.backup-2.prefab"),
                HasSubstr("MoveSpeed: 4\n"));
    EXPECT_THAT(apply_values(), IsEmpty());
}

TEST_F(UnityApply, Version6ImportCanBeApplied) {
    const auto file = unity_project.save("Hero.prefab", hero);
    project = parse_settings(fmt::format("version = 6\nwalk_speed = 4\ngame.files = ['{}']\n"
                                         "game.fields = [['move.walk_speed', 2.5, 1, 0, "
                                         "'Third Person Controller, on \"Hero\"', 'Move Speed']]",
                                         file.string()),
                             "settings")
                  .project;
    apply_values();
    EXPECT_EQ(read_objects(file), replace_all(hero, "MoveSpeed: 2.5", "MoveSpeed: 4"));
}

TEST_F(UnityApply, RandomValuesBecomeImportedValues) {
    unity_project.save("Rig.prefab",
                       format_unity_character(10, "Hero", starter_fields, {.scale = 0.7}) +
                           format_unity_camera(50, "Follow", 15, 6),
                       1);
    const auto file = open_game("Main.unity", format_unity_instance(7, 1));
    std::mt19937 random(1);
    for (int round = 0; round < 10; ++round) {
        for (const ImportedField& field : project.unity_import.list_fields()) {
            const ParamInfo& info = *field.param;
            if (field.is_editable() && random() % 2 == 0)
                assign(project.params,
                       {&info, std::uniform_real_distribution(info.min, info.max)(random)});
        }
        const Params tuned = project.params;
        apply_values();
        EXPECT_THAT(list_inspector_changes(project.unity_import, project.params), IsEmpty());
        for (const auto& [info, value] :
             read_unity_source(file).document.unity_import.get_values()) {
            EXPECT_NEAR(value, info->get(tuned), 1e-5 * info->max) << info->key;
            EXPECT_EQ(value, info->get(project.params)) << info->key;
        }
    }
}

}  // namespace

}  // namespace flingwalk
