// A link stores a file in its URL fragment: the format version, a dot, and the compressed text in
// base64url. The text has only what differs from that version's defaults.
#pragma once

#include <string>
#include <string_view>

#include "io/format/tuning_file.h"

namespace flingwalk {

/// What a link opens.
struct LinkContent {
    Recording recording;
    FileKind kind = FileKind::preview;        ///< Or `blind_test` or `value_search`.
    const ParamInfo* search_param = nullptr;  ///< For `value_search`.
    std::string verdict;                      ///< Of a test result.
};

[[nodiscard]] LinkContent to_link_content(const TuningFile& document);

[[nodiscard]] std::string format_link(std::string_view base_url, const LinkContent& content);

/// False for the path of an existing file.
[[nodiscard]] bool is_link(std::string_view text);

/// Reads only the fragment, and never fetches the URL. Other text may surround the link. Throws
/// `InputError`.
[[nodiscard]] TuningFile parse_link(std::string_view text);

}  // namespace flingwalk
