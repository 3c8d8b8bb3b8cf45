// The real panel without a window or OpenGL, so that a test can run thousands of frames.
#pragma once

#include <memory>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "gesture_generator.h"
#include "temp_directory.h"
#include "tuning/document_import.h"
#include "ui/main_window/ui.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

struct Screen {
    Vec2 size;
    bool touch;
};

inline constexpr std::array<Screen, 4> screens{
    {{{1280, 720}, false}, {{390, 844}, true}, {{360, 640}, true}, {{844, 390}, true}}};
inline constexpr std::array tab_labels{"Feel", "Camera", "Character", "Project", "Tools"};
inline constexpr std::array tool_labels{"Recordings", "Saved presets",
                                        "Blind test and Find by feel", "Display", "All parameters"};

inline std::string get_screen_name(const testing::TestParamInfo<Screen>& screen) {
    return fmt::format("{}x{}", screen.param.size.x, screen.param.size.y);
}

class PanelFixture {
public:
    PanelFixture(Screen initial_screen, const std::filesystem::path& directory)
        : screen(initial_screen), app_state({}, make_default_recording({}), directory) {
        ImGui::GetIO().IniFilename = nullptr;
        ui.widgets.is_touch = screen.touch;
        ui.widgets.host.copy = [this](const std::string& text, const auto& on_copied) {
            copied = text;
            on_copied(true);
        };
        ui.widgets.host.web_url = "http://a.test/";
        ui.widgets.host.ask_for_text = [this](const TextRequest& text_request, auto on_text) {
            request = text_request;
            submit_text = std::move(on_text);
        };
        run_frames(3);
    }

    void run_frames(int count, std::span<const WindowEvent> events = {}) {
        for (int i = 0; i < count; ++i) run_frame(i == 0 ? events : std::span<const WindowEvent>{});
    }

    [[nodiscard]] bool has_widget(std::string_view name) const {
        return ui.widgets.find(name) != nullptr;
    }

    [[nodiscard]] Widget get_widget(std::string_view name) const {
        EXPECT_TRUE(has_widget(name)) << name << " is not in view at " << screen.size.x;
        return has_widget(name) ? *ui.widgets.find(name) : Widget{};
    }

    /// Taps or clicks, according to the screen. It then waits out the double-tap guard, unless
    /// `skips_wait`.
    void click_at(Vec2 position, bool skips_wait = false) {
        for (const bool is_down : {false, true, false}) {
            if (!screen.touch) {
                ImGui::GetIO().MousePos = to_imgui(position);
                ImGui::GetIO().MouseDown[0] = is_down;
            } else if (is_down) {
                ui.widgets.touch_mouse.add({0, TouchPhase::down, position}, now_);
                ui.widgets.touch_mouse.add({0, TouchPhase::up, position}, now_);
            }
            run_frames(1);
        }
        run_frames(4);
        if (!skips_wait) skip_time(0.5);
    }

    void click(std::string_view name) { click_at(get_widget(name).get_center()); }

    void type_text(std::string_view field, const std::string& text) {
        click(field);
        submit_text({text, true});
        run_frames(2);
    }

    void open_tab(std::string_view name) {
        if (has_widget("More")) click("More");
        click(name);
    }

    void scroll_to(std::string_view name) {
        while (!has_widget(name) && scroll_down()) continue;
    }

    void open_tool(std::string_view section) {
        open_tab("Tools");
        scroll_to(section);
        click(section);
    }

    /// The bounds of everything that is drawn over the scene in `color`.
    static Rect get_drawn_bounds(glm::vec4 color) {
        Rect bounds{Vec2{infinity}, Vec2{-infinity}};
        for (const ImDrawVert& vertex : ImGui::GetBackgroundDrawList()->VtxBuffer) {
            if (vertex.col != pack_color(color)) continue;
            bounds = {glm::min(bounds.min, to_vec2(vertex.pos)),
                      glm::max(bounds.max, to_vec2(vertex.pos))};
        }
        return bounds;
    }

    /// A noisy touch stroke on the panel.
    void add_stroke(const GestureGenerator& gestures, const Path& path, double duration_s,
                    double pause_s = 0.1) {
        Scenario touches;
        gestures.add_stroke(touches, 0, to_seconds(now_), duration_s, path, pause_s);
        for (const Event& event : touches.events) {
            while (now_ < event.time) run_frames(1);
            ui.widgets.touch_mouse.add(std::get<Touch>(event.input), event.time);
        }
        run_frames(3);
    }

    /// Scrolls the tab down by most of a page. Returns whether it moved.
    bool scroll_down() {
        const Vec2 position{screen.size.x - 30, screen.size.y - 70};
        const std::vector<Widget> before = ui.widgets.drawn;
        ui.widgets.touch_mouse.add({0, TouchPhase::down, position}, now_);
        ui.widgets.touch_mouse.add({0, TouchPhase::move, position - Vec2{0, 150}}, now_);
        ui.widgets.touch_mouse.add({0, TouchPhase::cancel, position}, now_);
        run_frames(6);
        ui.widgets.touch_mouse = {};
        return !std::ranges::equal(before, ui.widgets.drawn, {}, &Widget::min, &Widget::min);
    }

    /// Sends `gestures` to the scene.
    void play_gestures(const Scenario& gestures, double duration_s) {
        const Micros start = now_;
        for (const Event& gesture : gestures.events) {
            const WindowEvent event{start + gesture.time, gesture.input};
            while (now_ + frame_time < event.wall_time) run_frames(1);
            run_frames(1, {&event, 1});
        }
        while (now_ < start + to_micros(duration_s)) run_frames(1);
    }

    void skip_time(double duration_s) {
        skipped_s_ += duration_s;
        run_frames(1);
    }

    [[nodiscard]] Micros get_time() const { return now_; }
    [[nodiscard]] Layout get_layout() const { return ui.get_layout(screen.size, scale, app_state); }

private:
    static constexpr Micros frame_time = 16'000;

    void run_frame(std::span<const WindowEvent> input_events) {
        std::vector<WindowEvent> events(input_events.begin(), input_events.end());
        if (std::exchange(viewport_size_, get_layout().viewport_size) != viewport_size_)
            events.push_back({now_, Resize{viewport_size_}});
        app_state.advance(now_ += frame_time, events);

        ImGuiIO& io = ImGui::GetIO();
        io.DisplaySize = to_imgui(screen.size);
        io.DeltaTime = static_cast<float>(to_seconds(frame_time) + std::exchange(skipped_s_, 0));
        if (ui.theme.update(scale, 1, ui.widgets.is_touch)) io.Fonts->Build();
        ui.widgets.touch_mouse.begin_frame(now_);
        ImGui::NewFrame();
        ui.draw(app_state, app_state.make_snapshot(), preferences, get_layout());
        ImGui::Render();
    }

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_{ImGui::CreateContext(),
                                                                    ImGui::DestroyContext};
    Micros now_ = 0;
    double skipped_s_ = 0;
    Vec2 viewport_size_{0};

public:
    Screen screen;
    float scale = 1;
    Preferences preferences;
    AppState app_state;
    Ui ui;
    std::string copied;
    TextRequest request;
    std::function<void(const TypedText&)> submit_text;
};

}  // namespace flingwalk
