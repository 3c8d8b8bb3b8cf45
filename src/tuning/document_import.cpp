#include "tuning/document_import.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/paths.h"
#include "tuning/map_start.h"
#include "tuning/patches/map_patch.h"
#include "tuning/patches/unity_merge.h"

namespace flingwalk {
namespace {

/// Combines the documents of one batch.
class BatchOpener {
public:
    explicit BatchOpener(AppState& app_state) : app_state_(app_state) {}

    void add(const ImportBatch::Item& item) {
        std::visit([&](const auto& document) { add(document, item.name); }, item.document);
    }

    /// Returns the errors.
    std::vector<std::string> open() {
        if (!applied_names_.empty()) apply_patch_and_scene();
        if (preview_ == nullptr) return errors_;
        const Messages import_messages = app_state_.messages;
        app_state_.begin_preview(preview_->content, preview_->is_link);
        if (!applied_names_.empty()) app_state_.messages = import_messages;
        app_state_.messages.shows_undo_button = false;  // Undo now applies to the preview.
        return errors_;
    }

private:
    [[nodiscard]] Project get_patched_project() const {
        return apply_patch(app_state_.get_user_project(), patch_);
    }

    void add_patch(const TuningPatch& patch, const std::string& name) {
        patch_.merge(patch);
        applied_names_.push_back(name);
    }

    void add(const PresetDocument& preset, const std::string& name) {
        const Project project = get_patched_project();
        const TuningPatch patch = make_preset_patch(preset, project);
        add_patch(is_full_preset(patch) ? preserve_map_view(patch, project) : patch, name);
    }

    void add(const SceneDocument& scene, const std::string& name) {
        add_patch(scene.patch, name);
        scene_ = &scene;
    }

    void add(const UnityDocument& unity, const std::string& name) {
        const TuningPatch patch = make_import_patch(get_patched_project(), unity.unity_import);
        is_new_import_ = is_new_import_ || assigns_param(patch.values, get_param("camera.mode"));
        add_patch(patch, name);
        unity_documents_.push_back(&unity);
    }

    void add(const ImageDocument& image, const std::string& name) {
        add_patch(
            make_map_patch(get_patched_project(), *image.image,
                           app_state_.map_images.add(image.image), app_state_.get_viewport_size()),
            name);
    }

    void add(const PreviewDocument& preview, const std::string& name) {
        if (preview_ != nullptr)
            errors_.push_back(
                preview_name_ +
                " was not opened, since only one recording or link can be previewed at a time.");
        preview_ = &preview;
        preview_name_ = name;
    }

    void apply_patch_and_scene() {
        if (scene_ != nullptr) {
            load_scene(*scene_);
        } else if (patch_.map) {
            app_state_.load_scene(patch_, make_default_recording(get_patched_project()).start,
                                  std::vector<Box>{});
        } else {
            app_state_.apply_to_user_project(patch_);
        }
        if (patch_.map) notes_ += "\nLinks and recordings do not carry the image.";
        if (is_new_import_ && app_state_.get_params().camera.mode == CameraMode::follow)
            move_camera_behind_character();

        if (unity_documents_.size() == applied_names_.size()) return report_import();
        std::string& confirmation = app_state_.messages.confirmation;
        const std::string names = fmt::format("{}", fmt::join(applied_names_, ", "));
        if (!unity_documents_.empty()) notes_ += "\nThe Project tab has the imported fields.";
        if (!names.empty()) confirmation = fmt::format("Opened {}. {}", names, confirmation);
        confirmation += notes_;
    }

    /// Reset view returns to such a view too, unless the user has chosen a start view.
    void move_camera_behind_character() {
        const Project& project = app_state_.get_user_project();
        const World& world = app_state_.get_simulation().get_world();
        Viewpoint view = fit_view_to_import(app_state_.get_viewpoint(), project);
        view.yaw_deg = world.mover.facing_deg;
        if (!project.start_view) {
            Viewpoint reset_view = fit_view_to_import(world.start.view, project);
            reset_view.yaw_deg = world.start.facing_deg;
            app_state_.send(SetView{reset_view});
            app_state_.send(SetResetView{reset_view.focus});
        }
        app_state_.send(SetView{view});
    }

    /// In two lines. The Project tab has the details, and Show all the changes.
    void report_import() {
        std::vector<std::string_view> parts;
        bool has_notes = false;
        for (const SlotInfo& info : slot_table) {
            const auto has_slot = [&](const UnityDocument* document) {
                return !(document->unity_import.*info.member).is_empty();
            };
            if (std::ranges::none_of(unity_documents_, has_slot)) continue;
            parts.push_back(info.title);
            has_notes = has_notes ||
                        !(app_state_.get_user_project().unity_import.*info.member).notes.empty();
        }
        Messages& messages = app_state_.messages;
        messages.has_unlisted_changes = !messages.changes.empty();
        messages.confirmation =
            fmt::format("Imported the {}.\nThe Project tab has the fields{}.",
                        fmt::join(parts, " and the "), has_notes ? ", and what was not read" : "");
    }

    void load_scene(const SceneDocument& scene) {
        const std::optional<Viewpoint> user_view = get_patched_project().start_view;
        InitialState start = scene.start;
        start.view = scene.view.apply_to(user_view.value_or(Viewpoint{}));
        app_state_.load_scene(patch_, start, scene.boxes);
        notes_ += user_view && user_view != start.view
                      ? "\nThe scene and its start view last until you quit."
                      : "\nThe scene lasts until you quit.";
    }

    AppState& app_state_;
    TuningPatch patch_;
    std::vector<std::string> applied_names_;
    std::string notes_;  ///< Further lines of the message.
    std::vector<const UnityDocument*> unity_documents_;
    bool is_new_import_ = false;
    const SceneDocument* scene_ = nullptr;
    const PreviewDocument* preview_ = nullptr;
    std::string preview_name_;
    std::vector<std::string> errors_;
};

}  // namespace

TuningPatch make_preset_patch(const PresetDocument& preset, const Project& project) {
    TuningPatch patch = preset.patch;
    if (preset.view)
        patch.start_view.emplace(
            preset.view->apply_to(project.start_view.value_or(default_window_start.view)));
    return patch;
}

void open_batch(AppState& app_state, const ImportBatch& batch) {
    BatchOpener opener(app_state);
    for (const ImportBatch::Item& item : batch.items) opener.add(item);
    std::vector<std::string> errors = opener.open();
    errors.insert(errors.begin(), batch.errors.begin(), batch.errors.end());
    if (batch.items.empty()) app_state.messages.clear_feedback();
    app_state.messages.error = fmt::format("{}", fmt::join(errors, "\n"));
}

bool replaces_unapplied_changes(const Project& project, const ImportBatch& batch) {
    return std::ranges::any_of(batch.items, [&](const ImportBatch::Item& item) {
        const auto* unity = std::get_if<UnityDocument>(&item.document);
        return unity != nullptr && replaces_unapplied_changes(project, unity->unity_import);
    });
}

ImportBatch read_imported_file(const std::string& file, const ImportChoice& choice) {
    return {{{to_utf8(to_path(file).filename()), read_unity_file(to_path(file), choice)}}};
}

ImportBatch read_imported_files(const UnityImport& unity_import) {
    ImportBatch batch;
    for (const std::string& file : unity_import.list_files())
        batch.items.push_back(read_imported_file(file, {unity_import}).items.front());
    return batch;
}

void restore_town(AppState& app_state) {
    const TuningPatch patch = make_map_removal_patch(app_state.get_user_project());
    const Recording town = make_default_recording(apply_patch(app_state.get_user_project(), patch));
    app_state.load_scene(patch, town.start, town.boxes);
}

}  // namespace flingwalk
