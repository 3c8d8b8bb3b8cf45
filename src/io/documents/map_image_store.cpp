#include "io/documents/map_image_store.h"

#include "io/documents/image_loader.h"
#include "io/paths.h"
#include "io/storage/output_file.h"
#include "io/text.h"

namespace flingwalk {

std::string MapImageStore::add(const std::shared_ptr<const MapImage>& image) {
    std::string file = format_hash(image->bytes) + ".img";
    images_[file] = image;
    return file;
}

std::shared_ptr<const MapImage> MapImageStore::load(const std::string& file) {
    if (!images_.contains(file))
        images_.emplace(file, read_map_image(directory_.value_or("") / to_path(file)));
    return images_.at(file);
}

void MapImageStore::save(const std::string& file) const {
    const auto cached = images_.find(file);
    if (!directory_ || cached == images_.end()) return;
    const std::filesystem::path path = *directory_ / to_path(file);
    std::error_code ignored_error;
    if (std::filesystem::file_size(path, ignored_error) != cached->second->bytes.size())
        write_file(path, cached->second->bytes);
}

void MapImageStore::remove_all_except(const std::string& file) const {
    if (!directory_) return;
    std::error_code ignored_error;
    for (const auto& entry : std::filesystem::directory_iterator(*directory_, ignored_error)) {
        const std::string name = to_utf8(entry.path().filename());
        // Only the names that `add` gives, since the user may have put other files here.
        const bool is_copy = name.size() == 20 && name.find_first_not_of("0123456789abcdef") == 16;
        if (is_copy && name != file) std::filesystem::remove(entry, ignored_error);
    }
}

}  // namespace flingwalk
