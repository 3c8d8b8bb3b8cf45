#include "tuning/recording/chapters.h"

#include <cstddef>
#include <variant>

namespace flingwalk {

std::vector<Chapter> list_chapters(const Recording& recording) {
    constexpr std::size_t max_chapters = 30;
    std::vector<Chapter> chapters;
    for (const PresentationEvent& presentation_event : recording.presentation_events) {
        const auto* caption = std::get_if<Caption>(&presentation_event.action);
        if (caption == nullptr || chapters.size() == max_chapters) continue;
        const std::size_t line_end = caption->text->body.find('\n');
        if (line_end == std::string::npos) continue;
        if (!chapters.empty()) chapters.back().last_time = presentation_event.time - 1;
        chapters.push_back({caption->text->body.substr(0, line_end), presentation_event.time,
                            recording.duration - 1});
    }
    return chapters;
}

}  // namespace flingwalk
