// Serializes the settings' `game` and `map` sections.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/format/migrations.h"
#include "io/format/toml_values.h"
#include "io/project.h"

namespace flingwalk {

[[nodiscard]] std::string format_unity_import(const UnityImport& unity_import);
[[nodiscard]] std::string format_user_map(const UserMap& map);

/// The keys of both sections.
[[nodiscard]] std::vector<std::string> list_project_keys();

/// `key` is one of `list_project_keys`. Those of version 6 go into `old_import`.
void read_project_key(Project& project, OldUnityImport& old_import, std::string_view key,
                      const toml::node& node);

}  // namespace flingwalk
