// The desktop's file picker. SDL2 has no native one.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "ui/widgets/theme.h"

namespace flingwalk {

class FileDialog {
public:
    /// Starts in its last directory, or else in `directory`.
    void open(const std::filesystem::path& directory);
    void close() { is_open_ = false; }
    [[nodiscard]] bool is_open() const { return is_open_; }

    /// Call once per frame, outside any window. Returns the file that was picked.
    [[nodiscard]] std::optional<std::filesystem::path> draw(Theme& theme);

private:
    void navigate_to(const std::filesystem::path& directory);

    bool is_open_ = false;
    std::filesystem::path directory_;
    std::string typed_path_;
    std::vector<std::string> names_;  ///< A directory's ends with a slash.
};

}  // namespace flingwalk
