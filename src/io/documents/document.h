// Any file or link that the user can open, by what opening it does.
#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "io/format/link.h"
#include "io/tuning_patch.h"
#include "io/unity/feel_asset.h"
#include "io/unity/scene_importer.h"
#include "sim/map_image.h"

namespace flingwalk {

/// The fields of a start view that a file sets.
struct PartialView {
    Viewpoint view;
    std::set<std::string_view> omitted_keys;  ///< Such as "yaw".

    [[nodiscard]] Viewpoint apply_to(Viewpoint base_view) const;
};

/// Its values are applied to the user's project, and its view becomes the start view.
struct PresetDocument {
    TuningPatch patch;
    std::optional<PartialView> view;
};

/// Its values are applied, and its boxes and its start last until the program exits.
struct SceneDocument {
    TuningPatch patch;
    std::optional<std::vector<Box>> boxes;
    InitialState start;
    PartialView view;
};

/// A link, a recording or a test. It changes nothing until the user keeps its values.
struct PreviewDocument {
    LinkContent content;
    bool is_link = false;
};

struct ImageDocument {
    std::shared_ptr<const MapImage> image;
    std::shared_ptr<ImageTiles> tiles;  ///< Decoding it has proved that it is valid.
};

using Document =
    std::variant<PresetDocument, SceneDocument, PreviewDocument, UnityDocument, ImageDocument>;

[[nodiscard]] Document to_document(TuningFile file);
[[nodiscard]] TuningFile to_tuning_file(const FeelAsset& asset);

enum class FileType {
    tuning,  ///< A TOML file, a link, a Feel.asset, or none that Flingwalk opens.
    unity,   ///< A scene or a prefab.
    image,
};

/// By the extension of `path` or, for an image, by its first bytes.
[[nodiscard]] FileType detect_file_type(const std::filesystem::path& path);

// Each throws `InputError`.
[[nodiscard]] Document read_document(const std::filesystem::path& path,
                                     const ImportChoice& choice = {});
/// Reads a TOML file, a link or a Feel.asset.
[[nodiscard]] TuningFile read_tuning_file(const std::filesystem::path& path);
[[nodiscard]] UnityDocument read_unity_file(const std::filesystem::path& path,
                                            const ImportChoice& choice = {});
[[nodiscard]] ImageDocument read_image_file(const std::filesystem::path& path);

}  // namespace flingwalk
