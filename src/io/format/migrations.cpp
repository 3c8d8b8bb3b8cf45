#include "io/format/migrations.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "io/format/builtin.h"

namespace flingwalk {
namespace {

void add_old_defaults(TuningFile& file,
                      std::initializer_list<std::pair<const char*, double>> values) {
    for (const auto& [key, value] : values) file.old_defaults.push_back({&get_param(key), value});
}

/// Version 1 had no town.
std::vector<Box> load_old_course(int version) {
    std::vector<Box> boxes = load_builtin_boxes("course");
    if (version >= 2) std::ranges::copy(load_builtin_boxes("town_v2"), std::back_inserter(boxes));
    return boxes;
}

ImportSlot& select_slot(UnityImport& unity_import, const ImportedField& field) {
    if (field.component.starts_with("Cinemachine")) return unity_import.camera;
    return field.param->get_section() == "pan" ? unity_import.pan_script : unity_import.player;
}

}  // namespace

void migrate_recording(TuningFile& file, int version) {
    if (version < 4 && !file.boxes) file.boxes = load_old_course(version);
    if (version < 4) add_old_defaults(file, {{"pan.even_glide", 0}});
    if (version < 3)
        add_old_defaults(
            file, {{"pan.slop", 0}, {"follow.bottom_height", 0.4}, {"follow.bottom_radius", 1.3}});
    if (version < 2) add_old_defaults(file, {{"move.jump_buffer", 0}, {"move.coyote_time", 0}});
}

void migrate_unity_import(UnityImport& unity_import, const OldUnityImport& old_import) {
    const std::vector<std::string>& files = old_import.files;
    if (files.empty()) return;
    // The player's file was the first, and each later file's fields were appended.
    ImportSlot* last_slot = nullptr;
    for (const ImportedField& field : old_import.fields) {
        ImportSlot& slot = select_slot(unity_import, field);
        slot.fields.push_back(field);
        if (&slot == &unity_import.player) {
            slot.file = files.front();
            continue;
        }
        if (last_slot != nullptr && files.size() > 1) last_slot->file = files[files.size() - 2];
        slot.file = files.back();
        last_slot = &slot;
    }
}

}  // namespace flingwalk
