#include <algorithm>
#include <tuple>
#include <vector>

#include "io/documents/document.h"
#include "io/documents/settings_file.h"
#include "io/format/link.h"
#include "program.h"
#include "test_images.h"
#include "tuning/patches/unity_merge.h"
#include "unity_text.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;
using CommandLine = ProgramTest;

TEST_F(CommandLine, SetOverridesPresetOverridesFile) {
    write_file(path / "我的 take.toml",
               "decelerationRate = 0.9\nRotationSmoothTime = 0.3\ncontroller.radius = 0.5");
    ASSERT_EQ(
        run_shell("flingwalk export '我的 take.toml' --set decelerationRate=.02f --preset Snappy"),
        0);
    for (const char* part : {"我的 take.toml", "decelerationRate = 0.02f",
                             "RotationSmoothTime = 0.05f", "radius = 0.5f"})
        EXPECT_THAT(out, HasSubstr(part));
}

TEST_F(CommandLine, ApplyPrintsChangesAndBackup) {
    const std::string prefab = unity_header + format_unity_character(10, "Hero");
    write_file(path / "Hero.prefab", prefab);
    const std::string changes = "Third Person Controller, on \"Hero\"\n  Move Speed: 2.5 → 4\n";
    ASSERT_EQ(run_shell("flingwalk apply Hero.prefab --set MoveSpeed=4 --dry-run"), 0);
    EXPECT_EQ(out, changes);
    EXPECT_EQ(read_file(path / "Hero.prefab"), prefab);

    ASSERT_EQ(run_shell("flingwalk apply Hero.prefab --set MoveSpeed=4"), 0);
    const std::filesystem::path backup = path / "flingwalk/backups/Hero.backup-1.prefab";
    EXPECT_EQ(out, changes + "Backup: " + backup.string() + '\n');
    EXPECT_EQ(read_file(backup), prefab);
    EXPECT_THAT(read_file(path / "Hero.prefab"), HasSubstr("MoveSpeed: 4\n"));

    EXPECT_EQ(run_shell("flingwalk apply Hero.prefab --set MoveSpeed=4"), 0);
    EXPECT_EQ(out, "");
    EXPECT_EQ(run_shell("flingwalk apply"), 2);
    EXPECT_EQ(run_shell("flingwalk apply script"), 2);
}

TEST_F(CommandLine, ApplyUpdatesSavedGame) {
    const std::filesystem::path prefab = path / "Hero.prefab";
    write_file(prefab, unity_header + format_unity_character(10, "Hero"));
    Project project = apply_patch({}, make_import_patch({}, read_unity_file(prefab).unity_import));
    project.params.move.walk_speed = 4;
    SettingsFile(path / "flingwalk/settings.toml").save({project, {}});

    ASSERT_EQ(run_shell("flingwalk apply --set JumpHeight=2"), 0);
    EXPECT_THAT(read_file(prefab),
                testing::AllOf(HasSubstr("MoveSpeed: 4\n"), HasSubstr("JumpHeight: 2\n")));
    ASSERT_EQ(run_shell("flingwalk export --only changes"), 0);
    EXPECT_EQ(out, "");
}

TEST_F(CommandLine, SanitizesEscapeCharactersInPaths) {
    write_file(path / "\x1b[2J.toml", "fov = 60");
    run_shell(
        "flingwalk replay $'\\e[2Jmissing'; flingwalk export ./?[[]2J.toml; "
        "flingwalk export --unity $'\\e[2J'; flingwalk $'--\\e[2J'");
    EXPECT_THAT(out + err, testing::AllOf(HasSubstr("[2J"), testing::Not(HasSubstr("\x1b"))));
}

TEST_F(CommandLine, ExportAppliesPresetOverSettings) {
    write_file(path / "flingwalk/settings.toml", "decelerationRate = 0.25");
    write_file(path / "flingwalk/presets/mine.toml", "RotationSmoothTime = 0.2");
    ASSERT_EQ(run_shell("flingwalk export --preset mine"), 0);
    for (const char* part :
         {"saved settings", "decelerationRate = 0.25f", "RotationSmoothTime = 0.2f"})
        EXPECT_THAT(out, HasSubstr(part));
}

TEST_F(CommandLine, SetAppliesToLinkedBaseline) {
    write_file(path / "pair.toml", "decelerationRate = 0.02\na.decelerationRate = 0.3");
    ASSERT_EQ(
        run_shell(
            "flingwalk link pair.toml --set run_speed=7 --set decelerationRate=0.05 --page x"),
        0);
    const Recording linked = to_recording(parse_link(out));
    EXPECT_EQ(linked.params,
              (Params{.pan = {.deceleration_rate = 0.05}, .move = {.run_speed = 7}}));
    EXPECT_EQ(linked.baseline,
              (Params{.pan = {.deceleration_rate = 0.3}, .move = {.run_speed = 7}}));
}

TEST_F(CommandLine, ErrorsPrintOneLineAndPreserveFiles) {
    write_file(path / "take.toml", "duration_ms = 100");
    write_file(path / "kept.csv", "kept");
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {"flingwalk --bogus", 2, "--bogus"},
        {"flingwalk --size 12", 2, "WIDTHxHEIGHT"},
        {"flingwalk --hide-ui replay take.toml", 2, "--hide-ui"},
        {"flingwalk replay take.toml --fps nan", 2, "--fps"},
        {"flingwalk replay missing.toml --trace kept.csv", 2, "missing.toml"},
        {"flingwalk replay take.toml --trace ./take.toml", 2, "is given twice"},
        {"flingwalk replay take.toml --preset brisk", 2, "classic, snappy"},
        {"flingwalk replay take.toml --trace kept.csv --screenshot no/where.png", 1,
         "cannot write"},
        {"env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR flingwalk --trace kept.csv", 1,
         "no display"},
        {"MESA_GL_VERSION_OVERRIDE=2.1 LIBGL_ALWAYS_SOFTWARE=1 SDL_VIDEODRIVER=offscreen flingwalk "
         "--quit-after 0",
         1, "OpenGL 3.3"},
    };
    for (const auto& [command, status, cause] : cases) {
        EXPECT_EQ(run_shell(command), status) << command;
        EXPECT_THAT(err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(err, '\n'), 1) << err;
        EXPECT_EQ(read_file(path / "kept.csv"), "kept");
    }
}

TEST_F(CommandLine, ReplayTracesEachTickOrFrame) {
    write_file(path / "take.toml", "duration_ms = 1000");
    ASSERT_EQ(
        run_shell("flingwalk replay take.toml --trace a.csv >log && flingwalk replay take.toml "
                  "--fps 25 --trace b.csv >log && wc -l <a.csv && wc -l <b.csv"),
        0);
    EXPECT_EQ(out, "122\n27\n");
    EXPECT_FALSE(std::filesystem::exists(path / "flingwalk"));
}

TEST_F(CommandLine, InterruptedReplayLeavesNoTemporaryFile) {
    write_file(path / "hour.toml", "duration_ms = 3600000\nloop.tick_rate = 1000");
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
        run_shell(
            "set -m; flingwalk replay hour.toml --trace a.csv & until [ -s .flingwalk-*.part ]; do "
            "sleep 0.02; done; kill -" +
            signal + " $!; wait $!; kill -l $?; ls -A");
        EXPECT_EQ(out, signal + "\nerr\nhour.toml\nout\nscript\n");
    }
}

TEST_F(CommandLine, FullDiskStopsReplayImmediately) {
    write_file(path / "hour.toml",
               "duration_ms = 3600000\nloop.tick_rate = 1000\nevents = [[0, 'stick', 0, 1]]");
    // Replaying the whole hour would far exceed this CPU time limit.
    EXPECT_EQ(run_shell("(ulimit -t 3; flingwalk replay hour.toml --trace /dev/full)"), 1);
    EXPECT_THAT(err, HasSubstr("No space left"));
}

TEST_F(CommandLine, TraceToStdoutAppendsToLog) {
    write_file(path / "take.toml", "duration_ms = 1");
    ASSERT_EQ(
        run_shell(
            "echo before >log; flingwalk replay take.toml --trace /dev/stdout >>log; cut -c1-6 "
            "log | head -2; flingwalk replay take.toml --trace /dev/stdout >new; head -c6 new"),
        0);
    EXPECT_EQ(out, "before\nt,focu\nt,focu");
}

TEST_F(CommandLine, RejectsReadOnlyOutput) {
    write_file(path / "take.toml", "duration_ms = 1");
    EXPECT_EQ(
        run_shell("echo kept >a.csv; chmod 444 a.csv; flingwalk replay take.toml --trace a.csv"),
        1);
    EXPECT_EQ(read_file(path / "a.csv"), "kept\n");
}

TEST_F(CommandLine, ConcurrentExportsPreserveEditFromUnity) {
    ASSERT_EQ(run_shell(R"(flingwalk export --unity game >log
        for round in $(seq 60); do
            rm -rf flingwalk/presets
            sed -i 's/decelerationRate: .*/decelerationRate: 0.0417/' game/Feel.asset
            for rate in 0.2 0.3 0.4; do flingwalk export --unity game --set decelerationRate=$rate >log & done
            wait
            grep -qs 0.0417 flingwalk/presets/* || echo "lost in round $round"
        done)"),
              0);
    EXPECT_EQ(out + err, "");
}

TEST_F(CommandLine, WindowRemovesTemporaryFilesOfKilledSave) {
    for (const char* directory : {"flingwalk", "flingwalk/presets", "flingwalk/takes"})
        write_file(path / directory / ".flingwalk-0badf00d.part", "");
    ASSERT_EQ(
        run_shell("SDL_VIDEODRIVER=offscreen flingwalk --quit-after 0 && find . -name '*.part'"),
        0);
    EXPECT_EQ(out, "");
}

TEST_F(CommandLine, UnwritableDataDirectoryExitsWithStatus1) {
    write_file(path / "file", "");
    EXPECT_EQ(
        run_shell(
            "XDG_DATA_HOME=$PWD/file/data SDL_VIDEODRIVER=offscreen flingwalk --quit-after 0"),
        1);
    EXPECT_THAT(err, HasSubstr("cannot save"));
}

TEST_F(CommandLine, IgnoresGameSectionOutsideSettingsAndEscapesIt) {
    write_file(path / "flingwalk/settings.toml", R"(game.player_file = "/a"
        game.player_fields = [["move.walk_speed", 9, 1, 0, "\u001b[2J", "Move Speed"]])");
    EXPECT_EQ(run_shell("flingwalk export flingwalk/settings.toml --only changes"), 2);
    ASSERT_EQ(run_shell("flingwalk export --only changes"), 0);
    EXPECT_EQ(out, "?[2J\n  Move Speed: 9 → 2\n");
}

TEST_F(CommandLine, UnsavableMapImageKeepsValues) {
    write_file(path / "map.png", encode_image(make_quadrant_image({80, 32})));
    write_file(path / "flingwalk/maps", "not a directory");
    EXPECT_EQ(run_shell("SDL_VIDEODRIVER=offscreen flingwalk map.png --quit-after 0"), 1);
    EXPECT_THAT(err, HasSubstr("the map image"));
    EXPECT_THAT(read_file(path / "flingwalk/settings.toml"), HasSubstr("pan.bounds_z = 40\n"));
    EXPECT_EQ(run_shell("SDL_VIDEODRIVER=offscreen flingwalk --quit-after 0"), 0);
}

TEST_F(CommandLine, ExportUsesPresetStartView) {
    write_file(path / "flingwalk/presets/iso.toml", "start = { yaw = 45, pitch = 35 }");
    ASSERT_EQ(run_shell("flingwalk export --preset iso"), 0);
    EXPECT_THAT(out, HasSubstr("cameraEulerAngles = new Vector3(35f, 45f, 0f)"));
}

TEST_F(CommandLine, ExportWithoutViewPreservesAssetView) {
    write_file(path / "turned.toml", "start.yaw = 45");
    ASSERT_EQ(
        run_shell("flingwalk export turned.toml --unity game && flingwalk export --unity game "
                  "--set fov=60"),
        0);
    EXPECT_THAT(read_file(path / "game/Feel.asset"), HasSubstr("  yaw: 45\n"));
}

}  // namespace
}  // namespace flingwalk
