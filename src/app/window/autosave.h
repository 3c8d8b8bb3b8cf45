// Saves the settings, the map image and the recordings, and loads what another window has saved.
#pragma once

#include <string>

#include "io/documents/settings_file.h"
#include "tuning/app_state.h"

namespace flingwalk {

class Autosave {
public:
    /// With null `settings`, it saves only recordings.
    explicit Autosave(SettingsFile* settings) : settings_(settings) {}

    [[nodiscard]] Preferences get_saved_preferences() const {
        return settings_ != nullptr ? settings_->get_saved().preferences : Preferences{};
    }

    /// Reports unreadable settings, and removes the map images that nothing refers to.
    void start(AppState& app_state);

    /// Returns the error, or empty.
    std::string save(AppState& app_state, const Preferences& preferences, bool is_urgent = true);

    [[nodiscard]] bool is_due(Micros now) const { return now >= next_update_; }
    /// Saves changes, retries a failed save, and loads another window's. Returns whether the window
    /// must be drawn again.
    bool update(Micros now, AppState& app_state, const Preferences& preferences);

    /// For the panel: why nothing is being saved, or empty.
    [[nodiscard]] std::string get_status() const;

private:
    SettingsFile* settings_;
    Micros next_update_ = 0;
    std::string last_error_;
};

}  // namespace flingwalk
