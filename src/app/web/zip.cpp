#include "app/web/zip.h"

#include <zip.h>

#include "io/errors.h"
#include "io/paths.h"
#include "io/storage/read_file.h"

namespace flingwalk {

std::filesystem::path compress_directory(const std::filesystem::path& directory) {
    std::filesystem::path target = directory;
    target += ".zip";
    zipFile zip = zipOpen(to_utf8(target).c_str(), APPEND_STATUS_CREATE);
    bool is_complete = zip != nullptr;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(directory)) {
        if (entry.is_directory() || !is_complete) continue;
        const std::string name =
            entry.path().lexically_relative(directory.parent_path()).generic_string();
        const std::string bytes = read_file(entry.path());
        const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
        is_complete =
            zipOpenNewFileInZip(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
            zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !is_complete) throw SystemError("cannot write the zip");
    return target;
}

}  // namespace flingwalk
