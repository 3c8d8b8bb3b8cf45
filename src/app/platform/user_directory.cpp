#include "app/platform/user_directory.h"

#include <memory>

#include <SDL.h>

#include "io/paths.h"
#include "io/storage/output_file.h"

namespace flingwalk {

std::optional<std::filesystem::path> get_user_directory() {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", "flingwalk"),
                                                          SDL_free);
    if (!path) return std::nullopt;
    return to_path(path.get());
}

std::optional<std::filesystem::path> get_settings_path() {
    const auto directory = get_user_directory();
    return directory ? std::optional(*directory / "settings.toml") : std::nullopt;
}

void clean_user_directory() {
    const auto directory = get_user_directory();
    if (!directory) return;
    for (const char* name : {"", "presets", "takes", "maps"})
        remove_temporary_files(*directory / name);
}

}  // namespace flingwalk
