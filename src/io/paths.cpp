#include "io/paths.h"

#include <cctype>
#include <system_error>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/text.h"

namespace flingwalk {

namespace fs = std::filesystem;

fs::path parse_directory_path(std::string_view text) {
    text = trim(text);
    if (text.size() > 1 && text.starts_with('"') && text.ends_with('"'))
        text = text.substr(1, text.size() - 2);
    fs::path directory = to_path(text);
    if (!directory.is_absolute())
        throw InputError(
            fmt::format("The directory must be an absolute path, got \"{}\". Type its full path, "
                        "or drop it on the window.",
                        make_excerpt(text)));
    return directory;
}

bool is_windows_device_name(std::string_view name) {
    const std::string stem = to_lower(trim(name.substr(0, name.find('.'))));
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         stem[3] >= '1' && stem[3] <= '9';
    return is_port || stem == "nul" || stem == "con" || stem == "prn" || stem == "aux";
}

bool is_stream(const fs::path& path) {
#ifdef _WIN32
    if (is_windows_device_name(to_utf8(path.filename())) || path.native().starts_with(LR"(\\.\)"))
        return true;
#endif
    if (path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd") return true;
    std::error_code ignored_error;
    return is_existing_path(path) && !fs::is_regular_file(path, ignored_error);
}

bool is_same_file(const fs::path& first, const fs::path& second) {
    if (first.empty() || second.empty() || is_stream(first) || is_stream(second)) return false;
    std::error_code error;
    if (is_existing_path(first) || is_existing_path(second))
        return fs::equivalent(first, second, error);

    const auto get_canonical_name = [&](const fs::path& path) {
        std::string name = to_utf8(fs::weakly_canonical(fs::absolute(path, error), error));
#if defined(_WIN32) || defined(__APPLE__)  // Their default file systems ignore case.
        name = to_lower(name);
#endif
        return name;
    };
    return get_canonical_name(first) == get_canonical_name(second) && !error;
}

bool is_existing_path(const fs::path& path) {
    std::error_code ignored_error;
    return fs::exists(path, ignored_error);
}

std::optional<std::filesystem::path> parse_file_url(std::string_view text) {
    constexpr std::string_view scheme = "file://";
    text = trim(text);
    const std::size_t path_start = text.find('/', scheme.size());  // After the host's name.
    if (!text.starts_with(scheme) || path_start == std::string_view::npos) return std::nullopt;
    return to_path(decode_percent_escapes(text.substr(path_start)));
}

}  // namespace flingwalk
