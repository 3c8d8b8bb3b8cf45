// Debian's Dear ImGui stores a code point in 16 bits, and would replace an emoji in a path with
// U+FFFD. So inside a text field, each code point above U+FFFF is two from the private use area.
#pragma once

#include <string>
#include <string_view>

namespace flingwalk {

[[nodiscard]] std::string split_wide_code_points(std::string_view utf8);
[[nodiscard]] std::string join_wide_code_points(std::string_view utf8);

}  // namespace flingwalk
