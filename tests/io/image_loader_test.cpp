#include <gmock/gmock.h>

#include "io/documents/document.h"
#include "io/errors.h"
#include "io/storage/output_file.h"
#include "temp_directory.h"
#include "test_images.h"

namespace flingwalk {
namespace {

struct ImageLoader : testing::Test {
    [[nodiscard]] ImageTiles open_image(const std::string& bytes,
                                        const char* name = "map.png") const {
        write_file(directory.path / name, bytes);
        return *std::get<ImageDocument>(read_document(directory.path / name)).tiles;
    }

    static std::string make_exif_segment(int orientation) {
        std::string exif(
            "\xFF\xE1\0\x22"
            "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0",
            36);
        exif[exif.find('?')] = static_cast<char>(orientation);
        return exif;
    }

    TempDirectory directory;
    TestImage quadrants = make_quadrant_image({80, 32});
    std::string png = encode_image(quadrants);
    std::string jpeg = encode_image(quadrants, ImageFormat::jpeg);
};

TEST_F(ImageLoader, AppliesFirstExifOrientation) {
    // For each orientation, the file's quadrants that are displayed at the top left and the top
    // right.
    constexpr std::array<std::pair<int, int>, 8> top_quadrants{
        {{0, 1}, {1, 0}, {3, 2}, {2, 3}, {0, 2}, {2, 0}, {3, 1}, {1, 3}}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const ImageTile tile =
            open_image(
                std::string(jpeg).insert(2, make_exif_segment(orientation) + make_exif_segment(3)))
                .at(0);
        EXPECT_EQ(tile.size.x, orientation < 5 ? 80 : 32);
        const auto [left, right] = top_quadrants.at(orientation - 1);
        EXPECT_NEAR(tile.pixels[0].g, quadrant_colors.at(left).g, 8) << orientation;
        EXPECT_NEAR(tile.pixels[tile.size.x - 1].g, quadrant_colors.at(right).g, 8);
    }
}

TEST_F(ImageLoader, OpensOrdinaryVariants) {
    const std::size_t table = jpeg.find("\xFF\xDB");
    const std::string text_with_bad_checksum("\0\0\0\3tEXta\0b\0\0\0\0", 15);
    for (const auto& [name, bytes] : std::vector<std::pair<const char*, std::string>>{
             {"fill bytes.jpg", std::string(jpeg).insert(table, "\xFF\xFF\xFF")},
             {"padding.jpg", std::string(jpeg).insert(table, 3, '\0')},
             {"checksum.png", std::string(png).insert(33, text_with_bad_checksum)},
             {"no extension", png},
             {"map.bmp", encode_image(quadrants, ImageFormat::bmp)},
             {"map.tga", encode_image(quadrants, ImageFormat::tga)}}) {
        const ImageTile tile = open_image(bytes, name).at(0);
        EXPECT_EQ(tile.size, quadrants.size) << name;
        EXPECT_NEAR(tile.pixels.back().g, quadrant_colors.back().g, 8) << name;
    }
}

TEST_F(ImageLoader, WhiteAndBlackShowOnTransparency) {
    EXPECT_THAT(
        open_image(
            encode_image({{3, 1}, {{255, 255, 255, 255}, {255, 255, 255, 0}, {0, 0, 0, 255}}}))
            .at(0)
            .pixels,
        testing::ElementsAre(glm::u8vec3(255), glm::u8vec3(128), glm::u8vec3(0)));
}

TEST_F(ImageLoader, ErrorNamesCause) {
    const auto truncate_bytes = [](const std::string& bytes) {
        return bytes.substr(0, bytes.size() - 20);
    };
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {truncate_bytes(png), "is truncated"},
             {truncate_bytes(jpeg), "is truncated"},
             {jpeg.substr(0, 300), "is truncated"},
             {truncate_bytes(encode_image(quadrants, ImageFormat::bmp)), "is truncated"},
             {truncate_bytes(encode_image(quadrants, ImageFormat::tga)), "is truncated"},
             {std::string(png).replace(41, 2, "??"), "is corrupt"},
             {std::string(png).replace(60, 1, 1, static_cast<char>(~png[60])), "is corrupt"},
             {"RIFF....WEBP", "expected PNG, JPEG"},
             {encode_image(make_quadrant_image({8193, 1})), "8192"},
             {encode_image(make_quadrant_image({1, 8193}), ImageFormat::jpeg), "8192"}})
        EXPECT_THAT(([this, file_bytes = bytes] { (void)open_image(file_bytes); }),
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
}

TEST_F(ImageLoader, CorruptJpegNeverCrashes) {
    jpeg.insert(2, make_exif_segment(6));
    int error_count = 0;
    for (std::size_t index = 0; index < 236; ++index) {
        std::string bytes = jpeg;
        bytes[index] = static_cast<char>(~bytes[index]);
        try {
            EXPECT_FALSE(open_image(bytes).at(0).pixels.empty()) << index;
        } catch (const InputError&) {
            ++error_count;
        }
    }
    EXPECT_GT(error_count, 10);
}

}  // namespace
}  // namespace flingwalk
