// Describes common syntax errors in a hand-typed file, with their fix, in place of the parser's
// message.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace flingwalk {

/// `line` is one that the TOML parser rejected.
[[nodiscard]] std::optional<std::string> get_syntax_hint(std::string_view line);

}  // namespace flingwalk
