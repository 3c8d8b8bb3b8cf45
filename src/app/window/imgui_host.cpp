#include "app/window/imgui_host.h"

#include <algorithm>
#include <utility>

#include "ui/widgets/wide_code_points.h"
#include "ui/widgets/widgets.h"

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace flingwalk {
namespace {

/// Older versions have no event queue. They see only where the pointer is in each frame.
constexpr bool is_input_polled = IMGUI_VERSION_NUM < 18700;

}  // namespace

ImGuiHost::ImGuiHost(const GlWindow& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window.get(), window.get_context());
#if IMGUI_VERSION_NUM < 19110
    ImGui::GetIO().GetClipboardTextFn = [](void* /*unused*/) {
        static std::string pasted;
        const std::unique_ptr<char, decltype(&SDL_free)> clipboard(SDL_GetClipboardText(),
                                                                   SDL_free);
        pasted = split_wide_code_points(clipboard.get());
        return pasted.c_str();
    };
    ImGui::GetIO().SetClipboardTextFn = [](void* /*unused*/, const char* copied) {
        SDL_SetClipboardText(join_wide_code_points(copied).c_str());
    };
#endif
}

ImGuiHost::~ImGuiHost() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiHost::queue_events(std::span<const SDL_Event> events) {
    for (const SDL_Event& event : events) {
        const bool is_click = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (is_input_polled && is_click && event.button.button == SDL_BUTTON_LEFT)
            clicks_.push_back(event.button);

        if (event.type == SDL_MOUSEMOTION)
            pointer_ = to_imgui(Vec2{event.motion.x, event.motion.y});
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE)
            pointer_.reset();
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            may_have_input_method_ = true;

        const bool is_key =
            event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_TEXTINPUT;
        if (is_key) {
            keys_.push_back(event);
        } else {
            forward_event(event);
        }
    }
}

void ImGuiHost::forward_event(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT)
        return ImGui::GetIO().AddInputCharactersUTF8(
            split_wide_code_points(event.text.text).c_str());
    ImGui_ImplSDL2_ProcessEvent(&event);
}

/// Forwards events up to the first press of a non-printing key. So each such key gets a frame with
/// the modifiers that it was pressed with, however fast the typing.
void ImGuiHost::forward_keys() {
    while (!keys_.empty()) {
        const SDL_Event event = keys_.front();
        keys_.pop_front();
        forward_event(event);
        if (event.type == SDL_TEXTINPUT) continue;

        const SDL_Keysym key = event.key.keysym;
        ImGuiIO& io = ImGui::GetIO();
        io.KeyCtrl = (key.mod & KMOD_CTRL) != 0;
        io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
        io.KeySuper = (key.mod & KMOD_GUI) != 0;
        const bool is_printable =
            key.sym >= ' ' && key.sym < SDLK_DELETE && !io.KeyCtrl && !io.KeySuper;
        if (event.type == SDL_KEYDOWN && !is_printable) return;
    }
}

void ImGuiHost::begin_frame(Theme& theme, double scale, Micros now, bool ignore_mouse) {
    const float density = static_cast<float>(window_.get_size_in_pixels().y) /
                          static_cast<float>(window_.get_size_in_points().y);
    if (theme.update(static_cast<float>(scale), density, get_widget_state().is_touch))
        renderer_.upload_font();
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags = ignore_mouse ? ImGuiConfigFlags_NoMouse : ImGuiConfigFlags_None;
    forward_keys();
    ImGui_ImplSDL2_NewFrame();
    update_pointer_position();
    move_pointer_to_click();
    get_widget_state().touch_mouse.begin_frame(now);
    ImGui::NewFrame();
}

/// The back end asks SDL for the pointer's desktop position, which on X11 misses a warp.
void ImGuiHost::update_pointer_position() {
    if (!pointer_ || get_widget_state().touch_mouse.is_driving_mouse()) return;
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().MousePos = *pointer_;
#else
    ImGui::GetIO().AddMousePosEvent(pointer_->x, pointer_->y);
#endif
}

/// By the time of the frame, the pointer may have moved from the click's position.
void ImGuiHost::move_pointer_to_click() {
    if (clicks_.empty()) return;
    const SDL_MouseButtonEvent first = clicks_.front();
    const SDL_MouseButtonEvent last = clicks_.back();
    ImGui::GetIO().MousePos = {static_cast<float>(first.x), static_cast<float>(first.y)};
    clicks_.clear();
    // If a whole click came within one frame, this frame sees the press and the next one the
    // release.
    if (first.state == SDL_PRESSED && last.state == SDL_RELEASED) clicks_.push_back(last);
}

void ImGuiHost::end_frame() {
    ImGui::Render();
    renderer_.draw(window_.get_size_in_pixels());

    // While text input is on, an input method such as a Chinese one swallows WASD.
    // Stopping it does nothing while the window has no focus, so it is done again after gaining
    // that.
    const bool is_text_input_active = SDL_IsTextInputActive() == SDL_TRUE;
    if (is_typing() && !is_text_input_active) SDL_StartTextInput();
    if (!is_typing() && (is_text_input_active || may_have_input_method_)) SDL_StopTextInput();
    may_have_input_method_ = false;
}

}  // namespace flingwalk
