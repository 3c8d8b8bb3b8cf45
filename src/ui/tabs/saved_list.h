// The list of saved presets or recordings, with a field to save another.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/storage/named_file_store.h"
#include "ui/panel_context.h"

namespace flingwalk {

class SavedList {
public:
    using NameCallback = std::function<void(const std::string& name)>;

    /// Calls `open` with the name that is clicked. The row of `selected` is highlighted, and each
    /// row has a menu. `get_help` gives extra text for a row's tooltip.
    static void draw_list(const PanelContext& context, const NamedFileStore& store,
                          std::string_view selected, const NameCallback& open,
                          const std::function<std::string(const std::string&)>& get_help = {});

    /// Calls `save` with the name to write, after a confirmation if that would overwrite a file.
    void draw_save_field(const PanelContext& context, const char* hint, const NamedFileStore& store,
                         const NameCallback& save);

private:
    std::string typed_name_;
};

}  // namespace flingwalk
