#include "io/text.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <filesystem>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/errors.h"

namespace flingwalk {

std::string_view trim(std::string_view text) {
    constexpr std::string_view whitespace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(whitespace), text.size()));
    return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

bool is_utf8(std::string_view text) {
    try {
        // A path is the standard library's one way to decode UTF-8 that is not deprecated.
        static_cast<void>(
            std::filesystem::path(std::u8string(text.begin(), text.end())).u32string());
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

std::string to_lower(std::string_view text) {
    std::string result;
    for (const unsigned char byte : text) result += static_cast<char>(std::tolower(byte));
    return result;
}

std::string make_excerpt(std::string_view text) {
    constexpr std::size_t max_length = 60;
    std::size_t length = std::min(text.size(), max_length);
    const auto is_continuation_byte = [&] {
        return (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U;
    };
    while (length > 0 && length < text.size() && is_continuation_byte()) --length;

    std::string result(text.substr(0, length));
    std::ranges::replace_if(
        result, [](unsigned char byte) { return std::iscntrl(byte) != 0; }, ' ');
    // Unicode's other line terminators. C# honors them, so one would end an exported comment.
    for (const std::string_view line_end : {"\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"}) {
        for (auto offset = result.find(line_end); offset != std::string::npos;
             offset = result.find(line_end))
            result.replace(offset, line_end.size(), " ");
    }
    return length < text.size() ? result + "..." : result;
}

std::string format_list(std::span<const std::string> items, std::size_t max_count) {
    if (items.size() <= max_count) return fmt::format("{}", fmt::join(items, ", "));
    return fmt::format("{}, and {} more", fmt::join(items.first(max_count), ", "),
                       items.size() - max_count);
}

std::string format_hash(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001B3;
    return fmt::format("{:016x}", hash);
}

std::string quote_string(std::string_view text) {
    if (!is_utf8(text)) throw InputError("cannot save text that is not valid UTF-8");
    std::string quoted = "\"";
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        if (byte == '"' || byte == '\\') quoted += '\\';
        quoted +=
            code < 0x20 || code == 0x7F ? fmt::format("\\u{:04X}", code) : std::string(1, byte);
    }
    return quoted + '"';
}

std::string decode_percent_escapes(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        if (byte == '%' && i + 2 < text.size() &&
            std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16).ptr == &text[i + 2] + 1)
            i += 2;
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

}  // namespace flingwalk
