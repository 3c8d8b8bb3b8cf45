#include "app/window/background_loader.h"

#include <utility>

#include "app/platform/platform.h"

namespace flingwalk {
namespace {

std::launch get_launch_policy() {
    return platform::has_threads() ? std::launch::async : std::launch::deferred;
}

}  // namespace

/// A deferred task waits until the progress indicator has been drawn.
template <class Result>
bool BackgroundLoader::is_due(const std::future<Result>& task) const {
    const std::future_status status = task.wait_for(std::chrono::seconds(0));
    return status == std::future_status::ready ||
           (status == std::future_status::deferred && busy_frame_count_ > 1);
}

void BackgroundLoader::start_reading(const std::vector<std::filesystem::path>& files,
                                     const ImportChoice& choice) {
    reading_ =
        std::async(get_launch_policy(), [files, choice] { return read_files(files, choice); });
}

std::optional<ImportBatch> BackgroundLoader::poll_batch(bool should_wait) {
    if (reading_.valid() && (should_wait || is_due(reading_))) return reading_.get();
    return std::nullopt;
}

void BackgroundLoader::keep_tiles(const ImportBatch& batch) {
    for (const ImportBatch::Item& item : batch.items) {
        if (const auto* document = std::get_if<ImageDocument>(&item.document)) opened_ = *document;
    }
}

void BackgroundLoader::start_texture(MapTexture& texture,
                                     const std::shared_ptr<const MapImage>& image) {
    texture_image_ = image;
    texture.reset(image->size);
    const ImageDocument opened = std::exchange(opened_, {});
    const bool is_decoded = opened.image == image;
    tiles_ = is_decoded ? std::move(*opened.tiles) : ImageTiles{};
    decoding_ = is_decoded ? std::future<ImageTiles>{}
                           : std::async(get_launch_policy(),
                                        [decode = decode_, image] { return decode(*image); });
}

void BackgroundLoader::update_texture(MapTexture& texture,
                                      const std::shared_ptr<const MapImage>& image,
                                      bool should_wait) {
    // Replacing a running task would block until it ends.
    const bool is_decoding = decoding_.valid() && !should_wait && !is_due(decoding_);
    if (!is_decoding) {
        if (image && image != texture_image_) start_texture(texture, image);
        if (decoding_.valid() && (should_wait || is_due(decoding_))) tiles_ = decoding_.get();
    }
    while (!tiles_.empty()) {
        texture.upload(tiles_.back());
        tiles_.pop_back();
        if (!should_wait) break;
    }
    busy_frame_count_ = is_busy() ? busy_frame_count_ + 1 : 0;
}

}  // namespace flingwalk
