// Writes the Unity package of assets/unity/ into a user's project.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "io/recording.h"
#include "io/storage/file_batch.h"
#include "io/storage/named_file_store.h"
#include "io/unity/feel_asset.h"
#include "tuning/export/unity_project.h"

namespace flingwalk {

/// A line on the view that an export writes.
[[nodiscard]] std::string describe_start_view(const Viewpoint& view, const PanParams& pan);

/// A line for each value that the package does not support, or empty.
[[nodiscard]] std::string get_package_warnings(const Params& params);

class UnityExport {
public:
    /// Only reads `directory`. Nothing is modified until `write`.
    explicit UnityExport(const std::filesystem::path& directory);

    [[nodiscard]] bool is_into_project() const { return project_.is_project(); }

    /// The view in the project's existing Feel.asset.
    [[nodiscard]] std::optional<Viewpoint> get_asset_view() const {
        return asset_ ? std::optional(asset_->view) : std::nullopt;
    }

    /// The existing Feel.asset, if it was modified since the last export and differs from `params`.
    [[nodiscard]] std::optional<FeelAsset> find_modified_asset(const Params& params) const;

    /// Writes the package and Feel.asset, and returns a report. Files that the user edited are
    /// preserved, and modified asset values are saved in `presets`. Throws `SystemError` if a write
    /// fails, and then nothing has changed. It waits for any other export to the same package.
    std::string write(const Params& params, const Viewpoint& view,
                      const NamedFileStore& presets) const;

private:
    std::string write_locked(const Params& params, const Viewpoint& view,
                             const NamedFileStore& presets) const;
    [[nodiscard]] std::filesystem::path resolve_path(const std::string& name) const;
    [[nodiscard]] std::filesystem::path resolve_asset_path() const;

    /// Both return a message for the user, and append their lines to `manifest`.
    std::string add_package(FileBatch& batch, std::string& manifest) const;
    std::string add_file(FileBatch& batch, std::string& manifest, const std::string& name,
                         std::string_view bytes) const;

    std::filesystem::path directory_;
    UnityProject project_;
    std::string previous_manifest_;
    std::filesystem::path asset_path_;
    std::optional<FeelAsset> asset_;  ///< The existing one.
};

}  // namespace flingwalk
