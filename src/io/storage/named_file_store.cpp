#include "io/storage/named_file_store.h"

#include <algorithm>
#include <cctype>
#include <system_error>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/paths.h"
#include "io/text.h"

namespace flingwalk {
namespace {

bool is_forbidden(unsigned char byte) {
    // Windows's forbidden characters, so that a preset is portable.
    return std::iscntrl(byte) != 0 ||
           std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(byte)) != std::string_view::npos;
}

}  // namespace

const std::filesystem::path& NamedFileStore::get_directory() const {
    if (!directory_) throw SystemError("Cannot save: " + std::string(no_user_directory_message));
    return *directory_;
}

std::vector<std::string> NamedFileStore::list_names() const {
    if (!directory_) return {};
    std::vector<std::string> names;
    std::error_code ignored_error;
    for (const auto& entry : std::filesystem::directory_iterator(*directory_, ignored_error)) {
        if (entry.path().extension() == ".toml") names.push_back(to_utf8(entry.path().stem()));
    }
    std::ranges::sort(names);
    return names;
}

std::filesystem::path NamedFileStore::get_path(std::string_view name) const {
    const std::vector<std::string> saved = list_names();
    auto found = std::ranges::find(saved, name);
    if (found == saved.end()) found = std::ranges::find(saved, to_lower(trim(name)), to_lower);
    if (found != saved.end()) return get_directory() / to_path(*found + ".toml");

    name = trim(name);
    if (name.empty()) throw InputError("The name must not be empty.");
    if (name.starts_with('.') || std::ranges::any_of(name, is_forbidden)) {
        throw InputError(fmt::format(
            R"(The name must not start with a dot or contain any of / \ : * ? " < > |, got "{}".)",
            make_excerpt(name)));
    }
    if (is_windows_device_name(name))
        throw InputError(fmt::format("The name \"{}\" is reserved for a device on Windows.",
                                     make_excerpt(name)));
    return get_directory() / to_path(std::string(name) + ".toml");
}

bool NamedFileStore::contains(std::string_view name) const {
    return std::ranges::count(list_names(), to_lower(trim(name)), to_lower) > 0;
}

std::string NamedFileStore::find_unused_name(std::string_view stem) const {
    const std::vector<std::string> saved = list_names();
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{} {}", stem, number);
        if (std::ranges::count(saved, to_lower(name), to_lower) == 0) return name;
    }
}

}  // namespace flingwalk
