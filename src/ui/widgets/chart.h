// A line chart with axes and a readout under the pointer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/widgets/widgets.h"

namespace flingwalk {

struct Series {
    std::string_view name;
    glm::vec4 color;
    std::vector<Vec2> points;  ///< (seconds, value), in order of time.
};

struct Chart {
    std::string title;
    std::string annotation;  ///< In the top right corner.
    std::string_view unit;
    double duration_s = 1;
    double min_value_span = 1;  ///< So that noise is not magnified.
    std::vector<Series> series;
};

void draw_chart(const Chart& chart, ImVec2 size);

}  // namespace flingwalk
