// Copies of the user's map images. A file is named by its content, so it never changes, and windows
// can share the directory.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "sim/map_image.h"

namespace flingwalk {

class MapImageStore {
public:
    explicit MapImageStore(const std::optional<std::filesystem::path>& user_directory)
        : directory_(user_directory ? std::optional(*user_directory / "maps") : std::nullopt) {}

    /// Returns the file name of `image`. It stays in memory until `save`.
    std::string add(const std::shared_ptr<const MapImage>& image);

    /// Throws `InputError` if `file` is missing, or is not an image.
    [[nodiscard]] std::shared_ptr<const MapImage> load(const std::string& file);

    /// Writes `file` unless it exists. Throws `SystemError`.
    void save(const std::string& file) const;

    /// Removes every other copy from the directory.
    void remove_all_except(const std::string& file) const;

private:
    std::optional<std::filesystem::path> directory_;
    /// By file name. An undo may need any of them, also after another window has removed its file.
    std::map<std::string, std::shared_ptr<const MapImage>> images_;
};

}  // namespace flingwalk
