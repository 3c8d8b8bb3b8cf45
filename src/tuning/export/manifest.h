// An export's manifest has one fingerprint per file that it wrote. The next export uses them to
// tell the user's edits from an older release's files.
#pragma once

#include <string>
#include <string_view>

#include "io/unity/feel_asset.h"

namespace flingwalk {

/// A manifest line: the hash of `bytes`, and `name`. Carriage returns are skipped, since git adds
/// them on Windows.
[[nodiscard]] std::string make_fingerprint(std::string_view name, std::string_view bytes);

/// The hash covers only the values, since Unity saves the text in its own layout.
[[nodiscard]] std::string make_fingerprint(const FeelAsset& asset);

/// `text` is a fingerprint, or a part of one.
[[nodiscard]] bool contains_line(std::string_view manifest, std::string_view text);

/// True if `text` is in `previous_manifest`, or in that of any release.
[[nodiscard]] bool was_exported(std::string_view previous_manifest, std::string_view text);

/// If `manifest` has the fingerprint that versions 3 to 6 gave `asset`, adds the current one.
[[nodiscard]] std::string migrate_manifest(std::string manifest, const FeelAsset& asset);

}  // namespace flingwalk
