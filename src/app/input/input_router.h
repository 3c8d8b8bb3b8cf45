// Routes each SDL event to the panels or the world, and converts the world's to Events.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "app/input/bindings.h"
#include "app/input/event_times.h"
#include "app/input/touch_router.h"

namespace flingwalk {

enum class PointerKind { mouse, finger };

/// All input since the last frame.
struct FrameInput {
    std::vector<WindowEvent> events;  ///< Their times may be `unknown_time`.
    std::vector<Command> commands;
    std::vector<std::filesystem::path> dropped_files;
    std::vector<std::string> links;  ///< Dropped text.
    std::vector<SDL_Event> ui_events;
    std::vector<WindowEvent> ui_touches;
    std::optional<PointerKind> last_pointer;  ///< If any was used.
    bool should_quit = false;
};

/// The window state that routing depends on.
struct InputContext {
    std::function<bool(Vec2)> ui_covers;
    bool is_typing = false;       ///< A text field has the keyboard.
    Vec2 window_size{1};          ///< Points.
    Vec2 viewport_size{1};        ///< The part of the window that shows the scene.
    bool is_dialog_open = false;  ///< Only Esc is processed.
    bool mouse_look = false;      ///< A click on the scene captures the mouse.
    std::optional<TouchControls> touch_controls;
    std::function<bool(Vec2)> is_on_arrow = [](Vec2 /*point*/) { return false; };
};

class InputRouter {
public:
    void route(const SDL_Event& event, Micros time, const InputContext& context,
               FrameInput& frame_input);

    /// Releases every key and button.
    void cancel(Micros time, FrameInput& frame_input);

    /// Call once per frame, since a change of camera also releases the mouse.
    void release_mouse_unless(bool mouse_look) { is_captured_ = is_captured_ && mouse_look; }

    [[nodiscard]] bool has_captured_mouse() const { return is_captured_; }
    [[nodiscard]] bool is_dragging_world() const { return is_captured_ || drag_; }

private:
    /// Keys, controller buttons and mouse buttons, each with its own number.
    enum class Device { keyboard, controller, trigger, mouse };
    using Source = std::pair<Device, Sint64>;

    struct Drag {
        Source source;
        Button button;
    };

    void update_pointer(Vec2 position, const InputContext& context);
    void route_motion(const SDL_Event& event, Micros time, const InputContext& context,
                      FrameInput& frame_input);
    void route_button(const SDL_Event& event, Micros time, const InputContext& context,
                      FrameInput& frame_input);
    void route_wheel(const SDL_Event& event, Micros time, const InputContext& context,
                     FrameInput& frame_input);
    void route_finger(const SDL_TouchFingerEvent& finger, TouchPhase phase, Micros time,
                      const InputContext& context, FrameInput& frame_input);
    void route_key(const SDL_Event& event, Micros time, const InputContext& context,
                   FrameInput& frame_input);
    void route_trigger(const SDL_ControllerAxisEvent& axis, Micros time, FrameInput& frame_input);
    void begin_drag(Drag drag, Vec2 position, Micros time, FrameInput& frame_input);
    void end_drag(Source source, Vec2 position, Micros time, FrameInput& frame_input);
    void press(Source source, std::optional<Effect> effect, Micros time, FrameInput& frame_input);
    void release(Source source, Micros time, FrameInput& frame_input);

    std::optional<Drag> drag_;  ///< Of the mouse.
    TouchRouter fingers_;
    std::map<Source, Action> held_;
    Vec2 pointer_{0};
    bool pointer_over_ui_ = false;
    bool ui_has_press_ = false;
    bool is_captured_ = false;
};

}  // namespace flingwalk
