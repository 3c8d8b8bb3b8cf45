#include "ui/confirmations.h"

#include <fmt/format.h>

#include "io/text.h"

namespace flingwalk {

void confirm_losing_picks(const AppState& app_state, ConfirmDialog& confirm_dialog,
                          std::string_view verb, const std::function<void()>& on_confirm) {
    if (!app_state.has_picks_to_lose()) return on_confirm();
    confirm_dialog.open("Unfinished test", fmt::format("{}, and lose the picks so far?", verb),
                        "Yes, " + to_lower(verb), on_confirm);
}

void confirm_closing_preview(const AppState& app_state, ConfirmDialog& confirm_dialog,
                             std::string_view verb, const std::function<void()>& on_confirm) {
    if (!app_state.has_edits_to_lose())
        return confirm_losing_picks(app_state, confirm_dialog, verb, on_confirm);
    confirm_dialog.open(
        "Edits that are not kept",
        fmt::format(
            "{}, and lose your edits to the {}? To save them, cancel and press Keep values.", verb,
            app_state.is_showing_link() ? "link" : "recording"),
        "Yes, " + to_lower(verb), on_confirm);
}

void confirm_and_open(AppState& app_state, ConfirmDialog& confirm_dialog,
                      const ImportBatch& batch) {
    if (batch.items.empty()) return open_batch(app_state, batch);
    const auto open = [&app_state, batch] { open_batch(app_state, batch); };
    confirm_closing_preview(
        app_state, confirm_dialog, "Open it", [&app_state, &confirm_dialog, batch, open] {
            const Project& project = app_state.get_user_project();
            if (!replaces_unapplied_changes(project, batch)) return open();
            confirm_dialog.open("Changes that are not applied",
                                fmt::format("You have changes that are not in {} yet. Replace them "
                                            "with this player's values?",
                                            project.unity_import.get_name()),
                                "Yes, replace them", open);
        });
}

}  // namespace flingwalk
