// The real window, driven through the X server by xdotool.

#include <future>

#include <fmt/format.h>

#include "app/cli/input_file.h"
#include "app/window/application.h"
#include "io/format/builtin.h"
#include "io/format/file_writer.h"
#include "io/format/link.h"
#include "io/param_text.h"
#include "io/paths.h"
#include "program.h"
#include "scenario.h"
#include "test_images.h"
#include "tuning/document_import.h"
#include "ui/widgets/widgets.h"
#include "unity_text.h"
#include "window/fling_pointer.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;

constexpr auto rate_slider = "pan.deceleration_rate";
constexpr auto turn_slider = "move.rotation_smooth_time";

constexpr auto focus_command =
    "xdotool search --sync --onlyvisible --name '^Flingwalk' windowfocus --sync";

/// Runs the application in this process, so that frames run exactly between the gestures on a
/// machine of any speed.
struct Window : ProgramTest {
    void SetUp() override {
        if (std::getenv("DISPLAY") == nullptr) GTEST_SKIP() << "no X display";
        setenv("XDG_DATA_HOME", path.c_str(), 1);
        application.emplace(options, Project{}, Recording{}, nullptr);
        ASSERT_EQ(run_shell(focus_command), 0);
        run_xdotool("mousemove 400 300");
    }

    void TearDown() override {
        if (!application) return;
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    }

    /// The center of a widget, as xdotool arguments.
    std::string get_widget_position(const std::string& widget) {
        run_frame();
        EXPECT_TRUE(has_widget(widget)) << widget << " is not on screen";
        const Vec2 position =
            has_widget(widget) ? application->get_widgets().find(widget)->get_center() : Vec2{0};
        return fmt::format("{:.0f} {:.0f}", position.x, position.y);
    }

    bool has_widget(const std::string& widget) {
        return application->get_widgets().find(widget) != nullptr;
    }

    void run_xdotool(const std::string& commands) {
        ASSERT_EQ(run_shell("xdotool " + commands), 0);
        for (int count = 0; count < 3; ++count) run_frame();
    }

    void click(const std::string& widget) {
        run_xdotool("mousemove " + get_widget_position(widget));
        run_xdotool("mousedown 1");
        run_xdotool("mouseup 1");
    }

    void open_tool(const std::string& section) {
        click("Tools");
        click(section);
    }

    void drag(const std::string& position, const std::string& offset) {
        run_xdotool("mousemove " + position);
        run_xdotool("mousedown 1");
        run_xdotool("mousemove_relative -- " + offset);
        run_xdotool("mouseup 1");
    }

    void enter_text(const std::string& text) {
        run_xdotool("type -- '" + text + "'");
        for (std::size_t i = 0; i < text.size(); ++i) run_frame();
        run_xdotool("key Return");
    }

    void run_frame() {
        application->wake();
        application->run_frame();
    }

    AppState& get_app_state() { return application->get_app_state(); }

    WindowOptions options{.size = glm::ivec2{1280, 720}, .ui_scale = 1};
    std::optional<Application> application;
};

TEST_F(Window, SliderDragDoesNotPanCamera) {
    drag(get_widget_position(rate_slider), "-500 0");
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0);
    drag(get_widget_position(turn_slider), "70 0");
    EXPECT_NEAR(get_app_state().get_params().move.rotation_smooth_time, 0.22, 0.02);
    EXPECT_EQ(get_app_state().make_snapshot().rig.map.focus, Vec2{0});
}

TEST_F(Window, WarpedPointerDragsSlider) {
    run_xdotool(fmt::format("mousemove {} mousedown 1", get_widget_position(rate_slider)));
    run_xdotool("mousemove 500 50");
    run_xdotool("mouseup 1");
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0);
}

TEST_F(Window, CtrlZUndoesLastDrag) {
    drag(get_widget_position(rate_slider), "-500 0");
    drag(get_widget_position(turn_slider), "70 0");
    run_xdotool("key ctrl+z");
    EXPECT_EQ(get_app_state().get_params().move.rotation_smooth_time, 0.12);
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0);
}

TEST_F(Window, SceneDragIgnoresSlider) {
    drag("600 247", "600 0");
    EXPECT_LT(get_app_state().make_snapshot().rig.map.focus.x, -5);
    EXPECT_EQ(get_app_state().get_params(), Params{});
    EXPECT_FALSE(get_app_state().make_snapshot().rig.pointer.held_button);
}

TEST_F(Window, TypedValueIsClamped) {
    run_xdotool("keydown ctrl");
    click(turn_slider);
    run_xdotool("keyup ctrl");
    enter_text("7");
    EXPECT_EQ(get_app_state().get_params().move.rotation_smooth_time, 0.3);
}

TEST_F(Window, TypedHalfLifeSetsRate) {
    click("Camera");
    click("Half-life");
    enter_text("0.5 s");
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0.25);
}

TEST_F(Window, NonNumericTextShowsError) {
    click("95% of a turn takes");
    enter_text("wasd");
    EXPECT_THAT(get_app_state().messages.error, HasSubstr("expected a number, got \"wasd\""));
    EXPECT_EQ(get_app_state().make_snapshot().visual.position, Vec3{0});
}

TEST_F(Window, WalksWhileSliderIsHeld) {
    run_xdotool(fmt::format("mousemove {} mousedown 1", get_widget_position(turn_slider)));
    run_xdotool("keydown d");
    run_xdotool("sleep 0.3 keyup d mouseup 1");
    EXPECT_GT(get_app_state().make_snapshot().visual.position.x, 0.1);
}

TEST_F(Window, XPreviewsBaseline) {
    click("Compare");
    drag(get_widget_position(rate_slider), "-500 0");
    run_xdotool("key x");
    ASSERT_TRUE(get_app_state().get_simulation().get_baseline());
    EXPECT_EQ(
        get_app_state().get_simulation().get_baseline().value_or(Params{}).pan.deceleration_rate,
        0);
    EXPECT_EQ(get_app_state().get_simulation().get_params().pan.deceleration_rate, 0.1);
    EXPECT_EQ(get_app_state().get_user_project().params.pan.deceleration_rate, 0);
    EXPECT_TRUE(has_widget("Previewing the baseline"));
}

TEST_F(Window, SharedLinkOpensWithCtrlV) {
    drag(get_widget_position(rate_slider), "-500 0");
    click("Share");
    click("Close");
    drag(get_widget_position(rate_slider), "70 0");
    run_xdotool("key ctrl+v");
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0);
    EXPECT_TRUE(get_app_state().get_preview());
    click("Share");
    click("Your page's address");
    enter_text("http://a.test/");
    const std::unique_ptr<char, decltype(&SDL_free)> copied(SDL_GetClipboardText(), SDL_free);
    EXPECT_THAT(copied.get(), testing::StartsWith("http://a.test/#7."));
}

TEST_F(Window, RandomInputIsUndoableAndPreviewIsolated) {
    const std::array<std::string, 14> buttons{
        rate_slider, turn_slider,   "Compare",      "Undo",       "Tour",
        "Undo that", "Keep values", "Back to mine", "Play again", "Blind test",
        "Pick",      "Use result",  "Record",       "Stop"};
    const std::array keys{"x", "c", "ctrl+z", "ctrl+shift+z", "ctrl+v", "Escape"};
    const std::array links{"decelerationRate = 0.7\na.min_distance = 50",
                           "a.fov = 60\nevents = [[0, 'set', 'max_distance', 10]]",
                           "a.decelerationRate = 0.5\nblind = true"};
    Rng rng(1);
    open_tool("Blind test and Find by feel");
    click("Recordings");
    for (int count = 0; count < 80; ++count) {
        SDL_SetClipboardText(
            format_link("", to_link_content(parse_tuning_file(rng.choose(links), ""))).c_str());
        run_frame();
        const std::string& button = rng.choose(buttons);
        const bool clicks = has_widget(button);
        const bool is_previewing =
            get_app_state().is_showing_link() && !(clicks && button == "Keep values");
        const Project before = get_app_state().get_user_project();
        clicks ? click(button) : run_xdotool(fmt::format("key {}", rng.choose(keys)));
        ASSERT_TRUE(!is_previewing || get_app_state().get_user_project() == before) << count;
    }
    run_xdotool("key Escape");
    get_app_state().return_to_user_project();
    EXPECT_NE(get_app_state().get_user_project(), Project{});
    run_xdotool("key --repeat 40 ctrl+z");
    if (get_app_state().get_params().camera.mode == CameraMode::follow) run_xdotool("key c");
    EXPECT_EQ(get_app_state().get_user_project(), Project{});
}

TEST_F(Window, FieldCommitsOnBlurAndCancelsOnEsc) {
    const auto type_number = [&](const std::string& number, const std::string& end_command) {
        click("RotationSmoothTime");
        run_xdotool("type " + number);
        run_xdotool(end_command);
        run_xdotool("mouseup 1 key Escape");
        return get_app_state().get_params().move.rotation_smooth_time;
    };
    EXPECT_EQ(type_number(".2", "key Tab"), 0.2);
    EXPECT_EQ(type_number(".1", "key Escape"), 0.2);
    EXPECT_EQ(type_number(".3", "mousemove 400 300 mousedown 1"), 0.3);
    EXPECT_EQ(
        type_number(".1", "mousemove " + get_widget_position("decelerationRate") + " mousedown 1"),
        0.1);
}

TEST_F(Window, MouseRestoresLayoutAfterTouch) {
    const std::string mouse_layout_position = get_widget_position("Share");
    application->use_touch();
    EXPECT_NE(get_widget_position("Share"), mouse_layout_position);
    run_xdotool("mousemove_relative 3 3");
    EXPECT_EQ(get_widget_position("Share"), mouse_layout_position);
}

TEST_F(Window, HidesSmallOrOverlappingBoxLabels) {
    const auto count_vertices = [&](int boxes, double distance) {
        std::string text = fmt::format("start.distance = {}\nboxes = [", distance);
        for (int i = 0; i < boxes; ++i)
            text +=
                fmt::format("{{ center = [3, 0, {}], size = [2, 1, 2], label = 'Box' }},", 0.1 * i);
        open_document(get_app_state(), parse_tuning_file(text + "]", "scene"));
        run_frame();
        run_frame();
        return ImGui::GetBackgroundDrawList()->VtxBuffer.Size;
    };
    EXPECT_GT(count_vertices(1, 12), count_vertices(0, 12));
    EXPECT_EQ(count_vertices(2, 12), count_vertices(1, 12));
    EXPECT_EQ(count_vertices(1, 150), count_vertices(0, 150));
}

TEST_F(Window, BoxLabelShowsNearCharacterOrPointer) {
    open_document(
        get_app_state(),
        parse_tuning_file("boxes = [{ center = [-6, 0, 2], size = [2, 1, 2], label = 'Box' }]",
                          "scene"));
    const auto count_vertices_with_pointer = [&](Vec2 position) {
        run_xdotool(
            fmt::format("mousemove {:.0f} {:.0f} mousemove_relative 1 0", position.x, position.y));
        return ImGui::GetBackgroundDrawList()->VtxBuffer.Size;
    };
    const int vertex_count_when_far = count_vertices_with_pointer({800, 500});
    EXPECT_GT(count_vertices_with_pointer(
                  project_to_screen(get_app_state().make_snapshot().view, {-6, 0.5, 2})),
              vertex_count_when_far);
}

TEST_F(Window, SliderPreviewRunsNoTicks) {
    click(rate_slider);
    for (int count = 0; count < 10; ++count) application->run_frame();
    const Micros time = get_app_state().get_simulation().get_world().clock.get_time();
    SDL_Delay(100);
    EXPECT_EQ(application->run_frame(), Application::LoopAction::draw_next_frame);
    EXPECT_EQ(get_app_state().get_simulation().get_world().clock.get_time(), time);
}

TEST_F(Window, ChapterButtonSeeksToChapter) {
    click("Tour");
    click("Chapter");
    click("Jolt");
    while (get_playback(get_app_state())->is_seeking()) run_frame();
    run_frame();
    EXPECT_THAT(get_app_state().get_simulation().get_caption().body, HasSubstr("Jolt\n"));
}

TEST_F(Window, CopiesValuesAsText) {
    click("Project");
    click("Copy as C#");
    const std::unique_ptr<char, decltype(&SDL_free)> copied(SDL_GetClipboardText(), SDL_free);
    EXPECT_THAT(copied.get(), HasSubstr("decelerationRate = 0.1f;"));
}

TEST_F(Window, PresetOverwriteNeedsConfirmation) {
    const std::filesystem::path file = path / "flingwalk/presets/mine.toml";
    open_tool("Saved presets");
    click("Preset name");
    enter_text("mine");
    EXPECT_THAT(read_file(file), HasSubstr("pan.deceleration_rate = 0.1\n"));
    drag(get_widget_position(rate_slider), "-500 0");
    click("Preset name");
    enter_text("mine");
    EXPECT_THAT(read_file(file), HasSubstr("pan.deceleration_rate = 0.1\n"));
    click("Overwrite");
    EXPECT_THAT(read_file(file), HasSubstr("pan.deceleration_rate = 0\n"));
}

TEST_F(Window, InvalidDroppedFileChangesNothing) {
    for (const char* text :
         {"decelerationRate = 0.3", "decelerationRate = 0.5\nRotationSmoothTime = 9"}) {
        write_file(path / "dropped.toml", text);
        application->open_files({path / "dropped.toml"});
        run_frame();
        EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0.3);
    }
    EXPECT_THAT(get_app_state().messages.error, HasSubstr("dropped.toml:2"));
}

TEST_F(Window, AsksBeforeLosingEditsToRecording) {
    write_file(path / "recording.toml", "events = [[0, 'press', 'left']]");
    write_file(path / "preset.toml", "fov = 70");
    application->open_files({path / "recording.toml"});
    get_app_state().commit_edit(make_values_patch({parse_assignment("decelerationRate=0.3")}));
    application->open_files({path / "preset.toml"});
    run_xdotool("sleep 0.5");
    click("Cancel");
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0.3);
    EXPECT_EQ(get_app_state().get_user_project(), Project{});
}

TEST_F(Window, AsksBeforeReplacingUnappliedChanges) {
    TempUnityProject project;
    application->open_files({project.save("Hero.prefab", format_unity_character(10, "Hero"))});
    get_app_state().commit_edit(make_values_patch({parse_assignment("MoveSpeed=5")}));
    for (const auto& [answer, speed] : {std::pair{"Cancel", 5.0}, {"Yes, replace them", 2.5}}) {
        application->open_files(
            {project.save("Other.prefab", format_unity_character(10, "Other"))});
        run_xdotool("sleep 0.5");
        click(answer);
        EXPECT_EQ(get_app_state().get_params().move.walk_speed, speed);
    }
}

TEST_F(Window, WheelAndApplyEditImportedCamera) {
    TempUnityProject project;
    const std::filesystem::path prefab =
        project.save("Camera.prefab", format_unity_camera(50, "Follow", 0, 6));
    application->open_files({prefab});
    get_app_state().commit_edit(make_values_patch({parse_assignment("zoom_step=2")}));
    run_xdotool("mousemove 400 400 click 4");
    click("Project");
    click("Apply to Unity");
    run_xdotool("sleep 0.5");
    click("Apply");
    EXPECT_THAT(read_file(prefab), HasSubstr("CameraDistance: 3\n"));
    EXPECT_THAT(get_app_state().messages.confirmation, HasSubstr("Camera.backup-1.prefab"));
}

TEST_F(Window, ExportsToDroppedProjectDirectory) {
    std::filesystem::create_directories(path / "game/Assets");
    application->open_files({path / "game"});
    click("Project");
    click("Write the Unity package");
    EXPECT_THAT(read_file(path / "game/Assets/Flingwalk/Feel.asset"),
                HasSubstr("decelerationRate: 0.1\n"));
}

TEST_F(Window, ExportUsesDisplayedView) {
    click("Camera");
    click("Isometric");
    application->open_files({path});
    click("Project");
    click("Write the Unity package");
    EXPECT_FALSE(is_existing_path(path / "Feel.asset")) << "this is no Unity project";
    click("Write anyway");
    EXPECT_THAT(read_file(path / "Feel.asset"), HasSubstr("  yaw: 45\n"));
}

TEST_F(Window, TourHidesTooltip) {
    // SDL detects a hover only after a relative motion; "mousemove" is a warp.
    run_xdotool("mousemove " + get_widget_position("Tour") + " mousemove_relative 1 0");
    EXPECT_TRUE(has_widget("Tooltip"));
    click("Tour");
    get_widget_position("Progress");
    EXPECT_FALSE(has_widget("Tooltip"));
}

TEST_F(Window, ClickCountsWhenPointerLeavesImmediately) {
    run_xdotool("mousemove " + get_widget_position("Compare"));
    run_xdotool("mousedown 1");
    run_xdotool("mouseup 1 mousemove 400 300");
    EXPECT_TRUE(get_app_state().get_simulation().get_baseline());
}

TEST_F(Window, ClickWithinOneFrameCounts) {
    run_xdotool("mousemove " + get_widget_position("Compare") + " click 1 mousemove 400 300");
    EXPECT_TRUE(get_app_state().get_simulation().get_baseline());
}

TEST_F(Window, WorldIsCenteredInViewport) {
    const auto get_origin = [&] {
        return project_to_screen(get_app_state().make_snapshot().view, Vec3{0});
    };
    EXPECT_NEAR(get_origin().x, (1280 - 336) / 2.0, 1e-6);
    run_xdotool("key F1");
    EXPECT_NEAR(get_origin().x, 640, 1e-6);
}

TEST_F(Window, CtrlDragOrbits) {
    run_xdotool("keydown ctrl");
    drag("400 300", "100 0");
    run_xdotool("keyup ctrl");
    EXPECT_NEAR(get_app_state().make_snapshot().rig.orbit.yaw_deg -
                    get_app_state().get_simulation().get_world().start.view.yaw_deg,
                25, 1e-6);
}

TEST_F(Window, LegendFollowsKeyboardLayout) {
    application.reset();
    ASSERT_EQ(run_shell("setxkbmap fr"), 0);
    application.emplace(options, Project{}, Recording{}, nullptr);
    EXPECT_EQ(localize_key_names("WASD"), "ZQSD");
    EXPECT_EQ(localize_key_names("Shift"), "Shift");
    run_shell("setxkbmap us");
}

TEST_F(Window, TypedStopDistanceSetsParams) {
    click("Character");
    click("Stops within");
    enter_text("0.2");
    EXPECT_NEAR(measure_start_and_stop(get_app_state().get_params(), true).stop_distance, 0.2,
                1e-3);
    EXPECT_THAT(get_app_state().messages.confirmation, HasSubstr("by acceleration"));
    run_xdotool("key ctrl+z");
    EXPECT_EQ(get_app_state().get_params(), Params{});
}

TEST_F(Window, SuggestsConvertingUiKitRate) {
    click("decelerationRate");
    enter_text("0.998");
    click("Use that");
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0.135);
}

TEST_F(Window, GlidePresetPreservesCamera) {
    click("Camera");
    click("Isometric");
    click("Feel");
    click("Android");
    EXPECT_EQ(get_app_state().get_params(),
              (Params{.pan = {.curve = PanCurve::android},
                      .camera = {.projection = Projection::orthographic}}));
    EXPECT_EQ(get_app_state().make_snapshot().view.yaw_deg, 45);
}

TEST_F(Window, RecordingIsAutosavedUntilNamed) {
    open_tool("Recordings");
    click("Record");
    run_xdotool("key Escape");
    EXPECT_TRUE(is_existing_path(path / "flingwalk/takes/Unsaved 1.toml"));
    click("Recording name");
    enter_text("mine");
    EXPECT_THAT(NamedFileStore(path / "flingwalk", "takes").list_names(),
                testing::ElementsAre("mine"));
}

TEST_F(Window, PromptsToLoadValuesEditedInUnity) {
    std::filesystem::create_directories(path / "Assets");
    application->open_files({path});
    click("Project");
    click("Write the Unity package");
    ASSERT_EQ(run_shell("sed -i 's/Rate: 0.1/Rate: 0.3/' Assets/Flingwalk/Feel.asset"), 0);
    click("Write the Unity package");
    click("Load it");
    EXPECT_EQ(get_app_state().get_params().pan.deceleration_rate, 0.3);
}

TEST_F(Window, DirectoryFieldAcceptsPastedEmoji) {
    std::filesystem::create_directories(path / "Game🎮/Assets");
    SDL_SetClipboardText(to_utf8(path / "Game🎮").c_str());
    click("Project");
    click("Project folder");
    run_xdotool("key --delay 0 x ctrl+a ctrl+v");
    enter_text("/");
    EXPECT_TRUE(is_existing_path(path / "Game🎮/Assets/Flingwalk/Feel.asset"));
}

TEST_F(Window, IncomingLinkClosesShareDialog) {
    click("Share");
    EXPECT_TRUE(has_widget("Close"));
    application->open_link(format_link("", {{.params = {.pan = {.deceleration_rate = 0.3}}}}));
    run_xdotool("sleep 0");
    EXPECT_FALSE(has_widget("Close"));
    EXPECT_TRUE(has_widget("Keep values"));
}

TEST_F(Window, IgnoresArgumentsEchoedAsDrops) {
    write_file(path / "preset.toml", "decelerationRate = 0.3");
    options.has_arguments = true;
    application.emplace(options, Project{}, Recording{}, nullptr);
    SDL_Event drop{.drop = {.type = SDL_DROPFILE}};
    drop.drop.file = SDL_strdup((path / "preset.toml").c_str());
    SDL_PushEvent(&drop);  // NOLINT(clang-analyzer-unix.Malloc): the event's reader frees it.
    run_frame();
    EXPECT_EQ(get_app_state().get_params(), Params{});
}

TEST_F(Window, DrawsDuringModalResizeLoop) {
    const auto delay_event = [](void* /*unused*/, SDL_Event* event) {
        if (event->type == SDL_WINDOWEVENT) SDL_Delay(30);
        return 1;
    };
    SDL_SetEventFilter(delay_event, nullptr);
    ASSERT_EQ(run_shell("xdotool search --name '^Flingwalk' windowsize --sync 1000 700"), 0);
    const int before = ImGui::GetFrameCount();
    run_frame();
    EXPECT_GT(ImGui::GetFrameCount(), before + 1);
}

TEST_F(Window, ConfirmDialogBlocksKeysUntilEsc) {
    write_file(path / "flingwalk/presets/mine.toml", "");
    open_tool("Saved presets");
    click("Menu of mine");
    click("Delete");
    run_xdotool("key c");
    run_xdotool("key Escape");
    EXPECT_EQ(get_app_state().get_params().camera.mode, CameraMode::map);
    EXPECT_TRUE(std::filesystem::exists(path / "flingwalk/presets/mine.toml"));
    click("Menu of mine");
    click("Delete");
    click("Yes, delete");
    EXPECT_FALSE(std::filesystem::exists(path / "flingwalk/presets/mine.toml"));
}

TEST_F(Window, DialogDimsFullyBeforeIdle) {
    const auto read_corner_pixel = [&] {
        run_frame();
        return application->capture_screenshot().rgb.front();
    };
    const int undimmed = read_corner_pixel();
    run_xdotool("mousemove " + get_widget_position("Share"));
    run_xdotool("mousedown 1");
    ASSERT_EQ(run_shell("xdotool mouseup 1"), 0);
    int first_dimmed = undimmed;
    for (int count = 0; count < 10 && first_dimmed == undimmed; ++count)
        first_dimmed = read_corner_pixel();
    for (int count = 0; count < 30; ++count) run_frame();
    EXPECT_LT(first_dimmed, undimmed);
    EXPECT_EQ(first_dimmed, read_corner_pixel());
}

TEST_F(Window, TouchHintShowsUntilFirstPress) {
    const auto has_caption = [&] {
        run_frame();
        return std::ranges::any_of(
            ImGui::GetBackgroundDrawList()->VtxBuffer,
            [](const ImDrawVert& vertex) { return vertex.col == pack_color(palette::panel); });
    };
    EXPECT_FALSE(has_caption());
    application->use_touch();
    EXPECT_TRUE(has_caption());
    get_app_state().send(Touch{0, TouchPhase::down, {400, 300}});
    run_xdotool("sleep 0.1");
    EXPECT_FALSE(has_caption());
}

TEST_F(Window, SearchFindsOffscreenParam) {
    open_tool("All parameters");
    click("Search");
    enter_text("stepOffset");
    click("Step offset");
    enter_text("0.3");
    EXPECT_EQ(get_app_state().get_params().controller.step_offset, 0.3);
}

TEST_F(Window, ProgressBarSeeks) {
    click("Tour");
    run_xdotool("key p");
    click("Progress");
    EXPECT_NEAR(to_seconds(get_playback(get_app_state())->get_target_time()),
                to_seconds(load_builtin_tour().duration) / 2, 1);
}

TEST_F(Window, DrawsIndicatorWhileImageLoads) {
    write_file(path / "map.png", encode_image(make_quadrant_image({8192, 8})));
    application->open_files({path / "map.png"});
    int loading_frame_count = 0;
    for (run_frame(); has_widget("Loading the map image"); run_frame()) ++loading_frame_count;
    EXPECT_GE(loading_frame_count, 3);  // It has four tiles.
    EXPECT_TRUE(get_app_state().get_user_project().map.has_value());

    write_file(path / "map.png", encode_image(make_quadrant_image({80, 32})).substr(0, 100));
    application->open_files({path / "map.png"});
    (void)application->capture_screenshot();
    EXPECT_THAT(get_app_state().messages.error, HasSubstr("truncated"));
    EXPECT_EQ(get_app_state().get_simulation().get_scene()->map_image->size.x, 8192);
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): the router frees a drop's text.
TEST_F(Window, QuitKeepsImageThatIsLoading) {
    write_file(path / "map.png", encode_image(make_quadrant_image({80, 32})));
    SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup((path / "map.png").c_str())}};
    SDL_Event quit{.type = SDL_QUIT};
    for (SDL_Event* event : {&drop, &quit}) SDL_PushEvent(event);
    application->run();
    EXPECT_TRUE(get_app_state().get_user_project().map.has_value());
}
// NOLINTEND(clang-analyzer-unix.Malloc)

TEST_F(Window, PanelDrawsAfterFontRebuild) {
    const auto read_panel_pixels = [&] {
        const Image image = application->capture_screenshot();
        return std::vector(image.rgb.end() - 3 * (42 * 1280 + 290),
                           image.rgb.end() - 3 * (42 * 1280 + 200));
    };
    const auto before = read_panel_pixels();
    get_app_state().messages.warn("我的 Привет");
    run_xdotool("sleep 0");
    EXPECT_EQ(read_panel_pixels(), before);
}

/// Runs the executable from start to exit.
struct WindowProgram : Window {
    void SetUp() override {
        Window::SetUp();
        if (IsSkipped()) return;
        drag_rate_to_zero = fmt::format(
            "mousemove {} sleep 0.3 mousedown 1 sleep 0.3 mousemove_relative -- -400 0 sleep 0.3 "
            "mouseup 1",
            get_widget_position(rate_slider));
        application.reset();
    }
    /// Opens the window, repeats `commands` until `condition` holds, and sends `signal`.
    int run_until(const std::string& flags, const std::string& commands,
                  const std::string& condition, const std::string& signal) {
        return run_shell(fmt::format(
            "flingwalk --ui-scale 1 --quit-after 60 {} & app=$!\n{}\n"
            "for try in $(seq 40); do xdotool {}; {} && break; done\nkill -{} $app; wait $app",
            flags, focus_command, commands, condition, signal));
    }

    std::string drag_rate_to_zero;
    const std::string zero_is_saved =
        "grep -qsx 'pan.deceleration_rate = 0' flingwalk/settings.toml";
};

TEST_F(WindowProgram, ValueSurvivesKillAndRestart) {
    run_until("", drag_rate_to_zero, zero_is_saved, "KILL");
    ASSERT_EQ(
        run_shell("flingwalk --quit-after 0 --record again.toml && flingwalk export again.toml"),
        0);
    EXPECT_THAT(out, HasSubstr("decelerationRate = 0f;"));
    EXPECT_EQ(err, "");
}

TEST_F(WindowProgram, BacksUpCorruptSettingsOnlyWhenSaving) {
    write_file(path / "flingwalk/settings.toml", "pan = [");
    ASSERT_EQ(run_shell("flingwalk --quit-after 0.3 --preset snappy"), 0);
    EXPECT_EQ(read_file(path / "flingwalk/settings.toml"), "pan = [");
    ASSERT_EQ(run_until("", drag_rate_to_zero, zero_is_saved, "TERM"), 0);
    EXPECT_EQ(read_file(path / "flingwalk/settings.unread-1.toml"), "pan = [");
    EXPECT_EQ(run_shell(zero_is_saved), 0);
}

TEST_F(WindowProgram, RecordingReplaysToSameTrace) {
    std::string commands = "mousemove 300 400 sleep 0.5 keydown w sleep 0.3 keyup w mousedown 1";
    for (int i = 0; i < 15; ++i) commands += " sleep 0.008 mousemove_relative 12 0";
    ASSERT_EQ(run_until("--record take.toml --trace live.csv", commands + " mouseup 1 sleep 1",
                        "grep -qs glide .flingwalk-*.part", "TERM"),
              0);
    EXPECT_EQ(err, "");
    EXPECT_EQ(run_shell("flingwalk replay take.toml --trace again.csv && cmp live.csv again.csv && "
                        "grep -q glide live.csv && grep -q move live.csv"),
              0)
        << out;
}

TEST_F(WindowProgram, FlingSpeedMatchesPointerSpeed) {
    // Straight down at 100 points per metre. A thread moves the pointer, because it can compute
    // each position from the clock even when it is scheduled late.
    write_file(path / "top.toml", "camera.fov = 90\nstart = { pitch = 90, distance = 3.6 }");
    const Recording recording = to_recording(read_tuning_file(path / "top.toml"));
    application.emplace(options, Project{recording.params}, recording, nullptr);
    ASSERT_EQ(run_shell(focus_command), 0);
    run_xdotool("mousemove 200 400");

    std::vector<double> speeds;
    for (int fling = 0; fling < 5; ++fling) {
        auto pointer_thread = std::async(std::launch::async, fling_pointer, 1500);
        while (pointer_thread.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            run_frame();
        run_xdotool("sleep 0.05");
        speeds.push_back(-get_app_state().make_snapshot().rig.pan.last_fling.velocity.x);
    }
    std::ranges::sort(speeds);
    EXPECT_NEAR(speeds[2], 15, 1);
}

/// A script that runs `commands` on a separate X server with a window manager.
std::string make_desktop_script(const std::string& size, const std::string& commands) {
    // Openbox leaves a window unmapped if it opens during startup, so wait until Openbox responds.
    constexpr auto wait_for_window_manager =
        "until xdotool get_num_desktops | grep -qx 1; do xdotool set_num_desktops 1; sleep 0.1; "
        "done";
    return fmt::format(
        "xvfb-run -a -s '-screen 0 {}x24 -noreset' bash -c 'openbox >&2 & {}; {}; kill %1'", size,
        wait_for_window_manager, commands);
}

constexpr auto print_saved_rect =
    "grep -E \"^ui.(x|y|width|height) \" flingwalk/settings.toml | cut -d= -f2 | xargs";

TEST_F(WindowProgram, RestoresWindowPosition) {
    run_shell(make_desktop_script(
        "1920x1080",
        fmt::format("for run in 1 2 3; do flingwalk --quit-after 1; {}; done", print_saved_rect)));
    EXPECT_EQ(out, "320 180 1280 720\n320 180 1280 720\n320 180 1280 720\n");
}

TEST_F(WindowProgram, SavesPlacementOnImmediateQuit) {
    ASSERT_EQ(run_shell("flingwalk --quit-after 0"), 0);
    EXPECT_EQ(run_shell("grep -x 'ui.placed = true' flingwalk/settings.toml"), 0) << err;
}

TEST_F(WindowProgram, FitsSmallDesktopIncludingTitleBar) {
    run_shell(make_desktop_script("1280x720", "flingwalk --quit-after 1"));
    const Preferences saved =
        parse_settings(read_file(path / "flingwalk/settings.toml"), "").preferences;
    EXPECT_GT(saved.y, 10);
    EXPECT_LE(saved.y + saved.height, 720);
}

TEST_F(WindowProgram, UsesDesktopScaleOverMonitorDpi) {
    run_shell(make_desktop_script(
        "2560x1440x24 -dpi 160 -screen 0 2560x1440",
        fmt::format("flingwalk --quit-after 0.5; {0}; rm flingwalk/settings.toml; "
                    "echo Xft.dpi: 144 | xrdb -nocpp; flingwalk --quit-after 0.5; {0}",
                    print_saved_rect)));
    EXPECT_EQ(out, "640 360 1280 720\n320 180 1920 1080\n");
}

TEST_F(WindowProgram, SighupSavesRecording) {
    ASSERT_EQ(run_until("--record take.toml --trace live.csv", "keydown w sleep 0.3 keyup w",
                        "grep -qs move .flingwalk-*.part", "HUP"),
              0);
    EXPECT_FALSE(read_tuning_file(path / "take.toml").events.empty());
}

TEST_F(WindowProgram, TraceErrorIsReportedAndPreservesRecording) {
    EXPECT_EQ(run_until("--record take.toml --trace /dev/full", "keydown w sleep 0.3 keyup w",
                        "grep -q 'No space' err", "TERM"),
              1);
    EXPECT_THAT(err, HasSubstr("Tracing has stopped"));
    EXPECT_FALSE(read_tuning_file(path / "take.toml").events.empty());
}

TEST_F(Window, QuitSavesUnnamedRecording) {
    get_app_state().start_recording();
    run_xdotool("key space");
    get_app_state().finish();
    EXPECT_FALSE(read_tuning_file(path / "flingwalk/takes/Unsaved 1.toml").events.empty());
}

TEST_F(WindowProgram, SettingsSaveErrorExitsWithStatus1) {
    EXPECT_EQ(
        run_shell("(ulimit -f 0; flingwalk --quit-after 0 2>&1) | cat; exit ${PIPESTATUS[0]}"), 1);
    EXPECT_THAT(out, HasSubstr("cannot save"));
}

TEST_F(WindowProgram, CommandLineRecordingUsesUnityDirectory) {
    std::filesystem::create_directories(path / "game/Assets");
    write_file(path / "settings.toml", "ui.unity_folder = " + quote_string(to_utf8(path / "game")));
    SettingsFile settings(path / "settings.toml");
    options.restores_placement = false;
    application.emplace(options, Project{}, Recording{}, &settings);
    click("Project");
    click("Write the Unity package");
    EXPECT_TRUE(is_existing_path(path / "game/Assets/Flingwalk/Feel.asset"));
    application.reset();
}

TEST_F(Window, AsksBeforeDiscardingPicks) {
    get_app_state().start_search(get_param(turn_slider));
    for (const int side : {1, 2}) {
        get_app_state().show_side(side);
        run_xdotool("keydown d");
        run_xdotool("sleep 0.2");
        run_xdotool("keyup d keydown w");
        run_xdotool("sleep 0.2 keyup w");
    }
    run_xdotool("key 1");
    EXPECT_EQ(get_ab_test(get_app_state())->get_side_number(), 1);
    run_xdotool("key Return");
    write_file(path / "dropped.toml", "decelerationRate = 0.3");
    for (const char* answer : {"Cancel", "Yes, open it"}) {
        ASSERT_NE(get_ab_test(get_app_state()), nullptr);
        application->open_files({path / "dropped.toml"});
        run_xdotool("sleep 0.5");
        click(answer);
    }
    EXPECT_EQ(get_app_state().get_user_project().params.pan.deceleration_rate, 0.3);
}

TEST_F(WindowProgram, RunsNoTicksWhenIdle) {
    ASSERT_EQ(run_shell("flingwalk --quit-after 3 --trace live.csv && wc -l <live.csv"), 0);
    EXPECT_LT(std::stoi(out), 180);  // Without idling, it would write 360 rows.
}

}  // namespace
}  // namespace flingwalk
