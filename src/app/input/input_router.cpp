#include "app/input/input_router.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/paths.h"

namespace flingwalk {

namespace {

/// Whether key repeat triggers `effect` again.
bool is_repeatable(const std::optional<Effect>& effect) {
    const Command* command = effect ? std::get_if<Command>(&*effect) : nullptr;
    return command != nullptr &&
           (*command == Command::step || *command == Command::undo || *command == Command::redo);
}

/// On X11, a file may arrive as its URL. A link to a local copy of the page has a fragment.
void route_dropped_text(std::string_view text, FrameInput& frame_input) {
    if (const auto path = parse_file_url(text); path && text.find('#') == std::string_view::npos) {
        frame_input.dropped_files.push_back(*path);
    } else {
        frame_input.links.emplace_back(text);
    }
}

}  // namespace

void InputRouter::route(const SDL_Event& event, Micros time, const InputContext& context,
                        FrameInput& frame_input) {
    if (const auto phase = get_touch_phase(event))
        return route_finger(event.tfinger, *phase, time, context, frame_input);
    switch (event.type) {
        case SDL_QUIT: frame_input.should_quit = true; break;
        case SDL_MOUSEMOTION: route_motion(event, time, context, frame_input); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: route_button(event, time, context, frame_input); break;
        case SDL_MOUSEWHEEL: route_wheel(event, time, context, frame_input); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: route_key(event, time, context, frame_input); break;
        case SDL_TEXTINPUT: frame_input.ui_events.push_back(event); break;
        case SDL_CONTROLLERBUTTONDOWN:
            if (context.is_dialog_open) break;
            press({Device::controller, event.cbutton.button},
                  find_effect(static_cast<SDL_GameControllerButton>(event.cbutton.button)), time,
                  frame_input);
            break;
        case SDL_CONTROLLERBUTTONUP:
            release({Device::controller, event.cbutton.button}, time, frame_input);
            break;
        case SDL_CONTROLLERAXISMOTION: route_trigger(event.caxis, time, frame_input); break;
        case SDL_DROPFILE:
            frame_input.dropped_files.push_back(to_path(event.drop.file));
            SDL_free(event.drop.file);
            break;
        case SDL_DROPTEXT:
            route_dropped_text(event.drop.file, frame_input);
            SDL_free(event.drop.file);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event.window.event == SDL_WINDOWEVENT_MINIMIZED)
                cancel(time, frame_input);
            frame_input.ui_events.push_back(event);
            break;
        default: break;
    }
}

void InputRouter::cancel(Micros time, FrameInput& frame_input) {
    drag_.reset();
    if (std::exchange(fingers_, {}).is_on_ui())
        frame_input.ui_touches.push_back({time, Touch{0, TouchPhase::cancel, pointer_}});
    held_.clear();
    ui_has_press_ = is_captured_ = false;
    frame_input.events.push_back({time, Cancel{}});
}

void InputRouter::update_pointer(Vec2 position, const InputContext& context) {
    pointer_ = position;
    pointer_over_ui_ = !drag_ && !is_captured_ && (ui_has_press_ || context.ui_covers(position));
}

void InputRouter::route_motion(const SDL_Event& event, Micros time, const InputContext& context,
                               FrameInput& frame_input) {
    if (is_captured_ && event.motion.which != SDL_TOUCH_MOUSEID) {
        frame_input.events.push_back({time, MouseLook{{event.motion.xrel, event.motion.yrel}}});
        return;
    }
    if (event.motion.which != SDL_TOUCH_MOUSEID) frame_input.last_pointer = PointerKind::mouse;
    update_pointer({event.motion.x, event.motion.y}, context);
    frame_input.ui_events.push_back(
        event);  // Also over the scene, whose labels show near the pointer.
    if (drag_ && event.motion.which != SDL_TOUCH_MOUSEID) {
        frame_input.events.push_back({time, PointerMove{pointer_}});
    }
}

void InputRouter::route_button(const SDL_Event& event, Micros time, const InputContext& context,
                               FrameInput& frame_input) {
    const SDL_MouseButtonEvent& click = event.button;
    const bool is_down = click.type == SDL_MOUSEBUTTONDOWN;
    update_pointer({click.x, click.y}, context);
    if (click.button == SDL_BUTTON_LEFT) ui_has_press_ = is_down && pointer_over_ui_;
    frame_input.ui_events.push_back(event);  // Also a click elsewhere, since it ends any typing.
    if (click.which == SDL_TOUCH_MOUSEID) return;  // The finger's own events are finer.
    frame_input.last_pointer = PointerKind::mouse;

    const Source source{Device::mouse, click.button};
    const bool is_orbit =
        click.button == SDL_BUTTON_RIGHT || (SDL_GetModState() & (KMOD_CTRL | KMOD_ALT)) != 0;
    if (!is_down) {
        end_drag(source, pointer_, time, frame_input);
    } else if (!pointer_over_ui_ && context.mouse_look) {
        is_captured_ = true;
    } else if (!pointer_over_ui_ && click.button <= SDL_BUTTON_RIGHT) {
        begin_drag({source, is_orbit ? Button::right : Button::left}, pointer_, time, frame_input);
    }
}

void InputRouter::route_wheel(const SDL_Event& event, Micros time, const InputContext& context,
                              FrameInput& frame_input) {
    constexpr double max_notches = 100;
    update_pointer(pointer_, context);
    if (pointer_over_ui_) {
        frame_input.ui_events.push_back(event);
        return;
    }
    if (!drag_) frame_input.events.push_back({time, PointerMove{pointer_}});
    frame_input.events.push_back(
        {time, Wheel{std::clamp<double>(event.wheel.preciseY, -max_notches, max_notches)}});
}

void InputRouter::route_finger(const SDL_TouchFingerEvent& finger, TouchPhase phase, Micros time,
                               const InputContext& context, FrameInput& frame_input) {
    // A trackpad's fingers move the mouse, and are not window positions.
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger.touchId);
    if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE ||
        finger.touchId == SDL_MOUSE_TOUCHID)
        return;

    const Vec2 position =
        glm::round(Vec2{finger.x, finger.y} * context.window_size * 100.0) / 100.0;
    auto hit_target =
        context.ui_covers(position) ? TouchRouter::HitTarget::ui : TouchRouter::HitTarget::scene;
    if (context.is_on_arrow(position)) hit_target = TouchRouter::HitTarget::arrow;
    const auto [for_world, for_ui] =
        fingers_.route(finger.fingerId, phase, position, hit_target, context.touch_controls);
    for (const Input& input : for_world) frame_input.events.push_back({time, input});
    for (const Touch touch : for_ui) frame_input.ui_touches.push_back({time, touch});
    frame_input.last_pointer = PointerKind::finger;
}

void InputRouter::route_key(const SDL_Event& event, Micros time, const InputContext& context,
                            FrameInput& frame_input) {
    const SDL_Keysym key = event.key.keysym;
    const Source source{Device::keyboard, key.scancode};
    if (context.is_typing || is_modifier(key.scancode) || event.type == SDL_KEYUP)
        frame_input.ui_events.push_back(event);

    if (event.type == SDL_KEYUP) {
        release(source, time, frame_input);
    } else if (context.is_typing ||
               (context.is_dialog_open && key.scancode != SDL_SCANCODE_ESCAPE)) {
        return;
    } else if (is_captured_ && key.scancode == SDL_SCANCODE_ESCAPE) {
        is_captured_ = false;
    } else if (const auto effect = find_effect(key, drag_.has_value());
               event.key.repeat == 0 || is_repeatable(effect)) {
        press(source, effect, time, frame_input);
    }
}

void InputRouter::route_trigger(const SDL_ControllerAxisEvent& axis, Micros time,
                                FrameInput& frame_input) {
    if (axis.axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT) return;
    const Source source{Device::trigger, axis.which};
    if (axis.value < SDL_JOYSTICK_AXIS_MAX / 2) return release(source, time, frame_input);
    if (!held_.contains(source)) press(source, Action::run, time, frame_input);
}

void InputRouter::begin_drag(Drag drag, Vec2 position, Micros time, FrameInput& frame_input) {
    if (fingers_.is_on_scene() || (drag_ && drag_->source != drag.source)) return;
    drag_ = drag;
    frame_input.events.push_back({time, PointerDown{position, drag.button}});
}

void InputRouter::end_drag(Source source, Vec2 position, Micros time, FrameInput& frame_input) {
    if (!drag_ || drag_->source != source) return;
    frame_input.events.push_back({time, PointerUp{position, drag_->button}});
    drag_.reset();
}

void InputRouter::press(Source source, std::optional<Effect> effect, Micros time,
                        FrameInput& frame_input) {
    if (!effect) return;
    if (const auto* action = std::get_if<Action>(&*effect)) {
        held_[source] = *action;
        frame_input.events.push_back({time, KeyPress{*action}});
    } else if (std::holds_alternative<Reset>(*effect)) {
        drag_.reset();
        frame_input.events.push_back({time, Reset{}});
    } else {
        frame_input.commands.push_back(std::get<Command>(*effect));
    }
}

void InputRouter::release(Source source, Micros time, FrameInput& frame_input) {
    const auto held = held_.extract(source);
    if (held.empty()) return;
    // W and the up arrow may both be down.
    const bool still_held = std::ranges::any_of(
        held_, [&](const auto& other) { return other.second == held.mapped(); });
    if (!still_held) frame_input.events.push_back({time, KeyRelease{held.mapped()}});
}

}  // namespace flingwalk
