#include "ui/apply_dialog.h"

#include <fmt/format.h>

#include "io/errors.h"
#include "io/paths.h"
#include "io/storage/output_file.h"
#include "tuning/export/unity_apply.h"

namespace flingwalk {
namespace {

ApplyPlan read_and_plan(const Project& project, const Host& host) {
    for (const InspectorChange& change :
         list_inspector_changes(project.unity_import, project.params)) {
        const std::filesystem::path file = to_path(change.file);
        if (is_existing_path(file)) continue;
        throw InputError(fmt::format(
            fmt::runtime(host.is_browser
                             ? "The page keeps {1} only until a reload. Open it again, and then "
                               "apply. Your tuned values stay."
                             : "{0} no longer exists. Open it where it is now, and then apply. "
                               "Your tuned values stay."),
            change.file, to_utf8(file.filename())));
    }
    return plan_apply(project, read_tuned_sources(project));
}

std::string describe_plan(const ApplyPlan& plan, const Host& host) {
    std::string text =
        host.is_browser
            ? "Save in Unity first. If the file has changed since you opened it here, cancel and "
              "open it again.\n"
            : "Save in Unity first: it drops unsaved edits when it reloads the file.\n";
    for (const ApplyPlan::File& file : plan.files)
        text += fmt::format("\n{}\n{}", to_utf8(host.is_browser ? file.path.filename() : file.path),
                            format_inspector_changes(file.changes));
    text.pop_back();
    return text;
}

/// Returns the message.
std::string write_or_download(const ApplyPlan& plan, const AppState& app_state, const Host& host) {
    if (host.is_browser) {
        for (const ApplyPlan::File& file : plan.files) {
            write_file(file.path, file.new_text);  // The next apply starts from it.
            host.download(file.path);
        }
        return "Replace the file in your project with the download.";
    }
    std::string message = "Applied. Unity reloads the file when you switch to it.";
    for (const std::filesystem::path& backup : write_applied_files(plan, app_state.data_directory))
        message += "\nBackup: " + to_utf8(backup);
    return message;
}

/// `confirmed_text` is what the user has agreed to. They may have saved in Unity since, so the
/// files are read again, and any other result needs another confirmation.
// NOLINTNEXTLINE(misc-no-recursion): the dialog calls it again, in a later frame.
void apply_if_confirmed(AppState& app_state, ConfirmDialog& confirm_dialog, const Host& host,
                        const std::string& confirmed_text) {
    const ApplyPlan plan = read_and_plan(app_state.get_user_project(), host);
    if (plan.files.empty()) {
        app_state.messages.confirm("Your game has these values already.");
    } else if (const std::string text = describe_plan(plan, host); text == confirmed_text) {
        app_state.messages.confirm(write_or_download(plan, app_state, host));
    } else {
        return confirm_dialog.open("Apply to Unity", text, host.is_browser ? "Download" : "Apply",
                                   [&app_state, &confirm_dialog, &host, text] {
                                       apply_if_confirmed(app_state, confirm_dialog, host, text);
                                   });
    }
    app_state.refresh_unity_import(plan.unity_import);
}

}  // namespace

void confirm_and_apply(AppState& app_state, ConfirmDialog& confirm_dialog, const Host& host) {
    apply_if_confirmed(app_state, confirm_dialog, host, "");
}

}  // namespace flingwalk
