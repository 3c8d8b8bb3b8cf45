#pragma once

#include <stdexcept>

namespace flingwalk {

/// An invalid argument or file. The program exits with 2.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// No display, no OpenGL, or a failed write. The program exits with 1.
struct SystemError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace flingwalk
