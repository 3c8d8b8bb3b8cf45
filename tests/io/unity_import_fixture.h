// Imports scenes that are written in code.
#pragma once

#include <gmock/gmock.h>

#include "io/errors.h"
#include "io/unity/scene_importer.h"
#include "tuning/patches/unity_merge.h"
#include "unity_text.h"

namespace flingwalk {

inline std::vector<Assignment> get_imported_values(const UnityDocument& document) {
    return make_import_patch({}, document.unity_import).values;
}

struct UnityImportTest : testing::Test {
    void save_prefab(int guid, const std::string& objects) {
        project.save(fmt::format("Prefab{}.prefab", guid), objects, guid);
    }

    UnityDocument import_scene(const std::string& objects, const ImportChoice& choice = {}) {
        return import_unity_file(project.save("Main.unity", ""), unity_header + objects, choice);
    }
    Params import_params(const std::string& objects, const ImportChoice& choice = {}) {
        return apply_assignments({}, get_imported_values(import_scene(objects, choice)));
    }

    std::string get_import_error(const std::string& objects) {
        try {
            return "imported: " + import_scene(objects).diagnostics;
        } catch (const InputError& error) {
            return std::string("error: ") + error.what();
        }
    }
    static auto is_error_with(const std::string& cause) {
        return testing::AllOf(testing::StartsWith("error"), testing::HasSubstr(cause));
    }

    TempUnityProject project;
    std::string hero = format_unity_character(10, "Hero");
};

}  // namespace flingwalk
