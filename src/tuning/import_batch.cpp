#include "tuning/import_batch.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/paths.h"
#include "io/storage/read_file.h"
#include "io/unity/guid_index.h"

namespace flingwalk {
namespace {

void require_content(const Document& document, std::string_view name) {
    const auto* preset = std::get_if<PresetDocument>(&document);
    if (preset != nullptr && preset->patch.is_empty() && !preset->view)
        throw InputError(fmt::format("Nothing to open: {} has no values, scene or events.", name));
}

/// Whether `file` is a prefab or a .meta that a scene or a prefab variant among `files` needs.
bool is_dependency(const std::filesystem::path& file,
                   std::span<const std::filesystem::path> files) {
    if (file.extension() == ".meta") return files.size() > 1;
    if (file.extension() != ".prefab") return false;
    const std::string guid =
        extract_guid(read_file_if_exists(std::filesystem::path(file) += ".meta"));
    return std::ranges::any_of(files, [&](const std::filesystem::path& other) {
        if (other.extension() == ".unity") return true;
        return other != file && other.extension() == ".prefab" && !guid.empty() &&
               read_file(other, max_unity_file_bytes)
                       .find("m_SourcePrefab: {fileID: 100100000, guid: " + guid) !=
                   std::string::npos;
    });
}

/// A camera prefab wins over the camera in the player's scene, a preset wins over both, and an
/// image fills the bounds that the others set.
int get_apply_order(const ImportBatch::Item& item) {
    if (const auto* unity = std::get_if<UnityDocument>(&item.document))
        return unity->unity_import.player.is_empty() ? 1 : 0;
    return std::holds_alternative<ImageDocument>(item.document) ? 3 : 2;
}

}  // namespace

ImportBatch read_files(std::span<const std::filesystem::path> files, const ImportChoice& choice) {
    ImportBatch batch;
    for (const std::filesystem::path& file : files) {
        try {
            if (is_dependency(file, files)) continue;
            ImportBatch::Item item{to_utf8(file.filename()), read_document(file, choice)};
            require_content(item.document, item.name);
            batch.items.push_back(std::move(item));
        } catch (const std::runtime_error& error) {
            batch.errors.emplace_back(error.what());
        }
    }
    std::ranges::stable_sort(batch.items, {}, get_apply_order);
    return batch;
}

ImportBatch make_batch(Document document) {
    require_content(document, "the file");
    return {{{"", std::move(document)}}};
}

}  // namespace flingwalk
