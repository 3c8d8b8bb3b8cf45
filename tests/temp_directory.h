#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace flingwalk {

struct TempDirectory {
    TempDirectory() { std::filesystem::create_directories(path); }
    TempDirectory(const TempDirectory&) = delete;
    TempDirectory& operator=(const TempDirectory&) = delete;
    ~TempDirectory() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("flingwalk-test-" + std::to_string(std::random_device{}()));
};

}  // namespace flingwalk
