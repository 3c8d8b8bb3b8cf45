// Runs the built program in a temporary directory, which also has its settings.
#pragma once

#include <cstdlib>
#include <string>

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "io/storage/output_file.h"
#include "io/storage/read_file.h"
#include "temp_directory.h"

namespace flingwalk {

struct ProgramTest : testing::Test, TempDirectory {
    /// `flingwalk` in `script` is the program. Returns the exit status.
    int run_shell(const std::string& script) {
        write_file(path / "script",
                   "cd '" + path.string() + "'; export XDG_DATA_HOME=$PWD PATH='" +
                       std::filesystem::path(FLINGWALK_PROGRAM).parent_path().string() +
                       "':$PATH\n{ " + script + "\n} >out 2>err");
        const int status = std::system(("bash '" + (path / "script").string() + "'").c_str());
        out = read_file(path / "out");
        err = read_file(path / "err");
        return WEXITSTATUS(status);
    }

    std::string out;
    std::string err;
};

}  // namespace flingwalk
