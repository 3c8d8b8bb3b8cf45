#include "tuning/patches/keep_patch.h"

namespace flingwalk {
namespace {

/// Adds each choice of `previewed` that activates one of `values` that is unused under
/// `user_params`.
void add_required_choices(std::vector<Assignment>& values, const Params& previewed,
                          const Params& user_params) {
    for (const ParamInfo* info : list_assigned_params(values)) {
        for (const ParamInfo& choice : get_param_table()) {
            if (choice.field.kind != ParamKind::choice || choice.is_shared_with_baseline) continue;
            const Assignment chosen{&choice, choice.get(previewed)};
            const Params applied = apply_assignments(user_params, values);
            if (!info->is_used(applied) && info->is_used(apply_assignments(applied, {&chosen, 1})))
                values.push_back(chosen);
        }
    }
}

}  // namespace

ParamList add_edited_params(ParamList params, const TuningPatch& edits) {
    for (const ParamInfo* info : list_assigned_params(edits.values)) {
        if (std::ranges::count(params, info) == 0) params.push_back(info);
    }
    return params;
}

TuningPatch make_keep_patch(const ParamList& params, const Params& displayed,
                            const Params& user_params) {
    TuningPatch patch{get_assignments(params, displayed)};
    add_required_choices(patch.values, displayed, user_params);
    return patch;
}

TuningPatch make_keep_patch(const Recording& source, const TuningPatch& edits,
                            const Project& displayed, const Params& user_params) {
    TuningPatch patch = make_keep_patch(add_edited_params(source.kept_params, edits),
                                        displayed.params, user_params);
    const bool names_baseline = !source.has_keep_list && source.has_baseline();
    if (displayed.baseline && (names_baseline || edits.sets_baseline()))
        patch.baseline_values = diff_params(displayed.params, *displayed.baseline);
    patch.start_view = edits.start_view;
    return patch;
}

}  // namespace flingwalk
