#include "io/unity/yaml_file.h"

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <yaml.h>

#include "io/errors.h"
#include "io/param_text.h"

namespace flingwalk {

namespace {

constexpr std::string_view object_header = "--- !u!";

std::size_t find_line_starting_with(std::string_view text, std::string_view prefix,
                                    std::size_t from) {
    std::size_t offset = text.find(prefix, from);
    while (offset != std::string_view::npos && offset > 0 && text[offset - 1] != '\n' &&
           text[offset - 1] != '\r')
        offset = text.find(prefix, offset + 1);
    return std::min(offset, text.size());
}

/// Turns the parser's events into property paths.
class Flattener {
public:
    void begin(bool is_list) {
        constexpr std::size_t max_nesting = 100;
        if (levels_.size() == max_nesting)
            throw InputError("nesting exceeds the limit of 100 levels");
        levels_.push_back({consume_path(), is_list});
    }

    void end() { levels_.pop_back(); }

    /// Returns the path of a value, or nullopt for a key.
    std::optional<std::string> add_scalar(std::string_view text) {
        if (levels_.empty()) return std::nullopt;
        Level& level = levels_.back();
        if (level.is_list || level.key) return consume_path();
        level.key = text;
        return std::nullopt;
    }

private:
    struct Level {
        std::string path;
        bool is_list;
        std::optional<std::string> key;
        int count = 0;
    };

    std::string consume_path() {
        if (levels_.empty()) return {};
        Level& level = levels_.back();
        if (level.is_list) return fmt::format("{}.Array.data[{}]", level.path, level.count++);
        std::string key = std::exchange(level.key, std::nullopt).value_or("");
        if (levels_.size() == 1) return {};  // The outermost key is only the name of the class.
        return level.path.empty() ? key : level.path + '.' + key;
    }

    std::vector<Level> levels_;
};

struct SyntaxError {
    std::size_t line_index;
    const char* problem;
};

/// Calls `on_scalar` with the path, the value and the event of each value in `text`.
template <class OnScalar>
std::optional<SyntaxError> parse_scalars(std::string_view text, OnScalar on_scalar) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const std::unique_ptr<yaml_parser_t, decltype(&yaml_parser_delete)> parser_guard(
        &parser, yaml_parser_delete);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());

    Flattener flattener;
    for (yaml_event_t event{}; yaml_parser_parse(&parser, &event) != 0;) {
        const std::unique_ptr<yaml_event_t, decltype(&yaml_event_delete)> event_guard(
            &event, yaml_event_delete);
        switch (event.type) {
            case YAML_MAPPING_START_EVENT:
            case YAML_SEQUENCE_START_EVENT:
                flattener.begin(event.type == YAML_SEQUENCE_START_EVENT);
                break;
            case YAML_MAPPING_END_EVENT:
            case YAML_SEQUENCE_END_EVENT: flattener.end(); break;
            case YAML_SCALAR_EVENT: {
                const std::string_view value(reinterpret_cast<const char*>(event.data.scalar.value),
                                             event.data.scalar.length);
                if (const auto path = flattener.add_scalar(value)) on_scalar(*path, value, event);
                break;
            }
            case YAML_STREAM_END_EVENT: return std::nullopt;
            default: break;
        }
    }
    return SyntaxError{parser.problem_mark.line,
                       parser.problem != nullptr ? parser.problem : "out of memory"};
}

}  // namespace

FileId parse_leading_integer(std::string_view text) {
    FileId number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::string_view UnityValues::get_text(std::string_view path) const {
    const auto found = by_path.find(path);
    return found == by_path.end() ? std::string_view() : found->second;
}

double UnityValues::get_number(std::string_view path, double default_value) const {
    return has(path) ? parse_unity_float(get_text(path)) : default_value;
}

FileId UnityValues::get_file_id(const std::string& path) const {
    return parse_leading_integer(get_text(path + ".fileID"));
}

UnityYamlFile::UnityYamlFile(std::string_view text, std::string name)
    : text_(text), name_(std::move(name)) {
    if (text.starts_with("version https://git-lfs"))
        throw InputError(name_ +
                         ": this is only a Git LFS pointer; fetch the file with \"git lfs pull\"");
    if (const std::size_t offset = find_line_starting_with(text, "<<<<<<<", 0);
        offset < text.size())
        throw InputError(fmt::format("{}:{}: resolve this merge conflict first", name_,
                                     get_line_number(&text[offset])));
    if (text.empty()) throw InputError(name_ + ": the file is empty");
    if (!is_unity_yaml(text))
        throw InputError(name_ +
                         ": the file is binary, or not Unity's; in Project Settings > Editor, set "
                         "Asset Serialization to Force Text");

    for (std::size_t offset = find_line_starting_with(text, object_header, 0);
         offset < text.size();) {
        const std::size_t body =
            std::min(text.find('\n', offset), text.substr(0, offset + 100).find('\r', offset));
        const std::string_view header =
            text.substr(offset, body - offset).substr(object_header.size());
        offset = find_line_starting_with(text, object_header, body);
        if (body >= offset) continue;
        objects_.push_back({static_cast<int>(parse_leading_integer(header)),
                            parse_leading_integer(header.substr(header.find('&') + 1)),
                            header.find("stripped") != std::string_view::npos,
                            text.substr(body, offset - body)});
        index_by_id_.emplace_back(objects_.back().id, objects_.size() - 1);
    }
    std::ranges::sort(index_by_id_);
}

const UnityObject* UnityYamlFile::find(FileId id) const {
    const auto found =
        std::ranges::lower_bound(index_by_id_, std::pair<FileId, std::size_t>{id, 0});
    return found == index_by_id_.end() || found->first != id ? nullptr : &objects_[found->second];
}

const UnityObject* UnityYamlFile::find_transform(FileId game_object) const {
    // Searches the text without parsing it, since a scene may have a million Transforms.
    constexpr std::string_view owner = "m_GameObject: {fileID: ";
    if (transforms_.empty()) {
        for (const UnityObject& object : objects_) {
            const std::size_t offset = object.class_id == UnityObject::transform
                                           ? object.text.find(owner)
                                           : std::string_view::npos;
            if (offset != std::string_view::npos)
                transforms_[parse_leading_integer(object.text.substr(offset + owner.size()))] =
                    &object;
        }
    }
    const auto found = transforms_.find(game_object);
    return found == transforms_.end() ? nullptr : found->second;
}

std::size_t UnityYamlFile::get_line_number(const char* position) const {
    return 1 + std::count(text_.data(), position, '\n');
}

const UnityValues& UnityYamlFile::get_values(const UnityObject& object) const {
    if (const auto cached = parsed_.find(object.id); cached != parsed_.end()) return cached->second;

    if (is_truncated() && &object == &objects_.back())
        throw InputError(name_ + ": the file is truncated; if it is complete, add a final newline");

    UnityValues values;
    const std::optional<SyntaxError> error =
        parse_scalars(object.text, [&](const std::string& path, std::string_view value,
                                       const yaml_event_t&) { values.by_path[path] = value; });
    if (error)
        throw InputError(fmt::format("{}:{}: the file is corrupt or truncated: {}", name_,
                                     get_line_number(object.text.data()) + error->line_index,
                                     error->problem));
    return parsed_[object.id] = std::move(values);
}

std::string_view find_object_text(std::string_view file_text, FileId id) {
    const std::string anchor = fmt::format("&{}", id);
    for (std::size_t offset = file_text.find(anchor); offset != std::string_view::npos;
         offset = file_text.find(anchor, offset + 1)) {
        const std::size_t line = file_text.find_last_of("\r\n", offset) + 1;
        const std::size_t body =
            std::min(file_text.find_first_of("\r\n", offset), file_text.size());
        if (file_text.substr(line).starts_with(object_header) &&
            parse_leading_integer(file_text.substr(offset + 1)) == id)
            return file_text.substr(body,
                                    find_line_starting_with(file_text, object_header, body) - body);
    }
    return {};
}

UnityScalars locate_scalars(std::string_view object_text) {
    // libyaml's marks count code points, and not bytes.
    std::vector<std::size_t> byte_offsets;
    for (std::size_t offset = 0; offset <= object_text.size(); ++offset) {
        if (offset == object_text.size() || (object_text[offset] & 0xC0) != 0x80)
            byte_offsets.push_back(offset);
    }
    UnityScalars scalars;
    const std::optional<SyntaxError> error = parse_scalars(
        object_text,
        [&](const std::string& path, std::string_view value, const yaml_event_t& event) {
            const std::size_t start = byte_offsets.at(event.start_mark.index);
            scalars[path] = {
                std::string(value),
                object_text.substr(start, byte_offsets.at(event.end_mark.index) - start)};
        });
    if (error) throw InputError(error->problem);
    return scalars;
}

bool is_unity_yaml(std::string_view text) {
    return text.substr(0, 10).find("%YAML") != std::string_view::npos;
}

double parse_unity_float(std::string_view text) {
    return parse_number(
        fmt::format("{}", static_cast<float>(validate_range(parse_number(text), -1e30, 1e30))));
}

}  // namespace flingwalk
