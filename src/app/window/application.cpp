#include "app/window/application.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "app/platform/interruption.h"
#include "app/platform/user_directory.h"
#include "app/window/commands.h"
#include "app/window/draw_list_builder.h"
#include "app/window/file_opening.h"
#include "app/window/frame_limiter.h"
#include "app/window/key_labels.h"
#include "io/documents/image_loader.h"
#include "io/errors.h"
#include "io/text.h"
#include "ui/confirmations.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

constexpr int frames_to_settle = 4;    // Dear ImGui's layout follows an input over a few frames.
constexpr Micros max_sleep = 250'000;  // After that, the settings are checked for changes.

bool is_direct_input(const WindowEvent& event) {
    return is_press(event.input) || is_event<KeyPress>(event) || is_event<Wheel>(event) ||
           is_event<Pinch>(event) || is_event<Reset>(event);
}

bool is_empty(const FrameInput& input) {
    return input.events.empty() && input.commands.empty() && input.dropped_files.empty() &&
           input.ui_events.empty() && input.links.empty() && input.ui_touches.empty();
}

}  // namespace

Application::Application(const WindowOptions& options, const Project& project,
                         const Recording& initial, SettingsFile* settings)
    : options_(options),
      autosave_(settings),
      preferences_(autosave_.get_saved_preferences()),
      app_state_(project, initial, get_user_directory()),
      renderer_(options.msaa) {
    show_window(initial.start.viewport_size);
    if (options.fps) preferences_.frame_cap = *options.fps;
    if (options.ui_scale) preferences_.ui_scale = *options.ui_scale;
    autosave_.start(app_state_);
    ui_.panel.save_error = autosave_.get_status();
    if (options.hide_ui) ui_.visibility = UiVisibility::nothing;
    ui_.widgets.host = platform::create_host();
    if (platform::can_position_window()) SDL_GL_SetSwapInterval(options.benchmark_frames ? 0 : 1);
    app_state_.clock.skip_to(pump_.get_time());
    SDL_AddEventWatch(draw_while_blocked, this);
}

/// While the window is moved or resized, Windows and macOS block SDL in a modal loop.
int Application::draw_while_blocked(void* application, SDL_Event* event) {
    constexpr Micros blocked_after = 15'000;
    if (event->type != SDL_WINDOWEVENT) return 0;
    Application& self = *static_cast<Application*>(application);
    const int event_type = event->window.event;
    const bool needs_redraw = event_type == SDL_WINDOWEVENT_EXPOSED ||
                              event_type == SDL_WINDOWEVENT_MOVED ||
                              event_type == SDL_WINDOWEVENT_SIZE_CHANGED;
    if (!needs_redraw || !self.in_sdl_since_ ||
        get_wall_time() - *self.in_sdl_since_ < blocked_after)
        return 0;

    self.in_sdl_since_.reset();  // Drawing may raise events too.
    if (self.is_asleep_) self.app_state_.clock.skip_to(get_wall_time());
    self.app_state_.advance(get_wall_time(), {});
    self.draw();
    platform::swap_buffers(self.window_.get());
    self.in_sdl_since_ = get_wall_time();
    return 0;
}

void Application::show_window(Vec2 requested_size) {
    Preferences window_state = preferences_;
    if (options_.size || !options_.restores_placement || !window_state.has_position) {
        const Vec2 size =
            options_.size ? Vec2{*options_.size} : requested_size * window_.get_monitor_scale();
        window_state = {.width = size.x, .height = size.y};
    }
    window_.show(window_state, !options_.size);
}

Application::LoopAction Application::run_frame(std::span<const WindowEvent> extra_events) {
    // Slow on some systems, so after the first frame.
    if (frame_count_++ == 1) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);

    FrameInput input = poll_input();
    // macOS sends the program's arguments once more, as dropped files.
    if (frame_count_ <= 2 && options_.has_arguments) {
        input.dropped_files.clear();
        input.links.clear();
    }
    input.events.insert(input.events.end(), extra_events.begin(), extra_events.end());
    update_pointer_kind(input);
    if (!is_empty(input) || imgui_.has_pending_input() || ui_.widgets.touch_mouse.is_busy()) wake();
    if (loader_.is_busy()) wake();
    if (is_asleep_)
        app_state_.clock.skip_to(input.events.empty() ? pump_.get_time()
                                                      : input.events.front().wall_time);
    // A slider preview needs frames but no ticks, so the clock stays asleep.
    if (!is_asleep_ || idle_frame_count_ == 0 || ui_.slider_preview.is_showing()) {
        process_input(input);
        if (!window_.is_minimized()) {
            draw();
            platform::swap_buffers(window_.get());
        }
    }
    idle_frame_count_ = std::min(idle_frame_count_ + 1, frames_to_settle);
    if (autosave_.is_due(pump_.get_time()) &&
        autosave_.update(pump_.get_time(), app_state_, get_preferences_to_save())) {
        ui_.panel.save_error = autosave_.get_status();
        wake();
    }

    // A second close request during the confirmation quits.
    if (input.should_quit && ui_.confirm_dialog.is_open()) should_quit_ = true;
    if (input.should_quit) {
        wake();
        confirm_losing_picks(app_state_, ui_.confirm_dialog, "Quit",
                             [this] { should_quit_ = true; });
    }
    if (should_quit_ || was_interrupted()) return LoopAction::quit;
    is_asleep_ =
        window_.is_minimized() || (idle_frame_count_ == frames_to_settle && app_state_.is_idle());
    const bool is_still =
        window_.is_minimized() || (is_asleep_ && !ui_.slider_preview.is_showing());
    return is_still ? LoopAction::wait_for_input : LoopAction::draw_next_frame;
}

void Application::run() {
    const Micros end = options_.quit_after_s ? get_wall_time() + to_micros(*options_.quit_after_s)
                                             : std::numeric_limits<Micros>::max();
    FrameLimiter limiter;
    for (LoopAction next = run_frame(); next != LoopAction::quit && get_wall_time() < end;
         next = run_frame()) {
        if (next == LoopAction::wait_for_input) {
            in_sdl_since_ = get_wall_time();
            EventPump::wait(std::min(max_sleep, end - get_wall_time()));
        } else {
            limiter.wait(get_frame_period());
        }
    }
    open_loaded_files(true);  // An image that was dropped just before is saved too.
}

std::string Application::save_all() {
    return autosave_.save(app_state_, get_preferences_to_save());
}

/// A flag applies to one run, so its value is not saved.
Preferences Application::get_preferences_to_save() {
    if (!options_.size && options_.restores_placement) window_.store_state(preferences_);
    const Preferences saved = autosave_.get_saved_preferences();
    Preferences current = preferences_;
    if (!is_utf8(current.unity_directory)) current.unity_directory.clear();
    if (options_.fps == current.frame_cap) current.frame_cap = saved.frame_cap;
    if (options_.ui_scale == current.ui_scale) current.ui_scale = saved.ui_scale;
    return current;
}

Image Application::capture_screenshot() {
    open_loaded_files(true);
    update_map_texture(true);
    draw();
    return read_image(window_.get_size_in_pixels());
}

FrameInput Application::poll_input() {
    const InputContext context{[this](Vec2 point) { return ui_.covers(point); },
                               ImGuiHost::is_typing(),
                               window_.get_size_in_points(),
                               get_layout().viewport_size,
                               ui_.is_dialog_open(),
                               uses_mouse_look(),
                               get_layout().touch_controls,
                               [this](Vec2 point) { return ui_.accepts_only_taps(point); }};
    in_sdl_since_ = get_wall_time();
    FrameInput input = pump_.pump(context, app_state_.get_params().move.dead_zone);
    in_sdl_since_.reset();
    return input;
}

/// The widgets change size with the input device, so the switch waits until a touch has ended.
void Application::update_pointer_kind(const FrameInput& input) {
    TouchMouse& touch_mouse = ui_.widgets.touch_mouse;
    if (input.last_pointer == PointerKind::mouse) touch_mouse = {};
    for (const WindowEvent& event : input.ui_touches)
        touch_mouse.add(std::get<Touch>(event.input),
                        event.wall_time == unknown_time ? pump_.get_time() : event.wall_time);
    last_pointer_ = input.last_pointer.value_or(last_pointer_);
    const bool is_touch = last_pointer_ == PointerKind::finger;
    if (is_touch == ui_.widgets.is_touch || touch_mouse.is_down() ||
        touch_mouse.has_pending_states())
        return;
    ui_.widgets.is_touch = is_touch;
    wake();
}

void Application::process_input(const FrameInput& input) {
    imgui_.queue_events(input.ui_events);
    app_state_.clock.frame_period = get_frame_period();
    app_state_.advance(pump_.get_time(), input.events);
    if (std::ranges::any_of(input.events, is_direct_input)) ui_.slider_preview.dismiss();
    for (const Command command : input.commands) execute_command(command, app_state_, ui_, window_);
    open_loaded_files(false);
    if (!input.dropped_files.empty()) open_files(input.dropped_files);
    if (!ui_.picked_files.empty()) open_files(std::exchange(ui_.picked_files, {}));
    for (const std::string& link : input.links) open_link(link);
}

void Application::open(const ImportBatch& batch) {
    loader_.keep_tiles(batch);
    open_in_window(batch, app_state_, ui_);
}

void Application::open_loaded_files(bool should_wait) {
    run_and_report_errors(app_state_, [&] {
        if (const auto batch = loader_.poll_batch(should_wait)) open(*batch);
    });
}

void Application::open_files(std::vector<std::filesystem::path> files) {
    wake();
    open_loaded_files(true);  // So that files open in the order of their drops.
    const std::string notice = extract_export_directory(files, preferences_);
    const ImportChoice choice{app_state_.get_user_project().unity_import};
    if (std::ranges::any_of(files, is_image_file)) {
        loader_.start_reading(files, choice);
    } else {
        run_and_report_errors(app_state_, [&] { open(read_files(files, choice)); });
    }
    std::string& confirmation = app_state_.messages.confirmation;
    confirmation += confirmation.empty() || notice.empty() ? notice : '\n' + notice;
}

bool Application::open_link(std::string_view text) {
    wake();
    open_loaded_files(true);
    return flingwalk::open_link(text, app_state_, ui_);
}

void Application::update_map_texture(bool should_wait) {
    try {
        loader_.update_texture(renderer_.get_map_texture(),
                               app_state_.get_simulation().get_scene()->map_image, should_wait);
    } catch (const InputError& error) {
        app_state_.report_unreadable_map(error.what());
    }
    ui_.is_loading_image = loader_.is_busy();
}

void Application::leave_link() {
    wake();
    if (app_state_.is_showing_link())
        confirm_closing_preview(app_state_, ui_.confirm_dialog, "Leave",
                                [this] { app_state_.return_to_user_project(); });
}

void Application::draw() {
    update_map_texture(false);
    const Layout layout = this->get_layout();
    Snapshot snapshot = app_state_.make_snapshot();
    // A layout change reaches the AppState a frame later.
    snapshot.view.viewport_size = layout.viewport_size;
    DrawList draw_list = build_draw_list(snapshot, app_state_, preferences_);
    draw_list.viewport_fraction = layout.viewport_size / layout.window_size;
    draw_list.clear_color = palette::panel;
    renderer_.draw(draw_list, app_state_.get_simulation().get_scene(), window_.get_size_in_pixels(),
                   0);

    // In each frame, since the keyboard's layout can change at any time.
    ui_.keys = make_key_labels(uses_mouse_look(), pump_.has_captured_mouse(), ui_.shows_all_keys);
    ui_.panel.event_time_source = pump_.get_time_source_name();
    imgui_.begin_frame(ui_.theme, layout.scale, pump_.get_time(), pump_.is_dragging_world());
    ui_.draw(app_state_, snapshot, preferences_, layout);
    imgui_.end_frame();
}

bool Application::uses_mouse_look() const {
    const Params params = app_state_.get_params();
    return params.follow.mouse_look && params.camera.mode == CameraMode::follow &&
           app_state_.accepts_input() && !ui_.is_dialog_open();
}

Layout Application::get_layout() const {
    const double scale =
        preferences_.ui_scale > 0 ? preferences_.ui_scale : window_.get_monitor_scale();
    return ui_.get_layout(window_.get_size_in_points(), scale, app_state_);
}

Micros Application::get_frame_period() const {
    // Slightly above the monitor's rate, so that vsync sets the pace where it works.
    const double cap_hz =
        preferences_.frame_cap > 0 ? preferences_.frame_cap : 1.05 * window_.get_refresh_rate_hz();
    return to_micros(1 / std::max(cap_hz, 1.0));
}

}  // namespace flingwalk
