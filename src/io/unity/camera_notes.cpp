#include "io/unity/camera_notes.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace flingwalk {
namespace {

/// Whether `component` has one of `paths` with a value other than `neutral`.
bool has_other_value(const Component* component, std::initializer_list<const char*> paths,
                     double neutral) {
    return component != nullptr && std::ranges::any_of(paths, [&](const char* path) {
               return std::abs(component->values.get_number(path, neutral) - neutral) > 1e-4;
           });
}

bool is_off_center(const Component* composer) {
    return has_other_value(composer, {"m_ScreenX", "m_ScreenY"}, 0.5) ||
           has_other_value(composer,
                           {"Composition.ScreenPosition.x", "Composition.ScreenPosition.y"}, 0);
}

enum class LensMode { perspective, orthographic, physical };

/// A lens with no override has the mode of `main_camera`, which may be null.
LensMode get_lens_mode(const Component& lens, const Component* main_camera) {
    // Cinemachine's `LensSettings.OverrideModes`.
    const std::string_view mode = lens.values.get_text(
        lens.values.has("Lens.ModeOverride") ? "Lens.ModeOverride" : "m_Lens.ModeOverride");
    if (mode == "1") return LensMode::orthographic;
    if (mode == "3") return LensMode::physical;
    if (mode == "2" || main_camera == nullptr) return LensMode::perspective;
    if (main_camera->values.get_text("orthographic") == "1") return LensMode::orthographic;
    const bool is_physical = main_camera->values.get_text("m_projectionMatrixMode") == "2";
    return is_physical ? LensMode::physical : LensMode::perspective;
}

}  // namespace

std::vector<std::string> describe_unmodeled_settings(const CameraComponents& camera,
                                                     const Component* main_camera) {
    std::vector<std::string> notes;
    const auto add_note = [&](std::string_view setting) {
        notes.push_back(fmt::format(
            "The camera's {} is not modelled, so the view differs from the game's.", setting));
    };
    if (has_other_value(
            camera.offset,
            {"m_Offset.x", "m_Offset.y", "m_Offset.z", "Offset.x", "Offset.y", "Offset.z"}, 0))
        add_note("Camera Offset");
    if (is_off_center(camera.composer) ||
        std::ranges::any_of(camera.other_composers, is_off_center))
        add_note("Screen Position");
    const LensMode lens_mode = get_lens_mode(*camera.lens, main_camera);
    if (lens_mode == LensMode::orthographic) add_note("orthographic lens");
    if (lens_mode == LensMode::physical) add_note("physical lens");
    return notes;
}

}  // namespace flingwalk
