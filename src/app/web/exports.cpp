// The calls between the program and the page's script in assets/web/, which runs the frame loop.
#include <emscripten.h>
#include <emscripten/html5.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "app/platform/user_directory.h"
#include "app/web/zip.h"
#include "app/window/application.h"
#include "io/format/file_writer.h"
#include "io/format/link.h"
#include "io/paths.h"
#include "io/storage/read_file.h"
#include "tuning/map_start.h"
#include "tuning/simulation/trace.h"

// clang-format off
EM_JS(void, js_copy, (const char* text), { Module.host.copy(UTF8ToString(text)); })
EM_JS(void, js_pick_file, (), { Module.host.pickFile(); })
EM_JS(void, js_download, (const char* name, const char* bytes, int size), {
    Module.host.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
})
EM_JS(void, js_ask_for_text, (const char* json), { Module.host.askForText(JSON.parse(UTF8ToString(json))); })
EM_JS(char*, js_get_url, (), { return stringToNewUTF8(location.href.split("#")[0]); })
// clang-format on

namespace flingwalk {
namespace {

struct WebApp {
    WindowOptions options;
    std::optional<SettingsFile> settings;
    std::optional<Application> application;
    std::vector<WindowEvent> pinches;  ///< Since the last frame.
    std::function<void(const TypedText&)> on_text;
    std::function<void(bool)> on_copied;
    std::string returned_text;  ///< Of the last call that returned text.
};

WebApp& get_web_app() {
    static WebApp* const instance = new WebApp;  // It lives as long as the tab.
    return *instance;
}

Application& get_application() {
    return *get_web_app().application;
}

std::string consume_string(char* text) {
    return std::unique_ptr<char, decltype(&std::free)>(text, std::free).get();
}

const char* return_string(std::string text) {
    return (get_web_app().returned_text = std::move(text)).c_str();
}

void add_event(SDL_Event event, double time_ms) {
    event.common.timestamp = static_cast<Uint32>(std::llround(1000 * time_ms));
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

void download(const std::filesystem::path& path) {
    const std::filesystem::path file =
        std::filesystem::is_directory(path) ? compress_directory(path) : path;
    const std::string bytes = read_file(file, max_unity_file_bytes);
    js_download(to_utf8(file.filename()).c_str(), bytes.data(), static_cast<int>(bytes.size()));
}

/// Apply needs the imported files and their prefabs, so their drops stay. One that `directory` has
/// again is removed, which makes opening that a re-import.
void remove_earlier_drops(const std::filesystem::path& directory, const UnityImport& unity_import) {
    std::set<std::filesystem::path> kept_directories{directory};
    for (const std::string& name : unity_import.list_files()) {
        const std::filesystem::path file = to_path(name);
        kept_directories.insert(file.parent_path());
        if (file.parent_path() != directory && is_existing_path(directory / file.filename()))
            std::filesystem::remove(file);
    }
    for (const auto& drop : std::filesystem::directory_iterator(directory.parent_path())) {
        if (!kept_directories.contains(drop.path())) std::filesystem::remove_all(drop.path());
    }
}

void ask_for_text(const TextRequest& request, std::function<void(const TypedText&)> on_text) {
    get_web_app().on_text = std::move(on_text);
    // A TOML string is a JSON string too.
    js_ask_for_text(
        fmt::format(
            R"({{"name":{},"text":{},"range":{},"isNumber":{},"isForTouch":{},"maxLength":{},"box":[{},{}]}})",
            quote_string(request.name), quote_string(request.text), quote_string(request.range),
            request.is_number,
            request.field_min == request.field_max || get_widget_state().is_touch,
            std::max(request.max_length, request.text.size()),
            format_toml_numbers(request.field_min),
            format_toml_numbers(request.field_max - request.field_min))
            .c_str());
}

}  // namespace

Host platform::create_host() {
    return {.copy =
                [](const std::string& text, std::function<void(bool)> on_copied) {
                    get_web_app().on_copied = std::move(on_copied);
                    js_copy(text.c_str());
                },
            .is_browser = true,
            .pick_file = js_pick_file,
            .download = download,
            .web_url = consume_string(js_get_url()),
            .hidden_directory = to_utf8(get_user_directory().value_or("") / ""),
            .ask_for_text = ask_for_text};
}

// Each takes ownership of its string argument. Positions are points from the canvas's corner.
extern "C" {

/// Returns the error, or "".
EMSCRIPTEN_KEEPALIVE const char* start_application(bool has_touch_screen, double density) {
    WebApp& self = get_web_app();
    // At this density edges look smooth anyway, and multisampling would cost a phone 35 MB of
    // bandwidth per frame.
    if (density >= 2) self.options.msaa = 0;
    try {
        if (const auto file = get_settings_path()) self.settings.emplace(*file);
        const Project project = self.settings ? self.settings->get_saved().project : Project{};
        self.application.emplace(self.options, project, make_default_recording(project),
                                 self.settings ? &*self.settings : nullptr);
    } catch (const std::exception& error) {
        return return_string(error.what());
    }
    if (has_touch_screen) get_application().use_touch();
    return "";
}

EMSCRIPTEN_KEEPALIVE void resize_canvas(int width, int height, double density) {
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), std::max(width, 1), std::max(height, 1));
    const glm::ivec2 pixels = glm::round(Vec2{width, height} * density);
    emscripten_set_canvas_element_size("#canvas", pixels.x, pixels.y);
    get_application().wake();
}

/// Returns whether another frame is needed before the next input.
EMSCRIPTEN_KEEPALIVE bool run_frame() {
    return get_application().run_frame(std::exchange(get_web_app().pinches, {})) ==
           Application::LoopAction::draw_next_frame;
}

/// The frame cap's interval, or 0 if there is no cap.
EMSCRIPTEN_KEEPALIVE double get_frame_period_ms() {
    return get_application().get_frame_cap() > 0 ? 1000 / get_application().get_frame_cap() : 0;
}

EMSCRIPTEN_KEEPALIVE bool has_pending_click() {
    return SDL_HasEvent(SDL_MOUSEBUTTONUP) || SDL_HasEvent(SDL_FINGERUP) ||
           get_application().has_pending_input();
}

/// The trace's header, and the last tick's row.
EMSCRIPTEN_KEEPALIVE const char* get_trace() {
    const Simulation& simulation = get_application().get_app_state().get_simulation();
    const bool has_baseline = simulation.get_baseline().has_value();
    return return_string(format_trace_header(has_baseline) +
                         format_trace_row(simulation, has_baseline));
}

/// A JSON object of the parameters that the character and the camera run under.
EMSCRIPTEN_KEEPALIVE const char* get_values() {
    const Params params = get_application().get_app_state().get_simulation().get_params();
    std::string members;
    for (const ParamInfo& info : get_param_table())
        members += fmt::format(",\"{}\":{}", info.key, format_toml_value(info, info.get(params)));
    return return_string('{' + members.substr(1) + '}');
}

/// The center of a widget as a JSON array, or null.
EMSCRIPTEN_KEEPALIVE const char* find_widget(char* name) {
    const Widget* widget = get_application().get_widgets().find(consume_string(name));
    return return_string(widget != nullptr ? '[' + format_toml_numbers(widget->get_center()) + ']'
                                           : "null");
}

/// `phase` is a `TouchPhase`.
EMSCRIPTEN_KEEPALIVE void send_touch(int id, int phase, float x, float y, double time_ms) {
    glm::ivec2 size{1};
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &size.x, &size.y);
    const glm::vec2 normalized = glm::vec2{x, y} / glm::vec2{size};
    add_event({.tfinger = {.type = touch_event_types.at(phase),
                           .touchId = 1,
                           .fingerId = id,
                           .x = normalized.x,
                           .y = normalized.y}},
              time_ms);
}

EMSCRIPTEN_KEEPALIVE void send_mouse_move(int x, int y, double time_ms) {
    add_event({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}, time_ms);
}

EMSCRIPTEN_KEEPALIVE void send_pinch(double x, double y, double factor) {
    constexpr double max_factor = 10;
    if (!get_application().is_on_panel({x, y}))
        get_web_app().pinches.push_back(
            {get_wall_time(), Pinch{{x, y}, std::clamp(factor, 1 / max_factor, max_factor)}});
}

EMSCRIPTEN_KEEPALIVE void release_mouse() {
    get_application().release_mouse();
}

/// Opens all the files in `directory`, as one drop.
EMSCRIPTEN_KEEPALIVE void open_files(char* directory) {
    // So that a message names a picked file without its directory.
    std::filesystem::current_path(to_path(consume_string(directory)));
    remove_earlier_drops(std::filesystem::current_path(),
                         get_application().get_app_state().get_user_project().unity_import);
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator("."))
        files.push_back(entry.path().filename());
    std::ranges::sort(files);
    get_application().open_files(files);
}

EMSCRIPTEN_KEEPALIVE bool open_link(char* text) {
    return get_application().open_link(consume_string(text));
}

EMSCRIPTEN_KEEPALIVE bool is_showing_link() {
    return get_application().get_app_state().is_showing_link();
}

/// The URL fragment of a link to the displayed test result, or "".
EMSCRIPTEN_KEEPALIVE const char* get_result_link() {
    const AppState& app_state = get_application().get_app_state();
    const std::optional<TestResult>& result = app_state.get_last_result();
    return return_string(
        app_state.is_showing_result() && result ? format_link("", result->to_link_content()) : "");
}

EMSCRIPTEN_KEEPALIVE bool has_picks_to_lose() {
    return get_application().get_app_state().has_picks_to_lose();
}

EMSCRIPTEN_KEEPALIVE void leave_link() {
    get_application().leave_link();
}

EMSCRIPTEN_KEEPALIVE void submit_text(char* text, bool is_entered) {
    get_web_app().on_text({consume_string(text), is_entered});
    get_application().wake();
}

EMSCRIPTEN_KEEPALIVE void on_copied(bool is_copied) {
    get_web_app().on_copied(is_copied);
    get_application().wake();
}

EMSCRIPTEN_KEEPALIVE void show_warning(char* text) {
    get_application().get_app_state().messages.warn(consume_string(text));
    get_application().wake();
}

EMSCRIPTEN_KEEPALIVE void save_all() {
    get_application().save_all();
}
}

}  // namespace flingwalk
