#include "tuning/patches/change_summary.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "io/param_text.h"
#include "io/text.h"
#include "io/unity_fields.h"

namespace flingwalk {
namespace {

bool is_tuned(const ParamInfo& info, const Params& params) {
    return info.get(params) != info.get_default();
}

/// Sorted by: tuned in `user_params`, then the two main parameters, then those with a Unity field.
std::vector<Assignment> get_sorted_changes(const Params& before, const Params& after,
                                           const Params& user_params) {
    std::vector<Assignment> changes = diff_params(before, after);
    std::ranges::stable_sort(changes, {}, [&](Assignment change) {
        return std::tuple(!is_tuned(*change.param, user_params), !change.param->is_main,
                          find_unity_field(*change.param) == nullptr);
    });
    return changes;
}

void add_lines(std::vector<std::string>& lines, std::string_view prefix, const Params& before,
               const Params& after, const Params& user_params) {
    for (const auto& [info, value] : get_sorted_changes(before, after, user_params))
        lines.push_back(fmt::format("{}{} {} to {}", prefix, info->get_title(),
                                    format_display_value(*info, info->get(before)),
                                    format_display_value(*info, value)));
}

}  // namespace

std::vector<std::string> list_changes(const Project& before, const Project& after,
                                      const Project& user_project) {
    std::vector<std::string> lines;
    add_lines(lines, "", before.params, after.params, user_project.params);
    if (before.baseline && after.baseline) {
        // What it shares with the live values is already listed.
        Params previous = copy_shared_params(*before.baseline, after.params);
        if (before.map || after.map)
            previous = apply_assignments(previous, get_assignments(get_map_params(), after.params));
        add_lines(lines, "the baseline's ", previous, *after.baseline,
                  user_project.baseline.value_or(user_project.params));
    } else if (before.baseline != after.baseline) {
        lines.emplace_back(after.baseline ? "Compare off to on" : "Compare on to off");
    }
    if (before.start_view != after.start_view) lines.emplace_back("the start view");
    if (before.unity_import != after.unity_import)
        lines.push_back("your game to " +
                        (after.unity_import.is_empty() ? "none" : after.unity_import.get_name()));
    if (before.map != after.map)
        lines.push_back("the map to " + (after.map ? after.map->name : "the town"));
    return lines;
}

std::string describe_overwritten_values(const Project& user_project, const TuningPatch& patch,
                                        std::string_view button_label) {
    const Project after = apply_patch(user_project, patch);
    std::vector<std::string> overwritten;
    for (const ParamInfo* info : list_assigned_params(
             get_sorted_changes(user_project.params, after.params, user_project.params))) {
        if (is_tuned(*info, user_project.params))
            overwritten.push_back(
                fmt::format("{} {}", info->get_title(),
                            format_display_value(*info, info->get(user_project.params))));
    }
    if (user_project.baseline && diff_projects(user_project, after).sets_baseline())
        overwritten.emplace_back("baseline");
    return overwritten.size() < 2 ? ""
                                  : fmt::format("{} replaces your {}.", button_label,
                                                format_list(overwritten, max_listed_changes));
}

}  // namespace flingwalk
