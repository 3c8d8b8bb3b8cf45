#pragma once

#include <algorithm>
#include <cstdio>
#include <string>

#include <fmt/format.h>

namespace flingwalk {

/// A message may contain a file name, whose control characters a terminal would interpret.
[[nodiscard]] inline std::string sanitize_for_terminal(std::string message) {
    std::ranges::replace_if(
        message, [](unsigned char byte) { return (byte < ' ' && byte != '\n') || byte == 0x7F; },
        '?');
    return message;
}

inline void print_message(std::FILE* stream, const std::string& message) {
    fmt::print(stream, "{}", sanitize_for_terminal(message));
}

}  // namespace flingwalk
