#include "ui/file_dialog.h"

#include <algorithm>
#include <array>
#include <utility>

#include "io/documents/image_loader.h"
#include "io/paths.h"
#include "io/text.h"
#include "io/unity/guid_index.h"
#include "tuning/export/unity_project.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

void FileDialog::open(const std::filesystem::path& directory) {
    is_open_ = true;
    navigate_to(directory_.empty() ? directory : directory_);
}

void FileDialog::navigate_to(const std::filesystem::path& directory) {
    constexpr std::array<std::string_view, 4> extensions{".unity", ".prefab", ".asset", ".toml"};
    std::error_code ignored_error;
    directory_ =
        std::filesystem::weakly_canonical(directory.empty() ? "." : directory, ignored_error);
    typed_path_ = to_utf8(directory_);
    names_ = {};
    for (const auto& entry : std::filesystem::directory_iterator(directory_, ignored_error)) {
        const std::filesystem::path name = entry.path().filename();
        if (is_hidden(name)) continue;
        if (entry.is_directory(ignored_error)) {
            names_.push_back(to_utf8(name) + '/');
        } else if (has_image_extension(name) ||
                   std::ranges::count(extensions, to_lower(to_utf8(name.extension()))) > 0) {
            names_.push_back(to_utf8(name));
        }
    }
    std::ranges::sort(names_, {}, [](const std::string& name) {
        return std::pair(!name.ends_with('/'), to_lower(name));
    });
}

std::optional<std::filesystem::path> FileDialog::draw(Theme& theme) {
    const double height =
        std::min<double>(em(26), ImGui::GetIO().DisplaySize.y - em(2 + dialog_title_em));
    if (!begin_dialog("Open", "Open a file", is_open_, em(30), height)) return std::nullopt;

    std::optional<std::filesystem::path> chosen;
    if (draw_button("Up", 2)) chosen = directory_.parent_path();
    if (draw_button("Cancel", 1)) close();
    ImGui::SetNextItemWidth(-1);
    theme.require_glyphs(typed_path_);
    if (draw_text_field("Directory or file", typed_path_, 1000))
        chosen = parse_directory_path(typed_path_);

    ImGui::BeginChild("Names",
                      to_imgui(Vec2{0, height - 2 * ImGui::GetFrameHeightWithSpacing() - em(1.5)}));
    scroll_by_touch();
    for (const std::string& name : names_) {
        const IdScope id(name);
        if (draw_button("##open", 1)) chosen = directory_ / to_path(name);
        if (!ImGui::IsItemVisible()) continue;
        theme.require_glyphs(name);
        register_item(name);
        draw_item_label(name, name.ends_with('/') ? palette::muted : palette::text);
    }
    ImGui::EndChild();

    if (std::error_code ignored_error;
        chosen && std::filesystem::is_directory(*chosen, ignored_error))
        navigate_to(*std::exchange(chosen, std::nullopt));
    if (chosen) close();
    end_dialog(is_open_);
    return chosen;
}

}  // namespace flingwalk
