// Connects Dear ImGui to the window.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "app/window/gl_window.h"
#include "app/window/imgui_renderer.h"
#include "ui/widgets/theme.h"

namespace flingwalk {

class ImGuiHost {
public:
    explicit ImGuiHost(const GlWindow& window);
    ImGuiHost(const ImGuiHost&) = delete;
    ImGuiHost& operator=(const ImGuiHost&) = delete;
    ~ImGuiHost();

    void queue_events(std::span<const SDL_Event> events);
    void begin_frame(Theme& theme, double scale, Micros now, bool ignore_mouse);
    void end_frame();

    [[nodiscard]] bool has_pending_input() const { return !keys_.empty() || !clicks_.empty(); }
    [[nodiscard]] static bool is_typing() { return ImGui::GetIO().WantTextInput; }

private:
    void forward_event(const SDL_Event& event);
    void forward_keys();
    void update_pointer_position();
    void move_pointer_to_click();

    const GlWindow& window_;
    ImGuiRenderer renderer_;
    std::deque<SDL_Event> keys_;  ///< Key and text events that wait for a frame.
    /// From the last mouse event, while it is over the window.
    std::optional<ImVec2> pointer_;
    bool may_have_input_method_ = false;
    std::vector<SDL_MouseButtonEvent> clicks_;  ///< Left clicks that no frame has seen yet.
};

}  // namespace flingwalk
