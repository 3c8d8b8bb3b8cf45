// The `apply` subcommand, and the list of changes that `export --only changes` shares with it.
#pragma once

#include <span>

#include "app/cli/options.h"
#include "tuning/export/inspector_changes.h"

namespace flingwalk {

/// Throws `InputError` if `unity_import` is empty. `command` names what needs one.
void require_unity_import(const UnityImport& unity_import, std::string_view command);

/// Prints `changes`, and on standard error the `tuned` values that cannot be applied.
void print_inspector_changes(std::span<const InspectorChange> changes,
                             const UnityImport& unity_import, const Params& tuned);

/// Throws `InputError` or `SystemError`.
void apply_values(const Options& options);

}  // namespace flingwalk
