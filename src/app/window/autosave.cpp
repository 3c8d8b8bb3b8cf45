#include "app/window/autosave.h"

#include <utility>

#include "app/platform/user_directory.h"
#include "io/errors.h"

namespace flingwalk {

void Autosave::start(AppState& app_state) {
    if (settings_ == nullptr) return;
    app_state.messages.warn(settings_->consume_notice());
    // Settings that were set aside may refer to any image.
    const std::optional<UserMap>& map = settings_->get_saved().project.map;
    if (!settings_->has_backup()) app_state.map_images.remove_all_except(map ? map->file : "");
}

std::string Autosave::save(AppState& app_state, const Preferences& preferences, bool is_urgent) {
    std::string error = app_state.save_recordings(is_urgent);
    if (settings_ == nullptr) return error;
    const Project& project = app_state.get_user_project();
    try {
        // First, so that another window finds the image that the settings name.
        if (project.map) app_state.map_images.save(project.map->file);
    } catch (const SystemError& image_error) {
        error = std::string("the map image: ") + image_error.what();
    }
    settings_->save({project, preferences});
    return settings_->get_save_error().empty() ? error : settings_->get_save_error();
}

bool Autosave::update(Micros now, AppState& app_state, const Preferences& preferences) {
    constexpr Micros interval = 500'000;
    next_update_ = now + interval;

    const std::string error = save(app_state, preferences, false);
    const bool has_error_changed = std::exchange(last_error_, error) != error;
    if (has_error_changed && !error.empty())
        app_state.messages.warn("Cannot save, and will retry: " + error);
    const bool needs_redraw = app_state.reload_last_result() || has_error_changed;
    if (settings_ == nullptr) return needs_redraw;

    const std::string notice = settings_->consume_notice();
    app_state.messages.warn(notice);
    const TuningPatch external_changes = settings_->reload();
    if (!external_changes.is_empty()) app_state.sync_from_other_window(external_changes);
    return needs_redraw || !notice.empty() || !external_changes.is_empty();
}

std::string Autosave::get_status() const {
    if (settings_ != nullptr) return last_error_.empty() ? "" : "Not saving: " + last_error_;
    return "Not saving: " +
           std::string(get_user_directory() ? "this run's values come from the command line"
                                            : no_user_directory_message) +
           ".";
}

}  // namespace flingwalk
