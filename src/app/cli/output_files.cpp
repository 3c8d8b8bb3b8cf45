#include "app/cli/output_files.h"

#include <stb_image_write.h>

#include "io/errors.h"
#include "tuning/simulation/trace.h"

namespace flingwalk {

OutputFiles::OutputFiles(const Options& options, bool has_baseline)
    : has_baseline_columns(has_baseline) {
    if (!options.trace.empty())
        trace.emplace(options.trace).write(format_trace_header(has_baseline));
    if (!options.screenshot.empty()) screenshot.emplace(options.screenshot);
    if (!options.record.empty()) record.emplace(options.record);
}

void OutputFiles::write_screenshot(const Image& image) {
    if (!screenshot) return;
    const auto append = [](void* text, void* bytes, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    };
    std::string png;
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png_to_func(append, &png, image.pixel_size.x, image.pixel_size.y, 3,
                               image.rgb.data(), 0) == 0)
        throw SystemError("cannot encode the screenshot: out of memory");
    screenshot->write(png);
}

void OutputFiles::commit() {
    const auto files = {&record, &trace, &screenshot};
    for (std::optional<OutputFile>* file : files) {
        if (*file) (*file)->flush();
    }
    for (std::optional<OutputFile>* file : files) {
        if (*file) (*file)->commit();
    }
}

}  // namespace flingwalk
