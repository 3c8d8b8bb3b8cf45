#include "io/name_matching.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/errors.h"
#include "io/unity_fields.h"

namespace flingwalk {
namespace {

/// Levenshtein distance.
std::size_t compute_edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char byte : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t substitution_cost = diagonal + (byte == to[i - 1] ? 0 : 1);
            diagonal =
                std::exchange(row[i], std::min({substitution_cost, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view get_last_segment(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

/// Only for a small edit distance, since a more distant suggestion would mislead.
std::optional<std::string_view> suggest_key(std::string_view name, Names keys) {
    const std::string typed = normalize_name(make_excerpt(name));
    const auto get_distances = [&](std::string_view key) {
        // The right name in the wrong section counts as a typo too.
        return std::pair(
            compute_edit_distance(get_last_segment(typed), normalize_name(get_last_segment(key))),
            compute_edit_distance(typed, normalize_name(key)));
    };
    const std::string_view nearest = std::ranges::min(keys, {}, get_distances);
    const std::size_t max_typos = get_last_segment(typed).size() < 8 ? 1 : 2;
    return get_distances(nearest).first <= max_typos ? std::optional(nearest) : std::nullopt;
}

}  // namespace

std::string normalize_name(std::string_view name) {
    std::string result = to_lower(trim(name));
    std::erase(result, '_');
    return result;
}

std::string normalize_field_name(std::string_view name) {
    name = trim(name);
    return normalize_name(name.substr(to_lower(name.substr(0, 2)) == "m_" ? 2 : 0));
}

std::optional<std::size_t> find_name(std::string_view name, Names names) {
    auto found = std::ranges::find(names, name);  // Fast path: the saved spelling.
    if (found == names.end())
        found = std::ranges::find(names, normalize_name(name), normalize_name);
    if (found == names.end()) return std::nullopt;
    return found - names.begin();
}

std::size_t parse_choice(std::string_view name, Names names) {
    if (const auto index = find_name(name, names)) return *index;
    throw InputError(
        fmt::format("must be one of {1}, got \"{0}\"", make_excerpt(name), fmt::join(names, ", ")));
}

const ParamInfo& find_param(std::string_view name, Names non_param_keys) {
    // Fast path: the spelling that Flingwalk writes.
    const auto exact = std::ranges::find(get_param_table(), name, &ParamInfo::key);
    if (exact != get_param_table().end()) return *exact;

    const std::string typed =
        normalize_field_name(name);  // Once, since it may be as long as the file.
    for (const UnityField& field : unity_fields) {
        const std::string_view section = field.key.substr(0, field.key.find('.') + 1);
        const bool is_in_section = normalize_name(name.substr(0, section.size())) == section;
        if (normalize_name(field.name) ==
            (is_in_section ? normalize_field_name(name.substr(section.size())) : typed))
            return get_param(field.key);
    }
    std::vector<std::string_view> keys;
    for (const ParamInfo& info : get_param_table()) {
        if (normalize_name(info.key) == typed) return info;
        keys.push_back(info.key);
    }
    // A name that only one section has needs no section.
    std::vector<std::string_view> matching_keys = keys;
    std::erase_if(matching_keys, [&](std::string_view key) {
        return normalize_name(get_last_segment(key)) != typed;
    });
    if (matching_keys.size() == 1) return get_param(matching_keys.front());
    if (!matching_keys.empty())
        throw InputError(fmt::format("\"{}\" is ambiguous; use {}", make_excerpt(name),
                                     fmt::join(matching_keys, " or ")));

    keys.insert(keys.end(), non_param_keys.begin(), non_param_keys.end());
    for (const UnityField& field : unity_fields) keys.push_back(field.name);
    const auto suggestion = suggest_key(name, keys);
    throw InputError(fmt::format("unknown key \"{}\"; {}", make_excerpt(name),
                                 suggestion ? fmt::format("did you mean {}?", *suggestion)
                                            : "\"flingwalk params\" lists the parameters"));
}

}  // namespace flingwalk
