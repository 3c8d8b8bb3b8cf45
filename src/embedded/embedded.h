#pragma once

#include <span>
#include <string_view>

namespace flingwalk {

struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

[[nodiscard]] std::span<const EmbeddedFile> get_embedded_files();

/// The bytes of a file built into the program, such as "shaders/sky.frag". Empty if there is none.
[[nodiscard]] std::string_view get_embedded_file(std::string_view path);

}  // namespace flingwalk
