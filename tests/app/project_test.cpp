// Checks that the manual matches the code, and that the layers depend one way.
#include <fmt/format.h>

#include <map>
#include <set>
#include <sstream>

#include "app/input/bindings.h"
#include "io/format/event_text.h"
#include "io/param_text.h"
#include "program.h"
#include "tuning/simulation/trace.h"

namespace flingwalk {
namespace {

using Manual = ProgramTest;

void expect_page_contains(const std::string& page, const std::string& text) {
    EXPECT_NE(read_file(SOURCE_DIR "/" + page).find(text), std::string::npos) << page << " lacks:\n"
                                                                              << text;
}

TEST_F(Manual, ListsEveryParameter) {
    std::string rows = "|---|---|---|\n";
    for (const ParamInfo& info : get_param_table()) {
        rows += fmt::format("| `{}` | {} | {}{}{} |\n", info.key,
                            format_value(info, info.get_default()), format_range(info),
                            info.unit.empty() ? "" : " ", info.unit);
    }
    expect_page_contains("docs/reference.md", rows);
}

TEST_F(Manual, ListsEveryControl) {
    for (const Binding& binding : get_bindings())
        expect_page_contains("README.md",
                             fmt::format("| {} | {} | {} |", binding.keys, binding.description,
                                         binding.controller_input));
}

TEST_F(Manual, ListsEveryEvent) {
    for (const Names names : {get_event_names(), Names(enum_names<Action>)}) {
        for (const std::string_view name : names)
            expect_page_contains("docs/reference.md", fmt::format("`{}`", name));
    }
}

TEST_F(Manual, ListsEveryColumn) {
    std::istringstream columns(std::string(trim(format_trace_header(true))));
    for (std::string name; std::getline(columns, name, ',');)
        expect_page_contains("docs/reference.md", '`' + name + '`');
}

TEST_F(Manual, ListsEveryFlag) {
    ASSERT_EQ(
        run_shell(
            "for command in '' replay export apply link params; do flingwalk $command --help; "
            "done | grep -o -e '--[a-z-]*'"),
        0);
    EXPECT_THAT(out, testing::HasSubstr("--unity"));
    std::istringstream flags(out);
    for (std::string flag; flags >> flag;) expect_page_contains("docs/reference.md", flag);
}

TEST(Layers, IncludeOnlyLowerLayers) {
    const std::map<std::string, std::set<std::string>> allowed{
        {"motion", {"motion", "glm"}},
        {"sim", {"sim", "motion", "glm", "BulletCollision", "LinearMath"}},
        {"io",
         {"io", "sim", "motion", "embedded", "glm", "fmt", "toml++", "zlib.h", "yaml.h",
          "stb_image.h", "fcntl.h", "unistd.h", "sys", "io.h", "share.h"}},
        {"tuning", {"tuning", "io", "sim", "motion", "embedded", "glm", "fmt"}},
        {"render", {"render", "sim", "motion", "embedded", "glm", "glad"}},
        {"ui",
         {"ui", "tuning", "io", "sim", "motion", "embedded", "glm", "fmt", "imgui.h",
          "qrcodegen.hpp"}},
    };
    for (const auto& [layer, allowed_headers] : allowed) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(SOURCE_DIR "/src/" + layer)) {
            if (file.is_directory()) continue;
            std::istringstream lines(read_file(file.path()));
            for (std::string line; std::getline(lines, line);) {
                const bool is_standard = line.find_first_of("./") == std::string::npos;
                if (!line.starts_with("#include") || is_standard) continue;
                const std::string header = line.substr(sizeof "#include ");
                EXPECT_TRUE(
                    allowed_headers.contains(header.substr(0, header.find_first_of("/>\""))))
                    << file.path() << ": " << line;
            }
        }
    }
}

TEST(Layers, OnlyActivityViewsQueriesActivityType) {
    for (const char* layer : {SOURCE_DIR "/src/ui", SOURCE_DIR "/src/app"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(layer)) {
            if (file.is_directory() || file.path().filename() == "activity_views.cpp") continue;
            EXPECT_THAT(read_file(file.path()), testing::Not(testing::HasSubstr("get_activity()")))
                << file.path();
        }
    }
}

TEST(Layers, CameraIncludesAreAcyclic) {
    // A file may include only files of an earlier row.
    const std::vector<std::set<std::string>> rows{{"gesture", "glide_curve"},
                                                  {"bounds", "pointer"},
                                                  {"touch_input", "pan", "orbit", "map_camera"},
                                                  {"camera_rig"},
                                                  {"target_framing"},
                                                  {"camera_controller", "follow_camera"}};
    const auto find_row = [&](const std::string& name) {
        return std::ranges::find_if(rows, [&](const auto& row) { return row.contains(name); });
    };
    for (const auto& file : std::filesystem::directory_iterator(SOURCE_DIR "/src/sim/camera")) {
        const std::string name = file.path().stem().string();
        ASSERT_NE(find_row(name), rows.end()) << name;
        std::istringstream lines(read_file(file.path()));
        for (std::string line; std::getline(lines, line);) {
            const std::string included = std::filesystem::path(line).stem().string();
            if (!line.starts_with("#include \"sim/camera/") || included == name) continue;
            EXPECT_LT(find_row(included), find_row(name)) << file.path() << ": " << line;
        }
    }
}

TEST(Layers, SubdirectoriesIncludeOneWay) {
    // The other directories of its own layer that each may include.
    const std::map<std::string, std::set<std::string>> allowed{
        {"sim/collision", {}},
        {"sim/character", {"sim", "sim/collision"}},
        {"sim/camera", {"sim", "sim/collision", "sim/character"}},
        {"io", {}},
        {"io/storage", {"io"}},
        {"io/format", {"io"}},
        {"io/unity", {"io", "io/storage"}},
        {"io/documents", {"io", "io/storage", "io/format", "io/unity"}},
        {"tuning/simulation", {}},
        {"tuning/metrics", {}},
        {"tuning/patches", {}},
        {"tuning/recording", {"tuning/simulation"}},
        {"tuning/export", {"tuning/metrics", "tuning/patches"}},
        {"tuning/ab_test", {"tuning/simulation", "tuning/metrics", "tuning/patches"}},
        {"ui/widgets", {}},
        {"ui", {"ui/widgets"}},
        {"ui/tabs", {"ui", "ui/widgets"}},
        {"ui/main_window", {"ui", "ui/widgets", "ui/tabs"}},
        {"app/input", {}},
        {"app/platform", {"app/input"}},
        {"app/window", {"app/input", "app/platform"}},
        {"app/cli", {"app/input", "app/platform", "app/window"}},
        {"app/web", {"app/input", "app/platform", "app/window"}},
    };
    for (const auto& [directory, dependencies] : allowed) {
        const std::string prefix = "#include \"" + directory.substr(0, directory.find('/')) + '/';
        for (const auto& file :
             std::filesystem::directory_iterator(SOURCE_DIR "/src/" + directory)) {
            if (file.is_directory()) continue;
            std::istringstream lines(read_file(file.path()));
            for (std::string line; std::getline(lines, line);) {
                if (!line.starts_with(prefix)) continue;
                const std::string included =
                    line.substr(0, line.rfind('/')).substr(sizeof "#include ");
                EXPECT_TRUE(included == directory || dependencies.contains(included))
                    << file.path() << ": " << line;
            }
        }
    }
}

TEST(Layers, CharacterAndCameraUseNoWorldOrBullet) {
    const std::map<std::string, std::vector<std::string>> forbidden{
        {"character", {"sim/world.h", "Bullet"}},
        {"camera", {"sim/world.h", "Bullet"}},
    };
    for (const auto& [directory, headers] : forbidden) {
        for (const auto& file :
             std::filesystem::directory_iterator(SOURCE_DIR "/src/sim/" + directory)) {
            for (const std::string& header : headers)
                EXPECT_THAT(read_file(file.path()),
                            testing::Not(testing::ContainsRegex("#include ." + header)))
                    << file.path();
        }
    }
}

}  // namespace
}  // namespace flingwalk
