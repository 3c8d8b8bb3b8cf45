// Decodes a map image on another thread, and uploads it over several frames, so that the window
// keeps drawing. A browser has no threads, so there the decoding blocks one frame.
#pragma once

#include <functional>
#include <future>
#include <optional>

#include "io/documents/image_loader.h"
#include "render/map_texture.h"
#include "tuning/import_batch.h"

namespace flingwalk {

class BackgroundLoader {
public:
    using Decoder = std::function<ImageTiles(const MapImage&)>;

    explicit BackgroundLoader(Decoder decode = decode_image) : decode_(std::move(decode)) {}

    /// Starts `read_files`. The previous batch must have been polled.
    void start_reading(const std::vector<std::filesystem::path>& files, const ImportChoice& choice);
    /// Returns that batch once it is read.
    [[nodiscard]] std::optional<ImportBatch> poll_batch(bool should_wait);

    /// Keeps the tiles of the image in `batch`, so that showing it needs no second decoding.
    void keep_tiles(const ImportBatch& batch);

    /// Call in each frame with the displayed `image`, which may be null. The last one stays in
    /// `texture`. Throws `InputError`, once, if it cannot be decoded.
    void update_texture(MapTexture& texture, const std::shared_ptr<const MapImage>& image,
                        bool should_wait);

    [[nodiscard]] bool is_busy() const {
        return reading_.valid() || decoding_.valid() || !tiles_.empty();
    }

private:
    template <class Result>
    [[nodiscard]] bool is_due(const std::future<Result>& task) const;
    void start_texture(MapTexture& texture, const std::shared_ptr<const MapImage>& image);

    Decoder decode_;
    std::future<ImportBatch> reading_;
    ImageDocument opened_;  ///< Until it is displayed.
    std::shared_ptr<const MapImage> texture_image_;
    std::future<ImageTiles> decoding_;
    ImageTiles tiles_;  ///< Of `texture_image_`, and not uploaded yet.
    int busy_frame_count_ = 0;
};

}  // namespace flingwalk
