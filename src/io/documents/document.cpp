#include "io/documents/document.h"

#include <utility>

#include "io/documents/image_loader.h"
#include "io/format/toml_values.h"
#include "io/name_matching.h"
#include "io/paths.h"
#include "io/storage/read_file.h"
#include "io/unity/yaml_file.h"
#include "io/view_fields.h"

namespace flingwalk {
namespace {

bool is_toml(std::string_view text) {
    try {
        return !parse_toml(text, "").empty();
    } catch (const InputError&) {
        return false;
    }
}

/// TOML would parse a link with no URL as a comment.
bool is_bare_link(std::string_view text) {
    const std::string_view token = trim(text);
    return token.find_first_of(" \n") == std::string_view::npos && is_link(token) && !is_toml(text);
}

}  // namespace

Viewpoint PartialView::apply_to(Viewpoint base_view) const {
    if (!omitted_keys.contains("focus")) base_view.focus = view.focus;
    for (const ViewField& field : view_fields) {
        if (!omitted_keys.contains(field.key)) base_view.*field.member = view.*field.member;
    }
    return base_view;
}

Document to_document(TuningFile file) {
    if (opens_as_preview(file)) {
        if (file.kind != FileKind::recording && !file.start) file.start = default_window_start;
        PreviewDocument preview{
            {.kind = file.kind, .search_param = file.search_param, .verdict = file.verdict},
            file.is_link};
        preview.content.recording = to_recording(std::move(file));
        return preview;
    }
    const TuningPatch patch{.values = file.values, .baseline_values = file.baseline};
    const InitialState start = file.start.value_or(InitialState{});
    const PartialView view{start.view, file.omitted_start_keys};
    if (file.kind == FileKind::scene)
        return SceneDocument{patch, std::move(file.boxes), start, view};
    return PresetDocument{patch, file.start ? std::optional(view) : std::nullopt};
}

TuningFile to_tuning_file(const FeelAsset& asset) {
    return {.values = asset.values, .start = InitialState{.view = asset.view}};
}

FileType detect_file_type(const std::filesystem::path& path) {
    if (is_link(to_utf8(path))) return FileType::tuning;
    const std::string extension = normalize_name(to_utf8(path.extension()));
    if (extension == ".unity" || extension == ".prefab") return FileType::unity;
    return is_image_file(path) ? FileType::image : FileType::tuning;
}

TuningFile read_tuning_file(const std::filesystem::path& path) {
    const std::string name = to_utf8(path);
    if (is_link(name)) return parse_link(name);
    const std::string extension = normalize_name(to_utf8(path.extension()));
    if (extension == ".asset") return to_tuning_file(parse_feel_asset(read_file(path), name));

    const bool should_be_toml = extension.empty() || extension == ".toml" || extension == ".txt";
    std::string text;
    try {
        text = read_file(path);
        if (is_unity_yaml(text)) return to_tuning_file(parse_feel_asset(text, name));
        return is_bare_link(text) ? parse_link(text) : parse_tuning_file(text, name);
    } catch (const InputError&) {
        if (should_be_toml || is_unity_yaml(text) || !is_existing_path(path) || is_toml(text))
            throw;
        throw InputError(name +
                         ": unsupported file type; expected a Flingwalk .toml file, a Feel.asset, "
                         "a Unity scene or prefab, or an image");
    }
}

UnityDocument read_unity_file(const std::filesystem::path& path, const ImportChoice& choice) {
    return import_unity_file(path, read_file(path, max_unity_file_bytes), choice);
}

ImageDocument read_image_file(const std::filesystem::path& path) {
    const auto image = read_map_image(path);
    return {image, std::make_shared<ImageTiles>(decode_image(*image))};
}

Document read_document(const std::filesystem::path& path, const ImportChoice& choice) {
    const FileType type = detect_file_type(path);
    if (type == FileType::unity) return read_unity_file(path, choice);
    if (type == FileType::image) return read_image_file(path);
    return to_document(read_tuning_file(path));
}

}  // namespace flingwalk
