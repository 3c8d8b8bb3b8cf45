#include "tuning/export/unity_package.h"

#include <cstddef>
#include <vector>

#include <fmt/format.h>

#include "embedded/embedded.h"
#include "io/format/file_writer.h"
#include "io/name_matching.h"
#include "io/paths.h"
#include "io/storage/path_lock.h"
#include "io/storage/read_file.h"
#include "io/unity/feel_asset.h"
#include "motion/turn.h"
#include "sim/camera/map_camera.h"
#include "tuning/export/manifest.h"
#include "tuning/export/script_export.h"

namespace flingwalk {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view package_prefix = "assets/unity/";

std::string_view get_meta(const std::string& name) {
    return get_embedded_file(fmt::format("{}{}.meta", package_prefix, name));
}

/// The package's files and directories. Each has a .meta.
std::vector<std::string> list_package_entries() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : get_embedded_files()) {
        if (file.path.starts_with(package_prefix) && file.path.ends_with(".meta"))
            names.emplace_back(
                file.path.substr(0, file.path.rfind('.')).substr(package_prefix.size()));
    }
    return names;
}

fs::path append_suffix(fs::path path, std::string_view suffix) {
    return path += suffix;
}

/// A start view from another map keeps its angles, but not its focus.
Viewpoint move_view_into_bounds(Viewpoint view, const PanParams& pan) {
    if (!get_map_rect(pan).contains(view.focus))
        view.focus = {pan.bounds_center_x, pan.bounds_center_z};
    return view;
}

}  // namespace

std::string describe_start_view(const Viewpoint& view, const PanParams& pan) {
    const glm::ivec2 focus = glm::round(move_view_into_bounds(view, pan).focus);
    return fmt::format(
        "The start view is over ({}, {}), with a pitch of {:.4g}°, a yaw of {:.4g}° and a "
        "distance of {:.4g} m.\n",
        focus.x, focus.y, view.pitch_deg, wrap_degrees(view.yaw_deg), view.distance);
}

std::string get_package_warnings(const Params& params) {
    const bool has_classic_model =
        params.pan.model == PanModel::classic || params.move.model == MoveModel::classic;
    return has_classic_model
               ? "The package has no classic models, so it does not reproduce their bugs.\n"
               : "";
}

UnityExport::UnityExport(const fs::path& directory)
    : directory_(directory),
      project_(directory),
      previous_manifest_(
          read_file_if_exists(project_.get_package_directory() / export_manifest_name)),
      asset_path_(resolve_asset_path()) {
    const std::string text = read_file_if_exists(asset_path_);
    if (text.empty()) return;
    asset_ = parse_feel_asset(text, to_utf8(asset_path_));
    previous_manifest_ = migrate_manifest(previous_manifest_, *asset_);
}

/// The path of the entry `name`, wherever the user has moved it. A new entry goes into the current
/// path of its parent directory.
// NOLINTNEXTLINE(misc-no-recursion): bounded by the depth of the package's directories.
fs::path UnityExport::resolve_path(const std::string& name) const {
    // The scripts compile together only in the directory of their assembly definition.
    const auto assembly = name == "Runtime"
                              ? project_.find(extract_guid(get_meta("Runtime/Flingwalk.asmdef")))
                              : std::nullopt;
    if (assembly) return assembly->parent_path();
    if (const auto found = project_.find(extract_guid(get_meta(name)))) return *found;
    const std::size_t slash = name.rfind('/');
    return (slash == std::string::npos ? project_.get_package_directory()
                                       : resolve_path(name.substr(0, slash))) /
           name.substr(slash + 1);
}

fs::path UnityExport::resolve_asset_path() const {
    if (const auto found = project_.find(get_feel_asset_guid())) return *found;
    for (int number = 0;; ++number) {
        fs::path path =
            project_.get_package_directory() /
            (number == 0 ? "Feel.asset" : fmt::format("Flingwalk Feel {}.asset", number));
        const std::string guid = extract_guid(read_file_if_exists(append_suffix(path, ".meta")));
        const bool is_free =
            guid.empty() &&
            (!is_existing_path(path) ||
             read_file_if_exists(path).find(get_feel_script_guid()) != std::string::npos);
        if (is_free || guid == get_feel_asset_guid()) return path;
    }
}

std::optional<FeelAsset> UnityExport::find_modified_asset(const Params& params) const {
    if (!asset_ || contains_line(previous_manifest_, make_fingerprint(*asset_)))
        return std::nullopt;
    // With no recorded fingerprint, it counts as modified if overwriting it would lose any value.
    const bool was_recorded = contains_line(previous_manifest_, "Feel.asset");
    const Params asset_params = apply_assignments(params, asset_->values);
    return was_recorded || format_feel_asset(asset_params, {}) != format_feel_asset(params, {})
               ? asset_
               : std::nullopt;
}

std::string UnityExport::add_file(FileBatch& batch, std::string& manifest, const std::string& name,
                                  std::string_view bytes) const {
    const fs::path path = resolve_path(name);
    const std::string new_fingerprint = make_fingerprint(name, bytes);
    const std::string existing_bytes = read_file_if_exists(path);
    manifest += new_fingerprint;

    // A script that this release has renamed is found by its GUID, under its old name.
    const std::string existing_name =
        name.substr(0, name.rfind('/') + 1) + to_utf8(path.filename());
    const fs::path renamed_path = path.parent_path() / to_path(name).filename();
    if (was_exported(previous_manifest_, make_fingerprint(existing_name, existing_bytes)) &&
        is_existing_path(path) && !is_existing_path(renamed_path)) {
        batch.add(renamed_path, bytes);
        batch.add(append_suffix(renamed_path, ".meta"), read_file(append_suffix(path, ".meta")));
        batch.remove(path);
        batch.remove(append_suffix(path, ".meta"));
        return {};
    }

    // An unchanged script is not touched, or Unity would compile at every export.
    if (make_fingerprint(name, existing_bytes) == new_fingerprint) return {};
    // The hash alone identifies an unedited file, under any name.
    if (!is_existing_path(path) ||
        was_exported(previous_manifest_, make_fingerprint("", existing_bytes))) {
        batch.add(path, bytes);
        return {};
    }

    // Unity ignores a name that ends in ~. Editors' backups end so too, and the user may have
    // merged edits into an earlier update, so none is ever overwritten.
    fs::path update_path = append_suffix(path, "~");
    for (int number = 2;
         is_existing_path(update_path) &&
         make_fingerprint(name, read_file_if_exists(update_path)) != new_fingerprint;
         ++number)
        update_path = append_suffix(path, fmt::format(".{}~", number));
    if (contains_line(previous_manifest_, new_fingerprint) && !is_existing_path(update_path))
        return fmt::format("Left as you edited it: {}. Delete it to restore the original.\n",
                           existing_name);

    if (!is_existing_path(update_path)) batch.add(update_path, bytes);
    if (!contains_line(previous_manifest_, name) && !project_.find(extract_guid(get_meta(name))))
        return fmt::format("Left your own {}. Flingwalk's is beside it, as {}.\n", name,
                           to_utf8(update_path.filename()));
    return fmt::format(
        "Your edited {} is of another version{}. Move your edits into {} beside it, and use that "
        "instead.\n",
        existing_name,
        name.ends_with(".cs") ? ", and may not compile or work with the new scripts" : "",
        to_utf8(update_path.filename()));
}

std::string UnityExport::add_package(FileBatch& batch, std::string& manifest) const {
    std::string report =
        fmt::format("Wrote the Unity package to {}\n", to_utf8(project_.get_package_directory()));
    const std::string scripts_directory =
        to_utf8((resolve_path("Runtime") / "").lexically_normal());
    for (const std::string& name : list_package_entries()) {
        const fs::path path = resolve_path(name);
        if (const std::string_view bytes = get_embedded_file(std::string(package_prefix) + name);
            !bytes.empty())
            report += add_file(batch, manifest, name, bytes);
        // Unity rewrites .meta files itself, so an existing one is kept.
        if (!project_.find(extract_guid(get_meta(name))) &&
            !is_existing_path(append_suffix(path, ".meta")))
            batch.add(append_suffix(path, ".meta"), get_meta(name));
        if (name.ends_with(".cs") &&
            !to_utf8(path.lexically_normal()).starts_with(scripts_directory))
            report +=
                fmt::format("{} compiles only beside the other scripts. Move it back into {}\n",
                            to_utf8(path), scripts_directory);
    }
    return report;
}

std::string UnityExport::write(const Params& params, const Viewpoint& view,
                               const NamedFileStore& presets) const {
    fs::path existing_directory = fs::absolute(project_.get_package_directory());
    while (!is_existing_path(existing_directory) && existing_directory.has_relative_path())
        existing_directory = existing_directory.parent_path();
    const PathLock lock(existing_directory, PathLock::Mode::wait);
    // Unity or another export may have changed the files since the constructor read them.
    return UnityExport(directory_).write_locked(params, view, presets);
}

std::string UnityExport::write_locked(const Params& params, const Viewpoint& view,
                                      const NamedFileStore& presets) const {
    remove_temporary_files(project_.get_package_directory());
    remove_temporary_files(asset_path_.parent_path());
    for (const std::string& name : list_package_entries())
        remove_temporary_files(resolve_path(name).parent_path());

    FileBatch batch;
    std::string manifest;
    std::string report = project_.has_installed_package() ? "" : add_package(batch, manifest);

    if (const auto changed = find_modified_asset(params)) {
        const std::string name = presets.find_unused_name("From Unity");
        batch.add(presets.get_path(name),
                  format_preset(apply_assignments({}, changed->values), changed->view));
        report += fmt::format("The values that were in {} are kept as the preset \"{}\".\n",
                              to_utf8(asset_path_.filename()), name);
    }
    const std::string asset =
        format_feel_asset(remove_classic_stop_speed(params),
                          move_view_into_bounds(view, params.pan), to_utf8(asset_path_.stem()));
    batch.add(asset_path_, merge_user_additions(asset, read_file_if_exists(asset_path_)));
    if (!is_existing_path(append_suffix(asset_path_, ".meta")))
        batch.add(append_suffix(asset_path_, ".meta"), format_feel_asset_meta());
    batch.add(project_.get_package_directory() / export_manifest_name,
              manifest + make_fingerprint(parse_feel_asset(asset, "")));
    batch.commit();

    if (project_.has_installed_package() ||
        asset_path_ != project_.get_package_directory() / "Feel.asset")
        report += fmt::format("Wrote {} to {}\n", to_utf8(asset_path_.filename()),
                              to_utf8(asset_path_.parent_path()));
    if (!is_into_project())
        report +=
            "That directory is not a Unity project. Copy it into a project's Assets, or export to "
            "the project instead.\n";
    return report + describe_start_view(view, params.pan) + get_package_warnings(params);
}

}  // namespace flingwalk
