#include "io/unity/field_writer.h"

#include <algorithm>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/unity/yaml_file.h"

namespace flingwalk {
namespace {

constexpr std::string_view line_breaks = "\r\n";

/// The text of one object, and the positions of its values.
class ObjectEditor {
public:
    explicit ObjectEditor(std::string_view text) : text_(text), scalars_(locate_scalars(text_)) {}
    ObjectEditor(const ObjectEditor&) = delete;
    ObjectEditor& operator=(const ObjectEditor&) = delete;

    [[nodiscard]] const std::string& get_text() const { return text_; }

    void set_value(const std::string& path, const std::string& value) {
        const std::string_view source = get_scalar(path).source;
        const std::size_t start = get_offset(source);
        // An empty value starts right after its colon.
        source.empty() ? replace(start, find_line_end(start), ' ' + value)
                       : replace(start, start + source.size(), value);
    }

    /// The object is a prefab instance, and `target` a fileID in its prefab.
    void set_override(FileId target, const std::string& path, const std::string& value) {
        bool is_overridden = false;
        for (const std::string& entry : list_overrides()) {
            if (get_target(entry) != target || !has_value(entry + ".propertyPath", path) ||
                !has_value(entry + ".target.guid", get_source_field("guid")))
                continue;
            set_value(entry + ".value", value);
            is_overridden = true;  // A merge may have left duplicates.
        }
        if (!is_overridden) insert_override(target, path, value);
    }

private:
    [[nodiscard]] const UnityScalar& get_scalar(const std::string& path) const {
        const auto found = scalars_.find(path);
        if (found == scalars_.end())
            throw InputError(fmt::format("the object has no property {}", path));
        return found->second;
    }

    [[nodiscard]] bool has_value(const std::string& path, const std::string& value) const {
        return scalars_.contains(path) && get_scalar(path).value == value;
    }

    /// Before Unity 2018.3, the reference was named m_ParentPrefab.
    [[nodiscard]] std::string get_source_field(const std::string& name) const {
        const bool has_current_name = scalars_.contains("m_SourcePrefab.guid");
        return get_scalar((has_current_name ? "m_SourcePrefab." : "m_ParentPrefab.") + name).value;
    }

    [[nodiscard]] std::vector<std::string> list_overrides() const {
        std::vector<std::string> entries;
        const auto get_next_entry = [&] {
            return fmt::format("m_Modification.m_Modifications.Array.data[{}]", entries.size());
        };
        while (scalars_.contains(get_next_entry() + ".propertyPath"))
            entries.push_back(get_next_entry());
        return entries;
    }

    [[nodiscard]] FileId get_target(const std::string& entry) const {
        return parse_leading_integer(get_scalar(entry + ".target.fileID").value);
    }

    [[nodiscard]] std::size_t get_offset(std::string_view source) const {
        return source.data() - text_.data();
    }

    [[nodiscard]] std::size_t find_line_end(std::size_t offset) const {
        return std::min(text_.find_first_of(line_breaks, offset), text_.size());
    }

    [[nodiscard]] std::string get_indentation(std::size_t offset) const {
        const std::size_t line = text_.find_last_of(line_breaks, offset) + 1;
        return text_.substr(line, text_.find_first_not_of(' ', line) - line);
    }

    /// The end of the line that has the last value of `entry`.
    [[nodiscard]] std::size_t find_entry_end(const std::string& entry) const {
        std::size_t last_value = 0;
        for (auto scalar = scalars_.lower_bound(entry);
             scalar != scalars_.end() && scalar->first.starts_with(entry); ++scalar)
            last_value = std::max(last_value, get_offset(scalar->second.source));
        return find_line_end(last_value);
    }

    void insert_override(FileId target, const std::string& path, const std::string& value) {
        constexpr std::string_view list_key = "m_Modifications:";
        const std::size_t key = text_.find(list_key);
        if (key == std::string::npos) throw InputError("the instance has no m_Modifications");
        const std::vector<std::string> entries = list_overrides();

        // The rest of the key's line is the " []" of an empty list.
        std::size_t start = key + list_key.size();
        std::size_t end = find_line_end(start);
        // Unity sorts the overrides by their target.
        for (const std::string& entry : entries) {
            if (get_target(entry) <= target) start = end = find_entry_end(entry);
        }

        // The object's text starts with its header's line break.
        const std::string line_start =
            text_.substr(0, text_.starts_with(line_breaks) ? 2 : 1) +
            get_indentation(entries.empty()
                                ? key
                                : get_offset(get_scalar(entries[0] + ".target.fileID").source));
        replace(start, end,
                fmt::format("{0}- target: {{fileID: {1}, guid: {2}, type: {3}}}"
                            "{0}  propertyPath: {4}"
                            "{0}  value: {5}"
                            "{0}  objectReference: {{fileID: 0}}",
                            line_start, target, get_source_field("guid"), get_source_field("type"),
                            path, value));
    }

    void replace(std::size_t start, std::size_t end, const std::string& replacement) {
        text_.replace(start, end - start, replacement);
        scalars_ = locate_scalars(text_);
    }

    std::string text_;
    UnityScalars scalars_;  ///< Their sources are views of `text_`.
};

std::string edit_object(std::string_view object_text, std::span<const FieldEdit> edits) {
    ObjectEditor editor(object_text);
    for (const auto& [location, value] : edits) {
        const std::string number = fmt::format("{}", static_cast<float>(value));
        if (location.object.source_id == 0) {
            editor.set_value(location.property_path, number);
        } else {
            editor.set_override(location.object.source_id, location.property_path, number);
        }
    }
    return editor.get_text();
}

}  // namespace

std::string write_unity_fields(std::string_view file_text, std::span<const FieldEdit> edits) {
    std::map<FileId, std::vector<FieldEdit>> edits_by_object;
    for (const FieldEdit& edit : edits)
        edits_by_object[edit.location.object.file_id].push_back(edit);

    constexpr std::size_t max_override_bytes = 256;
    std::string text;
    text.reserve(file_text.size() + edits.size() * max_override_bytes);
    text = file_text;
    for (const auto& [id, object_edits] : edits_by_object) {
        const std::string_view object_text = find_object_text(text, id);
        if (object_text.empty()) throw InputError(fmt::format("it has no object {}", id));
        text.replace(object_text.data() - text.data(), object_text.size(),
                     edit_object(object_text, object_edits));
    }
    return text;
}

}  // namespace flingwalk
