#pragma once

#include <string>
#include <utility>
#include <vector>

namespace flingwalk {

/// The window's status messages.
struct Messages {
    /// Errors that no user action caused. Only the user dismisses them.
    std::string warning;
    std::string error;         ///< Why the last action failed. A success clears it.
    std::string confirmation;  ///< A success, shown until the next input.
    /// Every change of that action.
    std::vector<std::string> changes;
    bool has_unlisted_changes = false;  ///< That `confirmation` does not name.
    bool shows_all_changes = false;
    bool shows_undo_button = false;
    bool shows_copy_result_button = false;  ///< For the test result that was just applied.

    void warn(const std::string& message) {
        if (warning.find(message) == std::string::npos)
            warning += warning.empty() ? message : '\n' + message;
    }
    void show_error(std::string message) {
        *this = {.warning = warning, .error = std::move(message)};
    }
    void confirm(std::string message) {
        *this = {.warning = warning, .confirmation = std::move(message)};
    }
    /// Clears everything but `warning`.
    void clear_feedback() { *this = {.warning = warning}; }
};

}  // namespace flingwalk
