#include <tuple>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/input/event_pump.h"
#include "app/input/merged_moves.h"
#include "app/platform/platform.h"
#include "app/window/gl_window.h"
#include "io/format/event_text.h"
#include "io/format/link.h"
#include "scenario.h"

namespace flingwalk {
namespace {

/// The events in a recording's format, without times or punctuation.
std::string format_window_events(const std::vector<WindowEvent>& events) {
    std::string text;
    for (const WindowEvent& event : events)
        text += format_events(std::array{Event{0, event.input}}, {}).substr(6);
    std::erase_if(text, [](char byte) {
        return std::string_view("\"],").find(byte) != std::string_view::npos;
    });
    std::ranges::replace(text, '\n', ';');
    return text;
}

struct InputRouterTest : testing::Test {
    void send(const SDL_Event& event) { router.route(event, 0, context, out); }
    void send_button(Uint32 type, int x, Uint8 button_id = SDL_BUTTON_LEFT) {
        send({.button = {.type = type, .button = button_id, .x = x}});
    }
    void send_move(int x) { send({.motion = {.type = SDL_MOUSEMOTION, .x = x}}); }
    void send_key(Uint32 type, SDL_Scancode code, Uint16 modifiers = 0) {
        send({.key = {.type = type,
                      .keysym = {.scancode = code,
                                 .sym = code == SDL_SCANCODE_Z ? SDLK_z : 0,
                                 .mod = modifiers}}});
    }
    void send_finger(Uint32 type, SDL_FingerID id, float x) {
        send({.tfinger = {.type = type, .touchId = 1, .fingerId = id, .x = x}});
    }
    void send_wheel(float notches) {
        send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
    }
    [[nodiscard]] std::string get_events() const { return format_window_events(out.events); }

    InputRouter router;
    InputContext context{[](Vec2 point) { return point.x > 900; }, false, {1000, 500}};
    FrameInput out;
};

TEST_F(InputRouterTest, LeftTriggerRuns) {
    for (const int trigger_value : {5000, 20000, 30000, 9000, 0})
        send({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                        .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                        .value = static_cast<Sint16>(trigger_value)}});
    EXPECT_EQ(get_events(), "press run;release run;");
}

TEST_F(InputRouterTest, DragStaysWithInitialTarget) {
    send_button(SDL_MOUSEBUTTONDOWN, 950);
    send_move(100);
    send_button(SDL_MOUSEBUTTONUP, 100);
    EXPECT_EQ(get_events(), "");
    send_button(SDL_MOUSEBUTTONDOWN, 100);
    send_move(950);
    send_button(SDL_MOUSEBUTTONUP, 1200);
    send_move(300);
    EXPECT_EQ(get_events(), "down 100 0;move 950 0;up 1200 0;");
}

TEST_F(InputRouterTest, KeysMoveDuringCtrlDrag) {
    send_button(SDL_MOUSEBUTTONDOWN, 1);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_W, KMOD_LCTRL);
    EXPECT_EQ(get_events(), "down 1 0;press forward;");
}

TEST_F(InputRouterTest, ShortcutUsesKeycodeThenScancode) {
    constexpr SDL_Keycode russian_ya = 0x44F;
    constexpr SDL_Keycode greek_omega = 0x3C9;
    for (const auto& [scancode, keycode] : {std::pair{SDL_SCANCODE_W, SDL_Keycode{SDLK_z}},
                                            {SDL_SCANCODE_Z, russian_ya},
                                            {SDL_SCANCODE_V, greek_omega}})
        send({.key = {.type = SDL_KEYDOWN, .keysym = {scancode, keycode, KMOD_LCTRL}}});
    EXPECT_THAT(out.commands, testing::ElementsAre(Command::undo, Command::undo, Command::paste));
}

TEST_F(InputRouterTest, IgnoresModifierAndButtonDuringDrag) {
    SDL_SetModState(KMOD_LALT);
    send_button(SDL_MOUSEBUTTONDOWN, 1);
    SDL_SetModState(KMOD_NONE);
    send_button(SDL_MOUSEBUTTONDOWN, 2, SDL_BUTTON_RIGHT);
    send_button(SDL_MOUSEBUTTONUP, 3, SDL_BUTTON_RIGHT);
    send_button(SDL_MOUSEBUTTONUP, 4);
    EXPECT_EQ(get_events(), "down 1 0 right;up 4 0 right;");
}

TEST_F(InputRouterTest, FocusLossCancelsInput) {
    for (const Uint8 window_event : {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED}) {
        out = {};
        send_button(SDL_MOUSEBUTTONDOWN, 1);
        send({.window = {.type = SDL_WINDOWEVENT, .event = window_event}});
        send_move(5);
        EXPECT_EQ(get_events(), "down 1 0;cancel;");
    }
}

TEST_F(InputRouterTest, PanelTouchIsExclusiveUntilFocusLoss) {
    ASSERT_EQ(SDL_VideoInit("offscreen"), 0);
    send_finger(SDL_FINGERDOWN, 1, 0.95F);
    for (const float x : {0.5F, 0.99F}) {
        for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) send_finger(type, 2, x);
    }
    EXPECT_EQ(out.ui_touches.size(), 1U);
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    EXPECT_EQ(std::get<Touch>(out.ui_touches.back().input).phase, TouchPhase::cancel);
    SDL_VideoQuit();
}

TEST_F(InputRouterTest, MouseLookCapturesUntilEscOrFocusLoss) {
    context.mouse_look = true;
    const auto send_relative_motion = [&] {
        send({.motion = {.type = SDL_MOUSEMOTION, .x = 950, .xrel = 7}});
    };
    for (const bool by_key : {true, false}) {
        out = {};
        send_relative_motion();
        send_button(SDL_MOUSEBUTTONDOWN, 100);
        send_button(SDL_MOUSEBUTTONUP, 100);
        send_relative_motion();
        if (by_key) send_key(SDL_KEYDOWN, SDL_SCANCODE_ESCAPE);
        if (!by_key)
            send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        send_relative_motion();
        EXPECT_EQ(get_events(), by_key ? "mouse_look 7 0;" : "mouse_look 7 0;cancel;");
        EXPECT_THAT(out.commands, testing::IsEmpty());
    }
}

TEST_F(InputRouterTest, WheelOverPanelDoesNotZoom) {
    send_move(950);
    send_wheel(1);
    EXPECT_EQ(get_events(), "");
}

TEST_F(InputRouterTest, WheelPreservesFractionalNotches) {
    send_move(10);
    send_wheel(0.25F);
    EXPECT_EQ(get_events(), "move 10 0;wheel 0.25;");
}

TEST_F(InputRouterTest, TouchPositionIsInPoints) {
    // The router queries SDL for the touch device's type.
    ASSERT_EQ(SDL_VideoInit("offscreen"), 0);
    send_finger(SDL_FINGERDOWN, 7, 0.25F);
    send({.button = {
              .type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT}});
    send_finger(SDL_FINGERMOTION, 7, 0.5F);
    send_finger(SDL_FINGERUP, 7, 0.5F);
    EXPECT_EQ(get_events(), "touch 0 down 250 0;touch 0 move 500 0;touch 0 up 500 0;");
    SDL_VideoQuit();
}

TEST_F(InputRouterTest, ActionEndsWithLastKey) {
    send_key(SDL_KEYDOWN, SDL_SCANCODE_W);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_UP);
    send_key(SDL_KEYUP, SDL_SCANCODE_W);
    EXPECT_THAT(get_events(), testing::Not(testing::HasSubstr("release")));
    context.is_typing = true;
    send_key(SDL_KEYUP, SDL_SCANCODE_UP);
    EXPECT_THAT(get_events(), testing::EndsWith("release forward;"));
}

TEST_F(InputRouterTest, ShortcutDoesNotMove) {
    send_key(SDL_KEYDOWN, SDL_SCANCODE_S, KMOD_LCTRL);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_Z, KMOD_LGUI);
    EXPECT_EQ(get_events(), "");
    EXPECT_THAT(out.commands, testing::ElementsAre(Command::undo));
}

TEST_F(InputRouterTest, TypingDoesNotMove) {
    context.is_typing = true;
    send_key(SDL_KEYDOWN, SDL_SCANCODE_W);
    EXPECT_EQ(get_events(), "");
}

TEST_F(InputRouterTest, ForwardsDroppedFile) {
    send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("我的.toml")}});
    EXPECT_THAT(out.dropped_files, testing::ElementsAre("我的.toml"));
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): the router frees a drop's text.
TEST_F(InputRouterTest, DroppedFileUrlIsFile) {
    for (const char* url : {"file:///maps/a%20b.png", "file://localhost/maps/a%20b.png\r\n"}) {
        send({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(url)}});
        EXPECT_EQ(out.dropped_files.empty() ? "" : out.dropped_files.back(), "/maps/a b.png");
    }
    EXPECT_THAT(out.links, testing::IsEmpty());
    send({.drop = {.type = SDL_DROPTEXT,
                   .file = SDL_strdup(format_link("file:///flingwalk.html", {}).c_str())}});
    EXPECT_THAT(out.links, testing::SizeIs(1));
}
// NOLINTEND(clang-analyzer-unix.Malloc)

TEST(EventTimes, TimestampIntervalsSurviveWraparound) {
    TimestampMapper clock;
    EXPECT_EQ(clock.to_wall_time(0xFFFFFFF0, 9'000'000, 9'000'000), 9'000'000);
    EXPECT_EQ(clock.to_wall_time(0xFFFFFFF8, 9'000'000, 9'033'000), 9'008'000);
    EXPECT_EQ(clock.to_wall_time(8, 9'000'000, 9'033'000), 9'024'000);
}

TEST(EventTimes, SpreadMovesMeasureFlingAt30Fps) {
    Rng rng(4);
    std::vector<double> errors;
    MoveTimeEstimator spreader;
    for (int trial = 0; trial < 101; ++trial) {
        const Micros begin = Micros{trial} * 1'000'000;
        const Scenario gesture = Scenario().fling(rng(0.01, 0.1), {0, 0}, {1000, 0});

        Scenario measured = Scenario::make_top_down();
        for (Micros start = 0; start < 400'000; start += 33'333) {
            std::vector<WindowEvent> frame;
            for (const Event& event : gesture.events) {
                if (event.time > start && event.time <= start + 33'333)
                    frame.push_back({unknown_time, event.input});
            }
            spreader.assign_times(frame, begin + start, begin + start + 33'333);
            for (const WindowEvent& event : frame)
                measured.events.push_back({event.wall_time - begin, event.input});
        }
        errors.push_back(
            std::abs(glm::length(measured.run_to(0.4).rig.pan.last_fling.velocity) / 10 - 1));
    }
    std::ranges::sort(errors);
    fmt::print("median {:.1f}%, p95 {:.1f}%\n", 100 * errors[50], 100 * errors[95]);
    EXPECT_LT(errors[50], 0.04);
    EXPECT_LT(errors[95], 0.17);
}

/// The median speed error of constant-speed flings as Windows reports them: one move per frame,
/// with coarse timestamps.
double measure_coalesced_error(double fps, double report_s, bool has_timestamps = true) {
    Rng rng(6);
    std::vector<double> errors;
    for (int trial = 0; trial < 201; ++trial) {
        const double press_s = rng(0.05, 0.1);
        const double release_s = press_s + rng(0.2, 0.3);
        const double speed = rng(500, 3000);
        const double phase_s = rng(0, 1);
        const auto get_position = [&](double t) {
            return Vec2{std::floor(speed * std::floor((t - press_s) / report_s) * report_s), 0};
        };
        const auto get_timestamp = [&](double t) {
            return !has_timestamps ? unknown_time : to_micros(t - std::fmod(t + phase_s, 0.015625));
        };

        MergedMoves retimer;
        MoveTimeEstimator spreader;
        Scenario measured = Scenario::make_top_down();
        for (int frame_index = 0; frame_index < fps / 2; ++frame_index) {
            const double start_s = frame_index / fps;
            const double end_s = start_s + 1 / fps;
            const double moved_s = std::min(end_s, release_s);
            std::vector<WindowEvent> frame;
            if (press_s > start_s && press_s <= end_s)
                frame.push_back({get_timestamp(press_s), PointerDown{{0, 0}}});
            if (moved_s > std::max(start_s, press_s) &&
                get_position(moved_s) != get_position(std::max(start_s, press_s)))
                frame.push_back({get_timestamp(moved_s), PointerMove{get_position(moved_s)}});
            if (release_s > start_s && release_s <= end_s)
                frame.push_back({get_timestamp(release_s), PointerUp{get_position(release_s)}});
            retimer.retime(frame, to_micros(start_s), to_micros(end_s));
            spreader.assign_times(frame, to_micros(start_s), to_micros(end_s));
            for (const WindowEvent& event : frame)
                measured.events.push_back(
                    {std::max(event.wall_time,
                              measured.events.empty() ? 0 : measured.events.back().time),
                     event.input});
        }
        errors.push_back(
            std::abs(measured.run_to(0.6).rig.pan.last_fling.screen_speed / speed - 1));
    }
    std::ranges::sort(errors);
    fmt::print("{} fps, {} Hz mouse: median {:.1f}%, p95 {:.1f}%\n", fps, 1 / report_s,
               100 * errors[100], 100 * errors[190]);
    return errors[100];
}

TEST(EventTimes, CoalescedMovesMeasureFling) {
    EXPECT_LT(measure_coalesced_error(60, 0.001), 0.02);
    EXPECT_LT(measure_coalesced_error(60, 0.008), 0.05);
    EXPECT_LT(measure_coalesced_error(20, 0.001), 0.05);
}

TEST(EventTimes, CoalescedMovesMeasureFlingWithoutTimestamps) {
    EXPECT_LT(measure_coalesced_error(60, 0.001, false), 0.02);
    EXPECT_LT(measure_coalesced_error(60, 0.008, false), 0.05);
}

TEST(EventTimes, DetectsCoarseClock) {
    MergedMoves retimer;
    for (const std::uint32_t timestamp_ms : {1000, 1015, 1015, 1046, 1062, 5000})
        retimer.observe_timestamp(timestamp_ms);
    EXPECT_TRUE(retimer.is_clock_coarse());
    retimer.observe_timestamp(5008);
    EXPECT_FALSE(retimer.is_clock_coarse());
}

TEST(EventTimes, StallIsNotSuspend) {
    EXPECT_FALSE(is_suspend(std::chrono::seconds(1)));
    EXPECT_TRUE(is_suspend(std::chrono::minutes(1)));
}

TEST(GameController, HandlesHotPlugAndDeadZone) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    {
        EventPump pump(platform::start_event_clock());
        const auto poll_events = [&] {
            return format_window_events(pump.pump({[](Vec2) { return false; }}, 0.2).events);
        };
        poll_events();
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        poll_events();
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        ASSERT_NE(pad, nullptr);

        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -3000);
        EXPECT_EQ(poll_events(), "");
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -19660);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        EXPECT_EQ(poll_events(), "press jump;stick 0 0.5;look 1 0;");
        SDL_JoystickDetachVirtual(device);
        EXPECT_EQ(poll_events(), "release jump;stick 0 0;look 0 0;");
    }
    SDL_Quit();
}

TEST(Placement, RestoredWindowFitsDisplay) {
    const SDL_Rect rect = fit_rect({3000, -500, 2000, 600}, {0, 30, 1280, 690});
    EXPECT_EQ(std::tie(rect.x, rect.y, rect.w, rect.h), std::tuple(0, 30, 1280, 600));
}

}  // namespace
}  // namespace flingwalk
