#include "io/format/syntax_hints.h"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "io/name_matching.h"

namespace flingwalk {
namespace {

constexpr auto npos = std::string_view::npos;

/// Whether `token` is a name or a C# number that would be valid in quotes.
bool needs_quotes(std::string_view token) {
    const bool is_bare_token = !token.empty() && std::ranges::all_of(token, [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte == '_' || byte == '.' || byte == '-';
    });
    if (!is_bare_token || token == "true" || token == "false") return false;
    return std::isalpha(static_cast<unsigned char>(token.front())) != 0 || token.starts_with('.') ||
           token.starts_with("-.") || token.ends_with('f') || token.ends_with('F') ||
           token.ends_with('.');
}

}  // namespace

std::optional<std::string> get_syntax_hint(std::string_view line) {
    if (trim(line).find('\r') != npos) return "save the file with LF or CRLF line endings, not CR";
    line = line.substr(0, line.find('#'));
    if (line.find("\u00a0") != npos) return "replace the no-break space with a plain one";
    line = trim(line);
    if (line.starts_with("```")) return "remove the ``` lines around the text";
    if (line.find("“") != npos || line.find("‘") != npos)
        return "use straight quotes (\") instead of curly ones";
    if (line.ends_with(';')) return "remove the ; at the end";

    const std::size_t equals = line.find('=');
    if (equals == npos && line.find(',') == npos) {
        return line.find(':') != npos ? std::optional("write = between a key and its value")
                                      : std::nullopt;
    }
    // Each value follows one of these delimiters. A token that ends at = is a key.
    for (std::size_t offset = line.find_first_of("=[,"); offset != npos;) {
        const std::size_t end = line.find_first_of("=[,]}", offset + 1);
        const std::string_view token = trim(line.substr(offset + 1, end - offset - 1));
        if (needs_quotes(token) && (end == npos || line[end] != '='))
            return fmt::format("{0} needs quotes: write \"{0}\"", make_excerpt(token));
        offset = end;
    }
    const std::string_view value = trim(line.substr(equals + 1));
    if (value.find(',') != npos && value.find_first_not_of("-0123456789,") == npos)
        return "write the number with a decimal point and no commas";
    return std::nullopt;
}

}  // namespace flingwalk
