#include <cctype>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "io/errors.h"
#include "io/format/builtin.h"
#include "io/format/file_writer.h"
#include "io/name_matching.h"
#include "io/param_text.h"
#include "io/paths.h"
#include "io/storage/output_file.h"
#include "io/storage/read_file.h"
#include "io/unity/feel_asset.h"
#include "temp_directory.h"
#include "tuning/export/text_export.h"
#include "tuning/export/unity_package.h"

namespace flingwalk {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

std::string export_as_text(const Params& params, ExportPart part = ExportPart::all) {
    return export_text(params, {}, "here", part);
}

TEST(TextExport, ListsFieldsAndEquivalents) {
    for (const char* part :
         {"public float decelerationRate = 0.1f;", "public float RotationSmoothTime = 0.12f;",
          "stepOffset = 0.25f", "half-life: 0.301 s", "0.997700", "8.664 m in 2.602 s", "8.093 m",
          "866 points", "center = new Vector3(0f, 0.9f, 0f)", "BindingMode.WorldSpace",
          "m_RecenteringTime = 0.6026f", "orthographicSize = 5.5957f",
          "cameraPosition = new Vector3(0f, 9.1925f, -7.7135f)"})
        EXPECT_THAT(export_as_text({}), HasSubstr(part));
}

TEST(TextExport, ListsSevenStarterAssetsFields) {
    const std::string text =
        export_as_text(apply_assignments({}, load_builtin_preset("starter")), ExportPart::starter);
    EXPECT_THAT(text, HasSubstr("public float Gravity = -15f;"));
    EXPECT_THAT(text, HasSubstr("public float SprintSpeed = 5.335f;"));
    EXPECT_EQ(std::ranges::count(text, ';'), 7);
}

TEST(TextExport, ListsCinemachine3ValuesWithin75Lines) {
    for (const char* part :
         {"OrbitsBottom = new Vector2(2.8f, 0.6f)", "RecenteringTime = 1.2051f", "ThreeRing"})
        EXPECT_THAT(export_as_text({}), HasSubstr(part));
    EXPECT_LT(std::ranges::count(export_as_text({}), '\n'), 75);
}

TEST(TextExport, InvertsOnlyYByDefault) {
    EXPECT_THAT(export_as_text({}), HasSubstr("invertXAxis = false;"));
    EXPECT_THAT(export_as_text({}), HasSubstr("invertYAxis = true;"));
    EXPECT_THAT(export_as_text({.follow = {.invert_y = true}}), HasSubstr("invertYAxis = false;"));
}

TEST(TextExport, ClampsStepOffsetToHeight) {
    EXPECT_THAT(export_as_text({.controller = {.height = 0.6, .step_offset = 1}}),
                HasSubstr("stepOffset = 0.6f"));
}

TEST(TextExport, ExportsSinglePart) {
    EXPECT_THAT(export_as_text({}, ExportPart::pan),
                AllOf(HasSubstr("decelerationRate ="), Not(HasSubstr("FreeLook")),
                      Not(HasSubstr("move."))));
    EXPECT_THAT(export_as_text({}, ExportPart::character),
                AllOf(HasSubstr("RotationSmoothTime ="), Not(HasSubstr("decelerationRate")),
                      Not(HasSubstr("pan."))));
}

TEST(TextExport, ListsOnlyParamsOfCurrentModel) {
    EXPECT_THAT(export_as_text({.move = {.model = MoveModel::direct}}),
                AllOf(HasSubstr("move.acceleration = 30"), HasSubstr("move.deceleration = 40"),
                      Not(HasSubstr("move.axis_"))));
    EXPECT_THAT(export_as_text({.pan = {.curve = PanCurve::android}}),
                AllOf(HasSubstr("pan.friction = 0.015"), Not(HasSubstr("pan.stop_speed"))));
}

TEST(TextExport, ReportsEndlessGlide) {
    EXPECT_THAT(export_as_text({.pan = {.deceleration_rate = 1}}), HasSubstr("never stops"));
}

TEST(TextExport, FileNameCannotEscapeComment) {
    EXPECT_EQ(make_excerpt("a\xE2\x80\xA8x\xC2\x85y\xE2\x80\xA9z\n"), "a x y z ");
}

struct Package : testing::Test, TempDirectory {
    std::string export_to(const fs::path& directory, double rate = 0.1) {
        return UnityExport(directory).write({.pan = {.deceleration_rate = rate}}, {}, presets);
    }

    TempDirectory user;
    NamedFileStore presets{user.path, "presets"};
};

TEST_F(Package, FeelHasEveryParamExceptExclusions) {
    // The package has no lean, no classic pan and no camera switch. Its target framing is enabled
    // by assigning a transform.
    const std::vector<std::string_view> excluded_keys{"pan.model", "camera.switch_time",
                                                      "camera.keep_in_view", "animator.max_lean"};
    for (const ParamInfo& info : get_param_table())
        EXPECT_NE(info.in_feel_asset, std::ranges::count(excluded_keys, info.key) > 0) << info.key;
}

/// The declaration that Feel.cs must have for a parameter.
std::string format_feel_field(const ParamInfo& info) {
    const std::map<std::string_view, std::string_view> enums{{"pan.mode", "PanMode"},
                                                             {"pan.curve", "PanCurve"},
                                                             {"pan.bounds_hold", "BoundsHold"},
                                                             {"camera.mode", "MapOrFollow"},
                                                             {"camera.projection", "Projection"},
                                                             {"follow.rig", "FollowRig"},
                                                             {"move.model", "MoveModel"}};
    std::string value = format_value(info, info.get_default());
    std::string type = "public bool";
    if (info.field.kind == ParamKind::choice) {
        type = fmt::format("public {}", enums.at(info.key));
        value =
            fmt::format("{}.{:c}{}", enums.at(info.key), std::toupper(value[0]), value.substr(1));
    } else if (info.field.kind == ParamKind::number) {
        type = fmt::format("[Range({}f, {}f)] public float", info.min, info.max);
        value += 'f';
    }
    return fmt::format("        [Tooltip(\"{}{}\")]\n        {} {} = {};\n", info.help,
                       info.unit.empty() ? "" : fmt::format(" ({})", info.unit), type,
                       get_feel_field_name(info), value);
}

TEST_F(Package, FeelFieldsMatchParamTable) {
    std::string fields;
    std::string_view section;
    for (const ParamInfo& info : get_param_table()) {
        if (!info.in_feel_asset) continue;
        if (std::exchange(section, info.get_section()) != info.get_section())
            fields += fmt::format("\n        [Header(\"{:c}{}\")]\n", std::toupper(section[0]),
                                  section.substr(1));
        fields += format_feel_field(info);
    }
    EXPECT_NE(read_file(SOURCE_DIR "/assets/unity/Runtime/Feel.cs").find(fields), std::string::npos)
        << "Feel.cs lacks:\n"
        << fields;
}

TEST_F(Package, EveryAssetHasMetaFile) {
    export_to(path);
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
        if (entry.path().extension() == ".meta" || entry.path().filename() == ".flingwalk-export")
            continue;
        EXPECT_TRUE(fs::exists(fs::path(entry.path()) += ".meta")) << entry.path();
    }
}

TEST_F(Package, ExportsIntoProjectAssets) {
    for (const char* target_directory : {"", "Assets", "Assets/"}) {
        fs::remove_all(path / "Assets");
        fs::create_directories(path / "Assets");
        fs::create_directories(path / "ProjectSettings");
        export_to(path / target_directory);
        EXPECT_TRUE(fs::exists(path / "Assets/Flingwalk/Runtime/Walker.cs")) << target_directory;
    }
}

TEST_F(Package, InstalledPackageGetsOnlyAsset) {
    fs::create_directories(path / "Assets");
    write_file(path / "Packages/manifest.json", R"({"dependencies": {"com.flingwalk.feel": "x"}})");
    export_to(path);
    EXPECT_TRUE(fs::exists(path / "Assets/Flingwalk/Feel.asset"));
    EXPECT_FALSE(fs::exists(path / "Assets/Flingwalk/Runtime"));
}

/// A Unity project after one export.
struct UnityProjectTest : Package {
    UnityProjectTest() {
        fs::create_directories(path / "Assets/Mine");
        fs::create_directories(path / "Packages");
        export_to(path);
    }

    /// Moves the .meta file too, as Unity does.
    void move_asset(const std::string& from, const std::string& to) {
        fs::rename(path / from, path / to);
        if (fs::exists(path / (from + ".meta")))
            fs::rename(path / (from + ".meta"), path / (to + ".meta"));
    }

    [[nodiscard]] bool is_tuned(const char* asset) const {
        return read_file(path / asset).find("decelerationRate: 0.5\n") != std::string::npos;
    }
};

TEST_F(UnityProjectTest, UpdatesPackageAtMovedPath) {
    std::string package_path = "Assets/Flingwalk";
    for (const char* next : {"Assets/Mine/Camera", "Packages/com.flingwalk.feel"}) {
        move_asset(std::exchange(package_path, next), next);
        fs::remove(path / package_path / "Runtime/Walker.cs");
        fs::resize_file(path / package_path / "Feel.asset", 0);
        export_to(path, 0.5);
        EXPECT_FALSE(fs::exists(path / "Assets/Flingwalk")) << next;
        EXPECT_TRUE(fs::exists(path / package_path / "Runtime/Walker.cs")) << next;
        EXPECT_TRUE(is_tuned((package_path + "/Feel.asset").c_str())) << next;
    }
}

TEST_F(UnityProjectTest, FindsProjectFromAssetsDirectory) {
    fs::create_directories(path / "ProjectSettings");
    const fs::path before = fs::current_path();
    fs::current_path(path / "Assets");
    export_to(".", 0.5);
    fs::current_path(before);
    EXPECT_TRUE(is_tuned("Assets/Flingwalk/Feel.asset"));
}

TEST_F(UnityProjectTest, UpdatesAssetAtMovedPath) {
    move_asset("Assets/Flingwalk/Feel.asset", "Assets/Mine/Feel.asset");
    EXPECT_THAT(export_to(path, 0.5), HasSubstr("Mine"));
    EXPECT_TRUE(is_tuned("Assets/Mine/Feel.asset"));
    EXPECT_FALSE(fs::exists(path / "Assets/Flingwalk/Feel.asset"));
}

TEST_F(UnityProjectTest, MovedFilesAreNeverDuplicated) {
    const auto count_entries = [&] {
        return std::distance(fs::recursive_directory_iterator(path), {});
    };
    const auto files = count_entries();
    for (const auto& [from, to] : {std::pair{"Flingwalk/Runtime/Walker.cs", "Mine/Hero.cs"},
                                   {"Flingwalk/Runtime/Pan", "Mine/Pan"},
                                   {"Flingwalk/Runtime", "Mine/Scripts"},
                                   {"Flingwalk/Feel.asset", "Mine/Slow.asset"}}) {
        move_asset(std::string("Assets/") + from, std::string("Assets/") + to);
        EXPECT_THAT(export_to(path, 0.5), HasSubstr("Hero.cs compiles only beside"));
        EXPECT_EQ(count_entries(), files) << from;
    }
    EXPECT_TRUE(is_tuned("Assets/Mine/Slow.asset"));
}

TEST_F(UnityProjectTest, FindsPackageBehindSymlink) {
    fs::create_directories(path / "ProjectSettings");
    fs::create_directories(path / "Shared");
    move_asset("Assets/Flingwalk", "Shared/Flingwalk");
    fs::create_directory_symlink(path / "Shared", path / "Assets/Linked");
    fs::create_directory_symlink(path / "Assets", path / "Shared/Loop");
    export_to(path / "Assets/Mine", 0.5);
    EXPECT_TRUE(is_tuned("Shared/Flingwalk/Feel.asset"));
    EXPECT_TRUE(fs::is_empty(path / "Assets/Mine"));
}

TEST_F(UnityProjectTest, IgnoresOtherProjectBehindSymlink) {
    TempDirectory other_directory;
    for (const fs::path& linking_project : {path / "Beside/ours", other_directory.path}) {
        fs::create_directories(linking_project / "Assets");
        fs::create_directories(linking_project / "ProjectSettings");
        fs::create_directory_symlink(path, linking_project / "Assets/up");
        export_to(linking_project, 0.5);
        EXPECT_FALSE(is_tuned("Assets/Flingwalk/Feel.asset"));
        EXPECT_TRUE(fs::exists(linking_project / "Assets/Flingwalk/Feel.asset"));
        fs::remove_all(path / "Beside");
        // A project outside ours is recognized by this directory.
        fs::create_directories(path / "ProjectSettings");
    }
}

TEST_F(UnityProjectTest, SkipsUnreadableMetaFiles) {
    fs::create_directories(path / "Assets/Mine/Folder.cs.meta");
    write_file(path / "Assets/Mine/Huge.asset.meta", "");
    fs::resize_file(path / "Assets/Mine/Huge.asset.meta", max_file_bytes + 1);
    export_to(path, 0.5);
    EXPECT_TRUE(is_tuned("Assets/Flingwalk/Feel.asset"));
}

TEST_F(UnityProjectTest, RemovesStaleTemporaryFiles) {
    for (const std::string directory : {"Assets/Flingwalk/", "Assets/Flingwalk/Runtime/Pan/"}) {
        write_file(path / (directory + ".flingwalk-0badf00d.part"), "");
        write_file(path / (directory + "mine.part"), "");
        export_to(path);
        EXPECT_FALSE(fs::exists(path / (directory + ".flingwalk-0badf00d.part")));
        EXPECT_TRUE(fs::exists(path / (directory + "mine.part")));
    }
}

TEST_F(UnityProjectTest, PreservesEditMadeAfterExportBegan) {
    const UnityExport unity_export(path);
    const fs::path asset = path / "Assets/Flingwalk/Feel.asset";
    std::string text = read_file(asset);
    write_file(asset, text.replace(text.find("Rate: 0.1"), 9, "Rate: 0.0417"));
    EXPECT_THAT(unity_export.write({}, {}, presets), HasSubstr("From Unity 1"));
}

TEST_F(UnityProjectTest, SavesValuesEditedInUnityAsPreset) {
    const fs::path asset = path / "Assets/Flingwalk/Feel.asset";
    std::string text = read_file(asset);
    // Unity may reformat the number and the line ending.
    text.replace(text.find("0.12"), 4, "0.119999997\r");
    write_file(asset, text);
    EXPECT_FALSE(UnityExport(path).find_modified_asset({}));

    write_file(asset, text.replace(text.find("Rate: 0.1"), 9, "Rate: 0.0417"));
    EXPECT_THAT(export_to(path, 0.5), HasSubstr("From Unity 1"));
    EXPECT_EQ(to_recording(read_tuning_file(presets.get_path("From Unity 1"))).params,
              Params{.pan = {.deceleration_rate = 0.0417}});
    export_to(path, 0.6);
    EXPECT_EQ(presets.list_names().size(), 1U);
}

TEST_F(Package, Version3AssetCountsAsUnchanged) {
    export_to(path);
    write_file(path / "Feel.asset", read_file(SOURCE_DIR "/tests/fixtures/v3_Feel.asset"));
    write_file(path / ".flingwalk-export", "2f771686492a1f7c Feel.asset\n");
    EXPECT_FALSE(UnityExport(path).find_modified_asset({}));
}

TEST_F(Package, Version6AssetCountsAsUnchanged) {
    export_to(path);
    write_file(path / "Feel.asset", read_file(SOURCE_DIR "/tests/fixtures/v6_Feel.asset"));
    write_file(path / ".flingwalk-export", "0b587254832a758a Feel.asset\n");
    EXPECT_FALSE(UnityExport(path).find_modified_asset({}));
}

TEST_F(Package, ClassicPanExportsDefaultStopSpeed) {
    static_cast<void>(UnityExport(path).write(
        {.pan = {.stop_speed = 1, .model = PanModel::classic}}, {}, presets));
    EXPECT_THAT(read_file(path / "Feel.asset"), HasSubstr("stopSpeed: 0.05\n"));
}

TEST_F(Package, PreservesUnrelatedFeelAsset) {
    write_file(path / "Feel.asset", "mine");
    EXPECT_THAT(export_to(path),
                AllOf(HasSubstr("Flingwalk Feel 1.asset"), HasSubstr("not a Unity project")));
    EXPECT_EQ(read_file(path / "Feel.asset"), "mine");
}

TEST_F(Package, EditedOldScriptGetsWarningAndCopy) {
    write_file(path / "Runtime/Walker.cs", "mine");
    write_file(path / ".flingwalk-export", "af63dc4c8601ec8c Runtime/Walker.cs\n");
    for (int round = 0; round < 2; ++round)
        EXPECT_THAT(export_to(path), HasSubstr("may not compile"));
    EXPECT_THAT(read_file(path / "Runtime/Walker.cs~"), HasSubstr("class Walker"));
}

TEST_F(Package, NeverOverwritesTildeFile) {
    write_file(path / "Runtime/Walker.cs", "mine");
    write_file(path / "Runtime/Walker.cs~", "a backup");
    write_file(path / ".flingwalk-export", "af63dc4c8601ec8c Runtime/Walker.cs\n");
    EXPECT_THAT(export_to(path), HasSubstr("Walker.cs.2~"));
    write_file(path / "Runtime/Walker.cs.2~", "merged");
    EXPECT_THAT(export_to(path), HasSubstr("Left as you edited it"));
    EXPECT_EQ(read_file(path / "Runtime/Walker.cs~"), "a backup");
    EXPECT_EQ(read_file(path / "Runtime/Walker.cs.2~"), "merged");
}

TEST_F(UnityProjectTest, PreservesUserFieldsInAsset) {
    const fs::path asset = path / "Assets/Flingwalk/Feel.asset";
    const std::string added =
        "  dash:\n    height: 2\n  list:\n  - fov: 9\n--- !u!114 &7\nMonoBehaviour:\n  height: 3\n";
    write_file(asset, read_file(asset) + added);
    for (int round = 0; round < 2; ++round) export_to(path, 0.5);
    EXPECT_EQ(read_file(asset), format_feel_asset({.pan = {.deceleration_rate = 0.5}}, {}) + added);
}

TEST_F(Package, SelectsSingleProjectAndListsMultiple) {
    const auto add_project = [&](const char* name) {
        for (const char* directory : {"Assets", "ProjectSettings"})
            fs::create_directories(path / name / directory);
    };
    write_file(path / "README.md", "mine");
    add_project("client/Game");
    EXPECT_THAT(export_to(path), AllOf(HasSubstr("client/Game/Assets"), Not(HasSubstr("README"))));
    add_project("Tools");
    EXPECT_THAT([&] { export_to(path); }, testing::ThrowsMessage<InputError>(
                                              AllOf(HasSubstr("client/Game"), HasSubstr("Tools"))));
    EXPECT_EQ(std::distance(fs::directory_iterator(path), {}), 3);
}

TEST_F(Package, ReportsPreservedUserFile) {
    write_file(path / "README.md", "mine");
    EXPECT_THAT(export_to(path), HasSubstr("Left your own README.md"));
}

TEST_F(UnityProjectTest, KeepsEveryReleasedGuid) {
    const UnityProject project(path);
    std::istringstream lines(read_file(SOURCE_DIR "/tests/fixtures/v6_package_guids.txt") +
                             read_file(SOURCE_DIR "/tests/fixtures/v7_package_guids.txt"));
    for (std::string line; std::getline(lines, line);)
        EXPECT_TRUE(line.starts_with('#') || project.find(line.substr(0, 32))) << line;
}

/// A package from a release in which SpringArm.cs was named Boom.cs.
struct RenamedScript : UnityProjectTest {
    RenamedScript() {
        move_asset("Assets/Flingwalk/Runtime/Follow/SpringArm.cs",
                   "Assets/Flingwalk/Runtime/Follow/Boom.cs");
        write_file(directory / "Boom.cs", "a");
        write_file(path / "Assets/Flingwalk/.flingwalk-export",
                   "af63dc4c8601ec8c Runtime/Follow/Boom.cs\n");
    }

    fs::path directory = path / "Assets/Flingwalk/Runtime/Follow";
};

TEST_F(RenamedScript, IsReplacedUnderItsNewName) {
    const std::string meta = read_file(directory / "Boom.cs.meta") + "# Saved by Unity.\n";
    write_file(directory / "Boom.cs.meta", meta);
    export_to(path);
    EXPECT_FALSE(fs::exists(directory / "Boom.cs") || fs::exists(directory / "Boom.cs.meta"));
    EXPECT_THAT(read_file(directory / "SpringArm.cs"), HasSubstr("SpringArm"));
    EXPECT_EQ(read_file(directory / "SpringArm.cs.meta"), meta);
}

TEST_F(RenamedScript, IsPreservedIfEdited) {
    write_file(directory / "Boom.cs", "mine");
    EXPECT_THAT(export_to(path),
                AllOf(HasSubstr("Your edited Runtime/Follow/Boom.cs"), HasSubstr("Boom.cs~")));
    EXPECT_EQ(read_file(directory / "Boom.cs"), "mine");
    EXPECT_FALSE(fs::exists(directory / "SpringArm.cs"));
}

TEST_F(RenamedScript, NeverOverwritesUserFileWithNewName) {
    write_file(directory / "SpringArm.cs", "mine");
    export_to(path);
    EXPECT_EQ(read_file(directory / "SpringArm.cs"), "mine");
    EXPECT_THAT(read_file(directory / "Boom.cs"), HasSubstr("SpringArm"));
}

TEST(FeelAsset, AcceptsAnyLineEnding) {
    Params params;
    params.pan.deceleration_rate = 0.5;
    for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
        std::string text;
        for (const char byte : format_feel_asset(params, {}, "Feel"))
            text += byte == '\n' ? line_end : std::string_view(&byte, 1);
        EXPECT_EQ(apply_assignments({}, parse_feel_asset(text, "Feel").values), params);
    }
}

TEST(FeelAsset, TruncationNeverChangesValues) {
    const Params params{.pan = {.deceleration_rate = 0.37}, .controller = {.skin_width = 0.025}};
    const std::string full_text = format_feel_asset(params, {.distance = 125, .follow_zoom = 1.25});
    for (std::size_t size = 0; size < full_text.size(); ++size) {
        try {
            const FeelAsset truncated = parse_feel_asset(full_text.substr(0, size), "Feel");
            EXPECT_EQ(apply_assignments({}, truncated.values), params) << size;
            EXPECT_EQ(truncated.view.distance, 125) << size;
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(),
                        testing::ContainsRegex("truncated|unsupported|empty|not Unity's"));
        }
    }
}

TEST(FeelAsset, IgnoresUserFieldsAndObjects) {
    const std::string other = "--- !u!114 &7\nMonoBehaviour:\n  height: 3\n";
    std::string text =
        format_feel_asset({}, {}) + "  extra:\n    height: 2\n  list:\n  - fov: 9\n" + other;
    text.insert(text.find("---"), other);
    EXPECT_EQ(apply_assignments({}, parse_feel_asset(text, "Feel").values), Params{});
}

TEST(FeelAsset, OpensVersion2) {
    const TuningFile asset = read_tuning_file(SOURCE_DIR "/tests/fixtures/v2_Feel.asset");
    EXPECT_EQ(asset.values.size(), 34U);
    EXPECT_EQ(apply_assignments({}, asset.values), Params{});
}

TEST_F(UnityProjectTest, IgnoresUserFilesWithSameName) {
    fs::remove_all(path / "Assets/Flingwalk");
    for (const std::string name : {"Assets/Mine/Feel.cs", "Assets/Mine/Feel.asset"}) {
        write_file(path / name, "mine");
        write_file(path / (name + ".meta"), "guid: 0123456789abcdef0123456789abcdef\n");
    }
    export_to(path);
    EXPECT_EQ(read_file(path / "Assets/Mine/Feel.asset"), "mine");
    EXPECT_TRUE(fs::exists(path / "Assets/Flingwalk/Runtime/Feel.cs"));
}

TEST_F(UnityProjectTest, SkipsDirectoriesThatUnityIgnores) {
    for (const char* backup : {"Assets/Old~", "Assets/Mine/.old"}) {
        move_asset("Assets/Flingwalk", backup);
        export_to(path);
        EXPECT_TRUE(fs::exists(path / "Assets/Flingwalk/Runtime/Feel.cs")) << backup;
    }
}

TEST_F(Package, ReexportPreservesEditedScript) {
    export_to(path);
    write_file(path / "Runtime/Walker.cs", "mine");
    for (const double rate : {0.25, 0.5})
        EXPECT_THAT(export_to(path, rate), HasSubstr("Runtime/Walker.cs"));
    EXPECT_EQ(read_file(path / "Runtime/Walker.cs"), "mine");
    EXPECT_THAT(read_file(path / "Feel.asset"), HasSubstr("decelerationRate: 0.5\n"));
}

TEST_F(Package, UpdatesScriptFromEarlierRelease) {
    write_file(path / "Runtime/Walker.cs", "a\r");
    write_file(path / ".flingwalk-export", "af63dc4c8601ec8c Runtime/Walker.cs\n");
    EXPECT_THAT(export_to(path), Not(HasSubstr("Left")));
    EXPECT_THAT(read_file(path / "Runtime/Walker.cs"), HasSubstr("class Walker"));
}

TEST_F(Package, FailedExportWritesNothing) {
    fs::create_directories(path / "Feel.asset");
    EXPECT_THROW(export_to(path), SystemError);
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator(path), {}), 1);
}

TEST_F(Package, DirectoryPreferenceRoundTrips) {
    const Preferences preferences{.unity_directory = "C:\\我的 \"game\"\n# x"};
    EXPECT_EQ(parse_settings(format_settings({.preferences = preferences}), "f").preferences,
              preferences);
}

}  // namespace
}  // namespace flingwalk
