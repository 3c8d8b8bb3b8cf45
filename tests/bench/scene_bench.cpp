// What importing a Unity scene costs, at 5 MB and at ten times that, and what applying to it costs.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "io/documents/document.h"
#include "tuning/export/unity_apply.h"
#include "tuning/patches/unity_merge.h"
#include "unity_text.h"

namespace flingwalk {
namespace {

std::filesystem::path save_large_scene(TempUnityProject& unity_project, std::int64_t megabytes) {
    // As in a run of the program, all large blocks are fresh from the system, and not reused.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    std::string objects;
    for (int id = 100; std::ssize(objects) < megabytes * 1'000'000; id += 3)
        objects += fmt::format(
            "--- !u!1 &{0}\nGameObject:\n  m_Name: Rock\n--- !u!114 &{1}\nMonoBehaviour:\n"
            "  m_GameObject: {{fileID: {0}}}\n  m_Enabled: 1\n  hardness: 3\n",
            id, id + 1);
    return unity_project.save("Main.unity", objects + format_unity_character(10, "Hero"));
}

void import_scene(benchmark::State& state) {
    TempUnityProject unity_project;
    const std::filesystem::path scene = save_large_scene(unity_project, state.range());
    while (state.KeepRunning()) benchmark::DoNotOptimize(read_unity_file(scene));
}

/// Reads, edits, verifies, backs up and replaces the scene.
void apply_to_scene(benchmark::State& state) {
    TempUnityProject unity_project;
    const TempDirectory user_directory;
    const std::filesystem::path scene = save_large_scene(unity_project, state.range());
    Project project = apply_patch({}, make_import_patch({}, read_unity_file(scene).unity_import));
    while (state.KeepRunning()) {
        project.params.move.walk_speed += 0.1;
        project.params.controller.height += 0.01;
        const ApplyPlan plan = plan_apply(project, read_tuned_sources(project));
        benchmark::DoNotOptimize(write_applied_files(plan, user_directory.path));
        project.unity_import = plan.unity_import;
    }
}

BENCHMARK(import_scene)->Unit(benchmark::kMillisecond)->UseRealTime()->Arg(5)->Arg(50);
BENCHMARK(apply_to_scene)->Unit(benchmark::kMillisecond)->UseRealTime()->Arg(5)->Arg(50);

}  // namespace
}  // namespace flingwalk
