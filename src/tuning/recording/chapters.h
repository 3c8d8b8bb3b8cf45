#pragma once

#include <string>
#include <vector>

#include "io/recording.h"

namespace flingwalk {

struct Chapter {
    std::string title;
    Micros start;
    Micros last_time;  ///< Its last microsecond.
};

/// A multi-line caption starts a chapter, and its first line is the title. Returns at most 30.
[[nodiscard]] std::vector<Chapter> list_chapters(const Recording& recording);

}  // namespace flingwalk
