// Reads the files of one drop, paste or command line.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "io/documents/document.h"

namespace flingwalk {

struct ImportBatch {
    struct Item {
        std::string name;  ///< The file name. Empty for a link.
        Document document;
    };
    std::vector<Item> items;          ///< In the order in which they apply.
    std::vector<std::string> errors;  ///< Of the files that could not be read.
};

[[nodiscard]] ImportBatch read_files(std::span<const std::filesystem::path> files,
                                     const ImportChoice& choice = {});

/// Throws `InputError` if `document` is empty.
[[nodiscard]] ImportBatch make_batch(Document document);

}  // namespace flingwalk
