#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

#include "motion/math.h"

namespace flingwalk {

struct TextRequest {
    std::string name;
    std::string text;
    std::string range;  ///< Of a number, as text.
    bool is_number = false;
    std::size_t max_length = 31;
    Vec2 field_min{0};  ///< Corners of the panel's field, in window points, if it has one.
    Vec2 field_max{0};
};

struct TypedText {
    std::string text;
    bool is_entered = false;
};

/// The services that the panel needs from the system. A function is empty where it is unsupported.
struct Host {
    /// Copying may fail, and the result may arrive asynchronously.
    std::function<void(const std::string&, std::function<void(bool is_copied)>)> copy;
    std::function<void(const std::filesystem::path&)> open_directory;

    /// The user cannot access a browser's files, and links use the current page's URL.
    bool is_browser = false;
    std::function<void()> pick_file;
    /// A directory is sent as a zip.
    std::function<void(const std::filesystem::path&)> download;
    /// The page's own, or the one configured in a desktop build.
    std::string web_url;
    std::string hidden_directory;  ///< A path prefix that is removed from messages.

    /// Opens a native text field. `on_text` is called once for a number, and at each change for
    /// text.
    std::function<void(const TextRequest&, std::function<void(const TypedText&)> on_text)>
        ask_for_text;
};

}  // namespace flingwalk
