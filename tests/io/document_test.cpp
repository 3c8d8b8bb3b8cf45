#include <gmock/gmock.h>

#include "io/documents/map_image_store.h"
#include "io/errors.h"
#include "io/format/event_text.h"
#include "io/format/file_writer.h"
#include "io/format/link.h"
#include "io/param_text.h"
#include "io/storage/read_file.h"
#include "scenario.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;

std::string get_parse_error(const std::string& text) {
    try {
        static_cast<void>(parse_tuning_file(text, "f.toml"));
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string repeat(std::string_view unit, std::size_t count) {
    std::string text;
    while (count-- > 0) text += unit;
    return text;
}

TEST(TuningFile, AcceptsCommonFormattingVariants) {
    for (const char* text :
         {"pan.deceleration_rate = 0.02", "\xEF\xBB\xBF[pan]\r\n\tdeceleration_rate=0.02\r\n",
          "# 衰减 [[[ \" ...........\ndecelerationRate = 2e-2",
          "[PAN]\nDecelerationRate = '0.02f'\n[Move]", "pan = { deceleration_rate = \" .02 \" }"}) {
        EXPECT_EQ(to_recording(parse_tuning_file(text, "f.toml")).params.pan.deceleration_rate,
                  0.02)
            << text;
    }
    for (const char* text :
         {"decelerationRate=.02", " Pan.Deceleration_Rate = 0.02F ", "decelerationRate=\"0.02\""}) {
        EXPECT_EQ(parse_assignment(text), (Assignment{&get_param("pan.deceleration_rate"), 0.02}))
            << text;
    }
}

TEST(TuningFile, ErrorNamesFileLineAndKey) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"\n[pan]\ndeceleration_rate = 1.5",
         "f.toml:3: pan.deceleration_rate: must be from 0 to 1, got 1.5"},
        {"decelerationRate = nan", "f.toml:1: pan.deceleration_rate: must be from 0 to 1, got nan"},
        {"pan.decelaration_rate = 0.2", "did you mean pan.deceleration_rate?"},
        {"FallTimeout = 1", "unknown key \"FallTimeout\"; \"flingwalk params\" lists"},
        {"kept = 1", "unknown key \"kept\"; \"flingwalk params\" lists"},
        {"move.stop_speed = 1", "did you mean pan.stop_speed?"},
        {"mode = 'obj'", "is ambiguous; use pan.mode or camera.mode"},
        {"[camera]\nmode = follow",
         "f.toml:2: mode = follow: follow needs quotes: write \"follow\""},
        {"decelerationRate = 0.02f # rate", "write \"0.02f\""},
        {"events = [\n[0, press, 'run']]", "write \"press\""},
        {"decelerationRate = 0,2", "decimal point"},
        {"pan.mode = “obj”", "straight quotes"},
        {"```toml\nfov = 60\n```", "f.toml:1: ```toml: remove the ``` lines"},
        {"fov =\u00a060", "no-break space"},
        {"fov = 60\rbounds = 9\r", "line endings"},
        {"[start]\nyaw = 3\nevents = []",
         "f.toml:3: events is inside section [start]; move it above"},
        {"\ndecelerationRate = 0,2", "f.toml:2: decelerationRate = 0,2"},
        {"pan.mode = 'sideways'", "must be one of cam, obj, got \"sideways\""},
        {"decelerationRate = 0.1\npan.deceleration_rate = 0.2", "duplicate key"},
        {"a_new_key = 1\nversion = 8", "f.toml:2: version: must be an integer from 1 to 7, got 8"},
        {"events = [\n[0, 'jiggle']]", "f.toml:2: events: must be one of down, up"},
        {"events = [[0, 'jiggle']]", "got \"jiggle\""},
        {"events = [[0, 'down', 3]]", "\"down\": expected two numbers"},
        {"events = [[0, 'set', 'camera.fov', 5]]", "camera.fov: must be from 10 to 150, got 5"},
        {"events = [[9, 'cancel'], [3, 'cancel']]", "at least the previous event's 9 ms, got 3 ms"},
        {"boxes = [{ size = [1, -1, 1] }]", "boxes.size"},
        {"min_distance = 9\nmax_distance = 8",
         "f.toml: camera.min_distance (9) must not exceed camera.max_distance (8)"},
        {"max_distance = 8\na.min_distance = 9", "must not exceed camera.max_distance"},
        {"events = [[0, 'touch', 0.5, 'down', 1, 1]]", "must be an integer, got 0.5"},
        {"start.pitch = 0", "start.pitch"},
        {"start.character = [0, 0, 10001]", "10000"},
        {"duration_ms = 3600001", "one hour"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_THAT(get_parse_error(text), HasSubstr(message));
}

TEST(TuningFile, UniqueKeyNeedsNoSection) {
    EXPECT_EQ(
        to_recording(parse_tuning_file("stepOffset = 0.3", "f")).params.controller.step_offset,
        0.3);
    EXPECT_EQ(parse_assignment("run_speed=6").param, &get_param("move.run_speed"));
}

TEST(TuningFile, RejectsNonUtf8Text) {
    using namespace std::string_literals;
    for (const std::string& text : {"\xFF\xFEx\0=\0"s, "x\0=\0"s, "# caf\xE9\nfov = 60"s})
        EXPECT_EQ(get_parse_error(text), "f.toml: the file is not UTF-8 text; save it as UTF-8");
}

TEST(TuningFile, RejectsOversizedInputBeforeParsing) {
    EXPECT_THAT(get_parse_error("a = " + repeat("[", 100'000)), HasSubstr("nesting exceeds"));
    EXPECT_THAT(get_parse_error(repeat("'a'.", 200'000) + "b = 1"), HasSubstr("nesting exceeds"));
    EXPECT_THAT(get_parse_error("events = [" + repeat("[],", 500'001) + "]"),
                HasSubstr("500,000 events"));
    EXPECT_THAT(get_parse_error("boxes = [" + repeat("{},", 10'001) + "]"),
                HasSubstr("10,000 boxes"));
}

TEST(TuningFile, RecordingRoundTripsExactly) {
    Scenario scenario = Scenario()
                            .fling(1.0 / 3, {0.1, 1e-7}, {333.3, 0})
                            .press_key(Action::orbit_left, 0, 1)
                            .set_param(1, "pan.model", 1)
                            .set_param(1, "follow.recenter", 1);
    scenario.add_event(2, Wheel{0.25})
        .add_event(2, MoveStick{{0.1, -1}})
        .add_event(2, LookStick{{1, 0}})
        .add_event(2, Resize{{9, 9}})
        .add_event(2, PointerDown{{1, 2}, Button::right})
        .add_event(3, Cancel{})
        .add_event(3, Reset{});
    scenario.params.pan.stop_speed = 1.0 / 7;
    scenario.start.character = {1.0 / 3, 0, 1e-20};
    scenario.boxes = load_builtin_course();

    const std::string text = format_recording(scenario);
    const Recording parsed = to_recording(parse_tuning_file(text, "f.toml"));
    EXPECT_EQ(parsed.params, scenario.params);
    EXPECT_EQ(parsed.start, scenario.start);
    EXPECT_EQ(parsed.boxes, scenario.boxes);
    EXPECT_EQ(format_recording(parsed), text);
}

TEST(TuningFile, RejectsRecordingTruncatedInEvents) {
    const std::string text = format_recording(load_builtin_tour());
    for (std::size_t length = text.find("events") + 1; length < text.size() - 1; length += 37)
        EXPECT_NE(get_parse_error(text.substr(0, length)), "accepted") << length;
}

TEST(TuningFile, CommandLineOverridesSetEvents) {
    Scenario scenario = Scenario().set_param(0, "camera.fov", 20).set_param(0, "pan.bounds", 7);
    scenario.params.camera.fov = 70;
    remove_set_events(std::array{parse_assignment("camera.fov=70")}, scenario.events);
    EXPECT_EQ(scenario.run_to(1).params.camera.fov, 70);
    EXPECT_EQ(scenario.run_to(1).params.pan.bounds, 7);
}

TEST(TuningFile, DefaultPresetEqualsDefaults) {
    EXPECT_EQ(apply_assignments({}, load_builtin_preset("default")), Params{});
}

TEST(TuningFile, DefaultPresetRevertsEveryPreset) {
    for (const std::string_view name : builtin_preset_names)
        EXPECT_EQ(apply_assignments(apply_assignments({}, load_builtin_preset(name)),
                                    load_builtin_preset("default")),
                  Params{})
            << name;
}

/// The focus after the recording's flings alone. Target framing is not covered by the file format's
/// compatibility.
Vec2 get_fling_end_focus(Scenario recording) {
    recording.params.camera.keep_in_view = false;
    return recording.run_to(to_seconds(recording.duration)).rig.map.focus;
}

// Version 1 saved these files. Every later release must open them unchanged.
TEST(TuningFile, OpensVersion1Fixtures) {
    const std::filesystem::path directory = SOURCE_DIR "/tests/fixtures";
    const TuningFile preset = read_tuning_file(directory / "v1_preset.toml");
    EXPECT_EQ(preset.values.size(), 48U);
    EXPECT_EQ(apply_assignments({}, preset.values).pan.deceleration_rate, 0.02);
    EXPECT_EQ(parse_settings(read_file(directory / "v1_settings.toml"), "").preferences.width,
              1280);

    const Scenario recording{to_recording(read_tuning_file(directory / "v1_take.toml"))};
    const Snapshot end = recording.run_to(to_seconds(recording.duration));
    EXPECT_NEAR(get_fling_end_focus(recording).x, -8.300, 0.001);
    EXPECT_NEAR(end.visual.position.z, 3.024, 0.001);
}

TEST(TuningFile, OpensVersion2Fixtures) {
    const std::filesystem::path directory = SOURCE_DIR "/tests/fixtures";
    const Recording preset = to_recording(read_tuning_file(directory / "v2_preset.toml"));
    EXPECT_EQ(preset.params.move.walk_speed, 1.6);
    EXPECT_EQ(preset.params.camera.projection, Projection::orthographic);

    const TuningFile settings = read_tuning_file(directory / "v2_settings.toml");
    EXPECT_EQ(
        parse_settings(read_file(directory / "v2_settings.toml"), "").preferences.unity_directory,
        "Projects/MyGame");
    EXPECT_EQ(to_recording(settings).baseline,
              (Params{.camera = preset.params.camera,
                      .follow = {.bottom_height = 0.4, .bottom_radius = 1.3}}));

    const Scenario recording{to_recording(read_tuning_file(directory / "v2_take.toml"))};
    const Snapshot end = recording.run_to(to_seconds(recording.duration));
    EXPECT_NEAR(get_fling_end_focus(recording).x, -7.329, 0.001);
    EXPECT_NEAR(end.visual.position.y, 0.2, 0.001);
    EXPECT_NEAR(end.visual.position.z, 3.464, 0.001);
}

TEST(TuningFile, OpensVersion3Fixtures) {
    const std::filesystem::path directory = SOURCE_DIR "/tests/fixtures";
    const Recording preset = to_recording(read_tuning_file(directory / "v3_preset.toml"));
    EXPECT_EQ(preset.params.move.model, MoveModel::direct);
    EXPECT_EQ(preset.params.pan.deceleration_rate, 0.3);
    EXPECT_EQ(to_recording(read_tuning_file(directory / "v3_Feel.asset")).params.move,
              preset.params.move);
    EXPECT_EQ(parse_settings(read_file(directory / "v3_settings.toml"), "").preferences.web_url,
              "https://example.org/");

    const Recording link = to_recording(parse_link(read_file(directory / "v3_link.txt")));
    EXPECT_EQ(link.params, preset.params);
    EXPECT_EQ(link.baseline.value_or(Params{}).pan.deceleration_rate, 0.05);
    EXPECT_EQ(parse_link(read_file(directory / "v3_link.txt")).kind, FileKind::blind_test);

    const Scenario recording{to_recording(read_tuning_file(directory / "v3_take.toml"))};
    const Snapshot end = recording.run_to(to_seconds(recording.duration));
    EXPECT_NEAR(get_fling_end_focus(recording).x, -6.976, 0.001);
    EXPECT_NEAR(end.visual.position.x, 1.656, 0.001);
}

TEST(TuningFile, OpensVersion4Fixtures) {
    const std::filesystem::path directory = SOURCE_DIR "/tests/fixtures";
    const Recording preset = to_recording(read_tuning_file(directory / "v4_preset.toml"));
    EXPECT_EQ(preset.params.move.model, MoveModel::direct);
    EXPECT_EQ(preset.params.pan.deceleration_rate, 0.3);
    EXPECT_EQ(preset.start.view.yaw_deg, 322);
    const Recording asset = to_recording(read_tuning_file(directory / "v4_Feel.asset"));
    EXPECT_EQ(asset.params, preset.params);
    EXPECT_EQ(asset.start.view, preset.start.view);
    const Recording settings = to_recording(read_tuning_file(directory / "v4_settings.toml"));
    EXPECT_EQ(settings.params, preset.params);
    EXPECT_EQ(settings.baseline, Params{});

    const TuningFile link = parse_link(read_file(directory / "v4_link.txt"));
    EXPECT_EQ(resolve_params(link), preset.params);
    EXPECT_EQ(link.search_param, &get_param("move.rotation_smooth_time"));

    const Scenario recording{to_recording(read_tuning_file(directory / "v4_take.toml"))};
    const Snapshot end = recording.run_to(to_seconds(recording.duration));
    EXPECT_NEAR(get_fling_end_focus(recording).y, -9.742, 0.001);
    EXPECT_NEAR(end.visual.position.x, 1.337, 0.001);
    EXPECT_EQ(recording.simulate(0).get_caption().fixed_code, "speed = Fit();");
}

TEST(TuningFile, OpensVersion5Fixtures) {
    const std::filesystem::path directory = SOURCE_DIR "/tests/fixtures";
    const Recording settings = to_recording(read_tuning_file(directory / "v5_settings.toml"));
    EXPECT_EQ(settings.params.move.model, MoveModel::starter);
    EXPECT_EQ(settings.params.move.jump_timeout, 0.3);
    EXPECT_EQ(to_recording(read_tuning_file(directory / "v5_preset.toml")).params, settings.params);
    EXPECT_EQ(to_recording(parse_link(read_file(directory / "v5_link.txt"))).params,
              settings.params);
    EXPECT_EQ(to_recording(read_tuning_file(directory / "v5_Feel.asset")).params.follow,
              settings.params.follow);

    const Scenario recording{to_recording(read_tuning_file(directory / "v5_take.toml"))};
    const Snapshot end = recording.run_to(to_seconds(recording.duration));
    EXPECT_NEAR(get_fling_end_focus(recording).y, -5.814, 0.001);
    EXPECT_NEAR(end.visual.position.x, 1.589, 0.001);
}

TEST(TuningFile, OpensVersion6Fixtures) {
    const std::filesystem::path directory = SOURCE_DIR "/tests/fixtures";
    const TuningFile settings = read_tuning_file(directory / "v6_settings.toml");
    const Params params = resolve_params(settings);
    EXPECT_EQ(params.follow.rig, FollowRig::shoulder);
    EXPECT_EQ(params.shoulder.camera_distance, 6);
    const UnityImport unity_import =
        parse_settings(read_file(directory / "v6_settings.toml"), "").project.unity_import;
    EXPECT_EQ(unity_import.get_name(), "Player.prefab");
    EXPECT_EQ(apply_assignments(params, unity_import.get_values()).move.rotation_smooth_time, 0.12);
    EXPECT_EQ(resolve_params(read_tuning_file(directory / "v6_preset.toml")), params);
    EXPECT_EQ(resolve_params(parse_link(read_file(directory / "v6_link.txt"))), params);
    EXPECT_EQ(resolve_params(read_tuning_file(directory / "v6_Feel.asset")).pan, params.pan);

    const Scenario recording{to_recording(read_tuning_file(directory / "v6_take.toml"))};
    const Snapshot end = recording.run_to(to_seconds(recording.duration));
    EXPECT_NEAR(recording.start.focus_height, 2, 0.001);
    EXPECT_NEAR(end.rig.map.focus.x, -0.998, 0.001);
    EXPECT_NEAR(end.visual.position.x, 2.033, 0.001);
}

TEST(TuningFile, OpensVersion7Fixtures) {
    const std::filesystem::path directory = SOURCE_DIR "/tests/fixtures";
    const Project project = parse_settings(read_file(directory / "v7_settings.toml"), "").project;
    EXPECT_EQ(project.params.camera.max_distance, 420);
    const ImportedField* turn =
        project.unity_import.find_field(get_param("move.rotation_smooth_time"));
    ASSERT_NE(turn, nullptr);
    EXPECT_EQ(turn->unity_value, 0.12);
    EXPECT_THAT(turn->locations, testing::ElementsAre(FieldLocation{{2}, "RotationSmoothTime"}));
    const UserMap map = project.map.value_or(UserMap{});
    EXPECT_EQ(MapImageStore(directory / "v7_data").load(map.file)->size, glm::ivec2(9, 16));
    EXPECT_EQ(apply_assignments(project.params, map.previous_values).camera, CameraParams{});
    EXPECT_EQ(resolve_params(read_tuning_file(directory / "v7_preset.toml")), project.params);
    EXPECT_EQ(resolve_params(parse_link(read_file(directory / "v7_link.txt"))), project.params);
    EXPECT_EQ(resolve_params(read_tuning_file(directory / "v7_Feel.asset")).move,
              project.params.move);

    const Scenario recording{to_recording(read_tuning_file(directory / "v7_take.toml"))};
    const Snapshot end = recording.run_to(to_seconds(recording.duration));
    EXPECT_NEAR(end.rig.map.focus.x, -18.917, 0.001);
    EXPECT_NEAR(end.visual.position.x, 2.033, 0.001);
}

TEST(Settings, Version6ImportIsSplitIntoSlots) {
    const UnityImport unity_import = parse_settings(R"(version = 6
        game.files = ["/Player.prefab", "/Camera.prefab", "/Map.unity"]
        game.fields = [["move.model", 3, 1, 0, "", ""], ["move.walk_speed", 5, 1, 0, "Controller", "Move Speed"],
                       ["follow.rig", 1, 1, 0, "Cinemachine", ""], ["camera.fov", 40, 1, 0, "Cinemachine camera", "FOV"],
                       ["pan.model", 1, 1, 0, "", ""], ["pan.deceleration_rate", 0.3, 1, 0, "Pan", "Rate"]])",
                                                    "f")
                                         .project.unity_import;
    EXPECT_THAT(unity_import.list_files(),
                testing::ElementsAre("/Player.prefab", "/Map.unity", "/Camera.prefab"));
    for (const SlotInfo& slot : slot_table)
        EXPECT_EQ((unity_import.*slot.member).fields.size(), 2U) << slot.name;
}

TEST(Settings, RejectsMapFileOutsideItsDirectory) {
    EXPECT_THROW(static_cast<void>(parse_settings("map.image_file = '../a.png'", "f")), InputError);
}

TEST(TuningFile, Version1RecordingDisablesJumpBuffer) {
    const auto parse_move_params = [](const char* text) {
        return to_recording(parse_tuning_file(text, "f")).params.move;
    };
    EXPECT_EQ(parse_move_params("version = 1\nevents = [[0, 'cancel']]"),
              (MoveParams{.jump_buffer = 0, .coyote_time = 0}));
    EXPECT_EQ(parse_move_params("version = 1"), MoveParams{});
    EXPECT_EQ(parse_move_params("events = [[0, 'cancel']]"), MoveParams{});
}

TEST(TuningFile, Version2RecordingDisablesSlop) {
    const auto parse_slop = [](const char* text) {
        return to_recording(parse_tuning_file(text, "f")).params.pan.slop;
    };
    EXPECT_EQ(parse_slop("version = 2\nevents = [[0, 'cancel']]"), 0);
    EXPECT_EQ(parse_slop("version = 2"), 8);
    EXPECT_EQ(parse_slop("events = [[0, 'cancel']]"), 8);
}

TEST(TuningFile, Version2RecordingKeepsBottomOrbit) {
    EXPECT_EQ(to_recording(parse_tuning_file("version = 2\nevents = [[0, 'cancel']]", "f"))
                  .params.follow.bottom_radius,
              1.3);
}

TEST(TuningFile, BaselineKeysOverrideFileValues) {
    for (const char* text :
         {"a.pan.deceleration_rate = 0.3\nfov = 70", "fov = 70\n[A]\ndecelerationRate = 0.3"})
        EXPECT_EQ(to_recording(parse_tuning_file(text, "f")).baseline,
                  (Params{.pan = {.deceleration_rate = 0.3}, .camera = {.fov = 70}}));
}

TEST(TuningFile, CaptionTextRoundTrips) {
    const std::string text = "\"]] \\ # 我 %s {}\n";
    const Recording recording{
        .presentation_events = {
            {0, Caption{std::make_shared<const CaptionText>(CaptionText{text, "", text})}}}};
    const CaptionText parsed =
        Scenario{to_recording(parse_tuning_file(format_recording(recording), "f"))}
            .simulate(0)
            .get_caption();
    EXPECT_EQ(parsed.body, text);
    EXPECT_EQ(parsed.buggy_code, "");
    EXPECT_EQ(parsed.fixed_code, text);
}

TEST(TuningFile, EveryEventTypeRoundTrips) {
    const std::string events = R"(  [0, "down", 1, 2, "right"],
  [1, "up", 1, 2, "late", 0.5],
  [2, "move", 3, 4],
  [3, "wheel", -1.5],
  [4, "press", "hurt"],
  [5, "release", "jump"],
  [6, "stick", 0.5, -1],
  [7, "look", 1, 0],
  [8, "set", "pan.mode", "obj"],
  [9, "resize", 640, 480],
  [10, "cancel"],
  [11, "reset"],
  [12, "pinch", 5, 6, 2],
  [13, "slow_motion", 0.25],
  [14, "view", 1, 2, 30, 40, 50, 0.5, 2],
  [15, "keep_view"],
  [16, "touch", 3, "cancel", 7, 8],
  [17, "mouse_look", -9, 1],
  [18, "caption", "a"],
  [19, "blending", false],
  [20, "pin_a"],
  [21, "drop_a"],
  [22, "set_a", "camera.fov", 60],
)";
    const TuningFile parsed = parse_tuning_file("events = [" + events + "]", "f");
    EXPECT_EQ(format_events(parsed.events, parsed.presentation_events), events);
    EXPECT_EQ(parsed.events.size() + parsed.presentation_events.size(), get_event_names().size());
}

TEST(TuningFile, Version3RecordingDisablesEvenGlide) {
    EXPECT_FALSE(to_recording(parse_tuning_file("version = 3\nevents = [[0, 'cancel']]", "f"))
                     .params.pan.even_glide);
    EXPECT_TRUE(to_recording(parse_tuning_file("version = 3", "f")).params.pan.even_glide);
    EXPECT_TRUE(to_recording(parse_link(read_file(SOURCE_DIR "/tests/fixtures/v3_link.txt")))
                    .params.pan.even_glide);
}

}  // namespace
}  // namespace flingwalk
