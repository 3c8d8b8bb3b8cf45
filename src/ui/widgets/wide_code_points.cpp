#include "ui/widgets/wide_code_points.h"

#include <imgui.h>

namespace flingwalk {
namespace {

// The four bytes F0+a, b, c, d of a wide code point become EE 80+a b and EE c d. Every code point
// whose first byte is EE is in the private use area.
constexpr char private_lead = '\xEE';

bool starts_with_wide_code_point(std::string_view utf8) {
    return utf8.size() >= 4 && static_cast<unsigned char>(utf8[0]) >= 0xF0;
}

bool starts_with_split_code_point(std::string_view utf8) {
    return utf8.size() >= 6 && utf8[0] == private_lead &&
           static_cast<unsigned char>(utf8[1]) <= 0x84 && utf8[3] == private_lead;
}

}  // namespace

std::string split_wide_code_points(std::string_view utf8) {
    if (sizeof(ImWchar) > 2) return std::string(utf8);
    std::string split;
    while (!utf8.empty()) {
        const bool is_wide = starts_with_wide_code_point(utf8);
        split += is_wide ? std::string{private_lead, static_cast<char>(utf8[0] - 0x70),
                                       utf8[1],      private_lead,
                                       utf8[2],      utf8[3]}
                         : std::string{utf8[0]};
        utf8.remove_prefix(is_wide ? 4 : 1);
    }
    return split;
}

std::string join_wide_code_points(std::string_view utf8) {
    std::string joined;
    while (!utf8.empty()) {
        const bool is_split = starts_with_split_code_point(utf8);
        joined += is_split
                      ? std::string{static_cast<char>(utf8[1] + 0x70), utf8[2], utf8[4], utf8[5]}
                      : std::string{utf8[0]};
        utf8.remove_prefix(is_split ? 6 : 1);
    }
    return joined;
}

}  // namespace flingwalk
