#include "io/format/link.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <sstream>
#include <vector>

#include <fmt/format.h>
#include <zlib.h>

#include "io/errors.h"
#include "io/format/builtin.h"
#include "io/format/event_text.h"
#include "io/format/file_writer.h"
#include "io/paths.h"
#include "io/text.h"

namespace flingwalk {

namespace {

constexpr std::string_view base64url_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Repacks values of `input_bits` as values of `output_bits`. With `should_pad`, the last one is
/// padded with zeros.
std::string repack_bits(std::string_view numbers, unsigned input_bits, unsigned output_bits,
                        bool should_pad) {
    std::string result;
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (const unsigned char number : numbers) {
        bits = bits << input_bits | number;
        for (bit_count += input_bits; bit_count >= output_bits; bit_count -= output_bits)
            result +=
                static_cast<char>(bits >> (bit_count - output_bits) & ((1U << output_bits) - 1));
    }
    if (should_pad && bit_count > 0)
        result += static_cast<char>(bits << (output_bits - bit_count) & ((1U << output_bits) - 1));
    return result;
}

std::string compress_text(std::string_view text) {
    uLongf size = compressBound(static_cast<uLong>(text.size()));
    std::string bytes(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
                  reinterpret_cast<const Bytef*>(text.data()), static_cast<uLong>(text.size()),
                  Z_BEST_COMPRESSION) != Z_OK)
        throw SystemError("cannot compress the link: out of memory");
    bytes.resize(size);
    return bytes;
}

/// Empty if the stream is corrupt. It marks its own end, so any bytes may follow it.
std::optional<std::string> decompress_text(std::string_view bytes) {
    constexpr std::size_t max_compression_ratio = 1040;  // Of any zlib stream.
    auto size = static_cast<uLongf>(std::min<std::uint64_t>(
        std::uint64_t{bytes.size()} * max_compression_ratio, max_file_bytes));
    std::string text(size, '\0');
    const int status =
        uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                   reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()));
    if (status == Z_BUF_ERROR && size == max_file_bytes)
        throw InputError("the link's decompressed size exceeds the limit of 32 MB");
    text.resize(size);
    return status == Z_OK ? std::optional(text) : std::nullopt;
}

/// Chat and mail programs insert line breaks and quote marks inside a link.
bool is_ignored_in_link(char byte) {
    return base64url_alphabet.find(byte) == std::string_view::npos && byte != '#' && byte != '.' &&
           byte != '/';
}

struct Fragment {
    std::string version;
    std::string data;  ///< May include text that follows the link.
};

/// The first few substrings that look like a link's fragment. A zlib stream in base64 starts with
/// "e".
std::vector<Fragment> find_fragments(std::string_view text) {
    constexpr std::size_t max_fragments = 8;
    std::string filtered = decode_percent_escapes(text);
    std::erase_if(filtered, is_ignored_in_link);
    std::vector<Fragment> found;
    for (std::size_t hash = filtered.find('#');
         hash != std::string::npos && found.size() < max_fragments;
         hash = filtered.find('#', hash + 1)) {
        const std::string_view after_hash = std::string_view(filtered).substr(hash + 1);
        const std::size_t dot = after_hash.find_first_not_of("0123456789");
        if (dot == 0 || dot > 4 || !after_hash.substr(dot).starts_with(".e")) continue;
        const std::string_view data = after_hash.substr(dot + 1);
        found.push_back({std::string(after_hash.substr(0, dot)),
                         std::string(data.substr(0, data.find_first_not_of(base64url_alphabet)))});
    }
    return found;
}

std::string format_without_defaults(Recording recording) {
    const bool has_default_boxes = recording.boxes == load_builtin_course();
    if (has_default_boxes) recording.boxes.clear();
    const std::string defaults = '\n' + format_recording({});
    std::istringstream lines(format_recording(recording));
    std::string text;
    for (std::string line; std::getline(lines, line) && line != "boxes = [";) {
        if (line.starts_with("reset.") || defaults.find('\n' + line + '\n') == std::string::npos)
            text += line + '\n';
    }
    std::erase(text, ' ');
    if (!has_default_boxes) text += format_boxes(recording.boxes);
    if (!recording.is_empty())
        text += fmt::format("duration_ms={}\nevents=[\n{}]",
                            to_milliseconds(std::min(recording.duration, max_duration)),
                            format_events(recording.events, recording.presentation_events));
    return text;
}

}  // namespace

LinkContent to_link_content(const TuningFile& document) {
    LinkContent content{to_recording(document), document.kind, document.search_param,
                        document.verdict};
    // A link omits default values. So a small preset that sets a default lists its keys explicitly.
    const auto is_default = [](Assignment value) {
        return value.value == value.param->get_default();
    };
    if (document.kind == FileKind::values && document.baseline.empty() &&
        document.values.size() < get_param_table().size() / 4 &&
        std::ranges::any_of(document.values, is_default))
        content.recording.has_keep_list = true;
    return content;
}

std::string format_link(std::string_view base_url, const LinkContent& content) {
    std::string text = content.kind == FileKind::blind_test ? "blind=true\n" : "";
    if (content.search_param != nullptr)
        text += fmt::format("find=\"{}\"\n", content.search_param->key);
    if (!content.verdict.empty()) text += "verdict=" + quote_string(content.verdict) + '\n';
    std::string data = repack_bits(
        compress_text(text + format_without_defaults(content.recording) + '\n'), 8, 6, true);
    for (char& byte : data) byte = base64url_alphabet[byte];
    if (data.ends_with('-') || data.ends_with('_'))
        data += 'A';  // Some chat programs drop a trailing - or _.
    base_url = trim(base_url);
    return fmt::format("{}#{}.{}", base_url.substr(0, base_url.find('#')), format_version, data);
}

bool is_link(std::string_view text) {
    const bool has_url_scheme = text.find("://") != std::string_view::npos;
    return (has_url_scheme || !find_fragments(text).empty()) && !is_existing_path(to_path(text));
}

TuningFile parse_link(std::string_view text) {
    for (auto& [version, data] : find_fragments(text)) {
        for (char& byte : data) byte = static_cast<char>(base64url_alphabet.find(byte));
        const auto file = decompress_text(repack_bits(data, 6, 8, false));
        if (!file) continue;
        TuningFile document =
            parse_tuning_file(fmt::format("version={}\n{}", version, *file), "the link");
        document.is_link = true;
        if (!opens_as_preview(document)) document.kind = FileKind::preview;
        return document;
    }
    if (text.find('#') == std::string_view::npos && !is_link(text))
        throw InputError("the text is not a Flingwalk link");
    throw InputError("the link is truncated or corrupt; copy the whole link again");
}

}  // namespace flingwalk
