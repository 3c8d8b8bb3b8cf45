#include "tuning/export/manifest.h"

#include <fmt/format.h>

#include "embedded/embedded.h"
#include "io/param_table.h"
#include "io/text.h"

namespace flingwalk {
namespace {

std::string format_canonical_asset(const FeelAsset& asset) {
    return format_feel_asset(apply_assignments({}, asset.values), asset.view);
}

}  // namespace

std::string make_fingerprint(std::string_view name, std::string_view bytes) {
    std::string text(bytes);
    std::erase(text, '\r');
    return fmt::format("{} {}\n", format_hash(text), name);
}

std::string make_fingerprint(const FeelAsset& asset) {
    return make_fingerprint("Feel.asset", format_canonical_asset(asset));
}

bool contains_line(std::string_view manifest, std::string_view text) {
    return manifest.find(trim(text)) != std::string_view::npos;
}

bool was_exported(std::string_view previous_manifest, std::string_view text) {
    return contains_line(previous_manifest, text) ||
           contains_line(get_embedded_file("assets/released_unity_files.txt"), text);
}

std::string migrate_manifest(std::string manifest, const FeelAsset& asset) {
    // The lines that older versions did not have in the hash.
    std::vector<std::string> added_in_version_7;
    for (const ParamInfo& info : get_param_table()) {
        if (info.get_section() == "shoulder" || info.key == "follow.rig" ||
            info.key == "loop.tick_rate" || info.key == "move.speed_change_rate" ||
            info.key == "move.jump_timeout")
            added_in_version_7.push_back(fmt::format("  {}: {}\n", get_feel_field_name(info),
                                                     static_cast<float>(info.get_default())));
    }
    const std::vector<std::string> added_earlier{"  evenGlide: 1\n", "  cameraMode: 0\n",
                                                 "  focusX: 0\n", "  focusZ: 0\n"};

    std::string text = format_canonical_asset(asset);
    for (const std::vector<std::string>& lines : {added_in_version_7, added_earlier}) {
        for (const std::string& line : lines) {
            if (const std::size_t offset = text.find(line); offset != std::string::npos)
                text.erase(offset, line.size());
        }
        if (contains_line(manifest, make_fingerprint("Feel.asset", text)))
            manifest += make_fingerprint(asset);
    }
    return manifest;
}

}  // namespace flingwalk
