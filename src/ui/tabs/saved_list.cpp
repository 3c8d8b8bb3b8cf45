#include "ui/tabs/saved_list.h"

#include <vector>

#include <fmt/format.h>

#include "io/documents/document.h"
#include "io/errors.h"
#include "io/paths.h"
#include "ui/share_dialog.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

namespace {

void delete_file(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error)
        throw SystemError(
            fmt::format("Cannot delete {}: {}", to_utf8(file.stem()), error.message()));
}

void draw_file_menu(const PanelContext& context, const NamedFileStore& store,
                    const std::string& name) {
    std::vector<std::string> choices{"Share it", "Delete"};
    if (context.host.download) choices.insert(choices.begin(), "Download");
    ImGui::SetNextItemWidth(-1);
    const auto picked = draw_dropdown("Menu of " + name, "File", choices);
    if (!picked) return;

    const std::filesystem::path file = store.get_path(name);
    if (choices[*picked] == "Download") context.host.download(file);
    if (choices[*picked] == "Share it") {
        TuningFile document = read_tuning_file(file);
        if (document.kind != FileKind::recording)
            document.start = document.start.value_or(default_window_start);
        context.share_dialog.open_single(context, to_link_content(document));
    }
    if (choices[*picked] == "Delete")
        context.confirm_dialog.open("Delete a file",
                                    fmt::format("Delete \"{}\"? This cannot be undone.", name),
                                    "Yes, delete", [file] { delete_file(file); });
}

}  // namespace

void SavedList::draw_list(const PanelContext& context, const NamedFileStore& store,
                          std::string_view selected, const NameCallback& open,
                          const std::function<std::string(const std::string&)>& get_help) {
    // Read in each frame, since a recording, another window or another tab may have saved one.
    const std::vector<std::string> names = store.list_names();
    const std::string* clicked = nullptr;
    for (const std::string& name : names) {
        context.theme.require_glyphs(name);
        // The name is drawn separately from its button, since a label would end at "##".
        const IdScope id(name);
        if (draw_sized_button("##open", -em(4.4), "", select_if(name == selected))) clicked = &name;
        if (ImGui::IsItemHovered()) draw_tooltip(name + (get_help ? get_help(name) : ""));
        register_item(name);
        draw_item_label(name);
        ImGui::SameLine();
        draw_file_menu(context, store, name);
    }
    if (context.host.pick_file &&
        draw_button("Open a file", 1,
                    "A preset or a recording, or a Unity scene, prefab or Feel.asset."))
        context.host.pick_file();
    if (context.host.open_directory && !names.empty() &&
        draw_button("Open the folder", 1, "To share these files, or to edit them."))
        context.host.open_directory(store.get_directory());
    if (clicked != nullptr) open(*clicked);
}

void SavedList::draw_save_field(const PanelContext& context, const char* hint,
                                const NamedFileStore& store, const NameCallback& save) {
    ImGui::SetNextItemWidth(-em(4.4));
    const bool entered = draw_text_field(hint, typed_name_, 120);
    context.theme.require_glyphs(typed_name_);
    ImGui::SameLine();
    if (!draw_button("Save", 1) && !entered) return;

    const std::string name = to_utf8(store.get_path(typed_name_).stem());
    const auto write = [this, save, name, &app_state = context.app_state] {
        save(name);
        typed_name_.clear();
        app_state.messages.confirm(fmt::format("Saved \"{}\".", name));
    };
    if (!store.contains(name)) return write();
    context.confirm_dialog.open("Overwrite a file", fmt::format("\"{}\" is saved already.", name),
                                "Overwrite", write);
}

}  // namespace flingwalk
