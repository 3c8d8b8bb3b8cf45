#include "io/file_limits.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "io/errors.h"

namespace flingwalk {
namespace {

constexpr std::size_t max_depth = 8;

// Each is a little more than the largest valid file needs.
constexpr std::size_t max_keys = 6 * max_boxes + 1000;
constexpr std::size_t max_arrays = max_events + 5 * max_boxes + 1000;
constexpr std::size_t max_commas = 9 * max_events + 16 * max_boxes;

/// The last index of the comment or string that begins at `first`.
std::size_t find_token_end(std::string_view text, std::size_t first) {
    if (text[first] == '#') return std::min(text.find('\n', first), text.size()) - 1;
    const std::string triple(3, text[first]);
    const std::string_view quote =
        text.substr(first, text.substr(first).starts_with(triple) ? 3 : 1);
    for (std::size_t i = first + quote.size(); i < text.size(); ++i) {
        if (text[i] == '\\' && quote[0] == '"') {
            ++i;
        } else if (text.substr(i).starts_with(quote)) {
            // A multi-line string may end with extra quote characters.
            return quote.size() == 1
                       ? i
                       : std::min(text.find_first_not_of(quote[0], i), text.size()) - 1;
        }
    }
    return text.size() - 1;
}

}  // namespace

void validate_toml_size(std::string_view text, std::string_view name) {
    std::size_t depth = 0;
    std::size_t dot_count = 0;  // Each dot in a key is a level too.
    std::size_t key_count = 0;
    std::size_t array_count = 0;
    std::size_t comma_count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        switch (text[i]) {
            case '#':
            case '"':
            case '\'': i = find_token_end(text, i); continue;
            case '[':
            case '{': ++depth, ++array_count; break;
            case ']':
            case '}': depth -= depth > 0 ? 1 : 0; break;
            case '.': ++dot_count; break;
            case '=': ++key_count, dot_count = 0; break;
            case ',': ++comma_count, dot_count = 0; break;
            case '\n': dot_count = 0; break;
            default: continue;
        }
        const bool is_too_deep = depth > max_depth || dot_count > max_depth;
        if (is_too_deep || key_count > max_keys || array_count > max_arrays ||
            comma_count > max_commas) {
            throw InputError(
                fmt::format("{}:{}: {}", name, 1 + std::ranges::count(text.substr(0, i), '\n'),
                            is_too_deep ? "nesting exceeds the limit of 8 levels"
                                        : "exceeds the limit of 500,000 events or 10,000 boxes"));
        }
    }
}

}  // namespace flingwalk
