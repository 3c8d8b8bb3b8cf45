#pragma once

#include <optional>

#include "app/cli/options.h"
#include "io/storage/output_file.h"
#include "render/render_target.h"

namespace flingwalk {

/// The files that a run writes. All are opened first, so an invalid path fails before any work is
/// done, and none replaces an existing file until all are complete.
struct OutputFiles {
    OutputFiles(const Options& options, bool has_baseline);

    void write_screenshot(const Image& image);
    void commit();

    bool has_baseline_columns;
    std::optional<OutputFile> trace;
    std::optional<OutputFile> screenshot;
    std::optional<OutputFile> record;
};

}  // namespace flingwalk
