// The window and its frame loop.
#pragma once

#include <optional>

#include "app/input/event_pump.h"
#include "app/platform/platform.h"
#include "app/window/autosave.h"
#include "app/window/background_loader.h"
#include "app/window/imgui_host.h"
#include "app/window/scene_renderer.h"
#include "app/window/window_options.h"
#include "tuning/import_batch.h"
#include "ui/main_window/ui.h"

namespace flingwalk {

class Application {
public:
    /// `settings` is null for a run that must not modify the saved settings.
    Application(const WindowOptions& options, const Project& project, const Recording& initial,
                SettingsFile* settings);

    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application() { SDL_DelEventWatch(draw_while_blocked, this); }

    /// What the loop should do after a frame.
    enum class LoopAction { draw_next_frame, wait_for_input, quit };

    /// One whole pass, with `extra_events` as further input. When idle, it draws nothing.
    LoopAction run_frame(std::span<const WindowEvent> extra_events = {});

    /// Makes the next frames draw, even when idle.
    void wake() { idle_frame_count_ = 0; }

    /// Calls `run_frame` until the window is closed, or until `--quit-after`.
    void run();

    /// Saves the settings and any recording. Returns the error, or empty.
    std::string save_all();

    /// Throws as `open_batch` does.
    void open(const ImportBatch& batch);
    /// Both report an error as a message.
    void open_files(std::vector<std::filesystem::path> files);
    bool open_link(std::string_view text);  ///< Returns whether it parsed.

    void use_touch() {
        ui_.widgets.is_touch = true;
        last_pointer_ = PointerKind::finger;
    }
    void release_mouse() { pump_.release_mouse(); }
    /// The browser's Back button.
    void leave_link();

    /// Whether the panel needs more frames to process all clicks and keys.
    [[nodiscard]] bool has_pending_input() const {
        return imgui_.has_pending_input() || ui_.widgets.touch_mouse.has_pending_states();
    }
    [[nodiscard]] bool is_on_panel(Vec2 point) const { return ui_.covers(point); }
    [[nodiscard]] double get_frame_cap() const { return preferences_.frame_cap; }

    [[nodiscard]] Image capture_screenshot();
    [[nodiscard]] AppState& get_app_state() { return app_state_; }
    [[nodiscard]] const WidgetState& get_widgets() const { return ui_.widgets; }

private:
    void show_window(Vec2 requested_size);
    [[nodiscard]] FrameInput poll_input();
    void process_input(const FrameInput& input);
    void update_pointer_kind(const FrameInput& input);
    void open_loaded_files(bool should_wait);
    void update_map_texture(bool should_wait);
    void draw();
    static int SDLCALL draw_while_blocked(void* application, SDL_Event* event);
    [[nodiscard]] Preferences get_preferences_to_save();
    [[nodiscard]] bool uses_mouse_look() const;
    [[nodiscard]] Layout get_layout() const;
    [[nodiscard]] Micros get_frame_period() const;

    const WindowOptions& options_;
    Autosave autosave_;
    Preferences preferences_;
    GlWindow window_{GlWindow::Mode::on_screen};
    AppState app_state_;
    SceneRenderer renderer_;
    BackgroundLoader loader_;
    ImGuiHost imgui_{window_};
    Ui ui_;
    EventPump pump_{platform::start_event_clock()};
    PointerKind last_pointer_ = PointerKind::mouse;
    std::int64_t frame_count_ = 0;
    int idle_frame_count_ = 0;  ///< Frames since the last input.
    bool is_asleep_ = false;
    bool should_quit_ = false;
    std::optional<Micros> in_sdl_since_;  ///< Set while SDL polls or waits for events.
};

}  // namespace flingwalk
