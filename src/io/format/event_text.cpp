#include "io/format/event_text.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "io/file_limits.h"
#include "io/format/file_writer.h"
#include "io/format/toml_values.h"
#include "io/param_text.h"
#include "io/view_fields.h"

namespace flingwalk {
namespace {

/// The fields of one event after its time and name. Any may end with `"late", milliseconds`.
class Arguments {
public:
    explicit Arguments(const toml::array& fields)
        : fields_(fields),
          has_latency_(fields.size() >= 4 &&
                       fields[fields.size() - 2].value_or(std::string_view()) == "late") {}

    [[nodiscard]] Micros read_latency() const { return has_latency_ ? as_time(fields_.back()) : 0; }

    [[nodiscard]] const toml::node& operator[](std::size_t index) const {
        return fields_[index + 2];
    }

    void expect(std::size_t count, std::string_view description,
                std::size_t optional_count = 0) const {
        if (size() < count || size() > count + optional_count)
            throw InputError(fmt::format("expected {} after the event name, got {} arguments",
                                         description, size()));
    }

    [[nodiscard]] Vec2 read_vec2(double min, double max, std::size_t optional_count = 0) const {
        expect(2, "two numbers", optional_count);
        return {as_number((*this)[0], min, max), as_number((*this)[1], min, max)};
    }

    [[nodiscard]] Vec2 read_position(std::size_t optional_count = 0) const {
        return read_vec2(-max_pointer, max_pointer, optional_count);
    }

    /// Returns the event's only argument.
    [[nodiscard]] const toml::node& get_single(std::string_view description) const {
        expect(1, description);
        return (*this)[0];
    }

    [[nodiscard]] Button read_button() const {
        return size() > 2 ? parse_choice<Button>(as_text((*this)[2])) : Button::left;
    }

    [[nodiscard]] Action read_action() const {
        return parse_choice<Action>(as_text(get_single("one action")));
    }

    [[nodiscard]] std::size_t size() const { return fields_.size() - (has_latency_ ? 4 : 2); }

private:
    const toml::array& fields_;
    bool has_latency_;
};

using Entry = std::variant<Input, PresentationAction>;

template <class Kind>
Entry read_no_arguments(Arguments arguments) {
    arguments.expect(0, "no arguments");
    return Kind{};
}

Entry read_touch(Arguments arguments) {
    arguments.expect(4, "a finger ID, a phase, x and y");
    const double finger = as_number(arguments[0], 0, std::numeric_limits<int>::max());
    if (finger != std::floor(finger))
        throw InputError(fmt::format("the finger ID must be an integer, got {}", finger));
    return Touch{static_cast<int>(finger),
                 parse_choice<TouchPhase>(as_text(arguments[1])),
                 {as_number(arguments[2], -max_pointer, max_pointer),
                  as_number(arguments[3], -max_pointer, max_pointer)}};
}

Entry read_pinch(Arguments arguments) {
    arguments.expect(3, "x, y and a factor");
    return Pinch{arguments.read_position(1), as_number(arguments[2], 0.001, 1000)};
}

Entry read_view(Arguments arguments) {
    arguments.expect(7, "x, z, yaw, pitch, distance, follow orbit and follow zoom");
    Viewpoint view{.focus =
                       arguments.read_vec2(-max_coordinate, max_coordinate, view_fields.size())};
    std::size_t index = 2;
    for (const ViewField& field : view_fields)
        view.*field.member = as_number(arguments[index++], field.min, field.max);
    return SetView{view};
}

Entry read_reset_view(Arguments arguments) {
    return arguments.size() == 0
               ? SetResetView{}
               : SetResetView{arguments.read_vec2(-max_coordinate, max_coordinate)};
}

Entry read_caption(Arguments arguments) {
    arguments.expect(1, "one text in quotes, and at most two lines of code", 2);
    const auto read_text = [&](std::size_t index) {
        std::string body(index < arguments.size() ? as_text(arguments[index]) : "");
        if (body.size() > max_caption_bytes)
            throw InputError(
                fmt::format("must be at most {} bytes, got {}", max_caption_bytes, body.size()));
        return body;
    };
    return Caption{
        std::make_shared<const CaptionText>(CaptionText{read_text(0), read_text(1), read_text(2)})};
}

Assignment read_assignment(Arguments arguments) {
    arguments.expect(2, "a key and a value");
    const ParamInfo& info = find_param(as_text(arguments[0]));
    return read_with_location(arguments[0], info.key,
                              [&] { return as_assignment(info, arguments[1]); });
}

struct EventKind {
    std::string_view name;
    Entry (*read)(Arguments);
};

/// In the order of `Input`, and then of `PresentationAction`.
// clang-format off
constexpr std::array<EventKind, std::variant_size_v<Input> + std::variant_size_v<PresentationAction>> event_kinds{{
    {"down", [](Arguments arguments) -> Entry { return PointerDown{arguments.read_position(1), arguments.read_button()}; }},
    {"up", [](Arguments arguments) -> Entry { return PointerUp{arguments.read_position(1), arguments.read_button()}; }},
    {"move", [](Arguments arguments) -> Entry { return PointerMove{arguments.read_position()}; }},
    {"wheel", [](Arguments arguments) -> Entry { return Wheel{as_number(arguments.get_single("a notch count"), -1000, 1000)}; }},
    {"press", [](Arguments arguments) -> Entry { return KeyPress{arguments.read_action()}; }},
    {"release", [](Arguments arguments) -> Entry { return KeyRelease{arguments.read_action()}; }},
    {"stick", [](Arguments arguments) -> Entry { return MoveStick{arguments.read_vec2(-1, 1)}; }},
    {"look", [](Arguments arguments) -> Entry { return LookStick{arguments.read_vec2(-1, 1)}; }},
    {"set", [](Arguments arguments) -> Entry { return read_assignment(arguments).to_input(); }},
    {"resize", [](Arguments arguments) -> Entry { return Resize{arguments.read_vec2(1, max_window_side)}; }},
    {"cancel", read_no_arguments<Cancel>},
    {"reset", read_no_arguments<Reset>},
    {"pinch", read_pinch},
    {"slow_motion", [](Arguments arguments) -> Entry { return SlowMotion{as_number(arguments.get_single("a speed"), 0.01, 1)}; }},
    {"view", read_view},
    {"keep_view", read_reset_view},
    {"touch", read_touch},
    {"mouse_look", [](Arguments arguments) -> Entry { return MouseLook{arguments.read_position()}; }},
    {"caption", read_caption},
    {"blending", [](Arguments arguments) -> Entry { return SetInterpolation{parse_flag(as_text(arguments.get_single("true or false")))}; }},
    {"pin_a", read_no_arguments<CaptureBaseline>},
    {"drop_a", read_no_arguments<ClearBaseline>},
    {"set_a", [](Arguments arguments) -> Entry { return SetBaselineParam{read_assignment(arguments)}; }},
}};
// clang-format on

std::string write_button(Vec2 position, Button button) {
    return format_toml_numbers(position) + (button == Button::right ? ", \"right\"" : "");
}

std::string write_assignment(const ParamInfo& info, double value) {
    return fmt::format("\"{}\", {}", info.key, format_toml_value(info, value));
}

std::string write_view(const Viewpoint& view) {
    std::string text = format_toml_numbers(view.focus);
    for (const ViewField& field : view_fields) text += fmt::format(", {}", view.*field.member);
    return text;
}

std::string write_caption(const CaptionText& text) {
    if (text.buggy_code.empty() && text.fixed_code.empty()) return quote_string(text.body);
    return fmt::format("{}, {}, {}", quote_string(text.body), quote_string(text.buggy_code),
                       quote_string(text.fixed_code));
}

/// Formats each event type's arguments. Omitting a type that has any is a compile error.
constexpr Overloaded write_arguments{
    [](PointerDown down) { return write_button(down.position, down.button); },
    [](PointerUp up) { return write_button(up.position, up.button); },
    [](PointerMove move) { return format_toml_numbers(move.position); },
    [](Wheel wheel) { return fmt::format("{}", wheel.notches); },
    [](KeyPress key) { return fmt::format("\"{}\"", get_enum_name(key.action)); },
    [](KeyRelease key) { return fmt::format("\"{}\"", get_enum_name(key.action)); },
    [](MoveStick stick) { return format_toml_numbers(stick.value); },
    [](LookStick stick) { return format_toml_numbers(stick.value); },
    [](SetParam set) { return write_assignment(get_event_param(set), set.value); },
    [](Resize resize) { return format_toml_numbers(resize.size); },
    [](Pinch pinch) {
        return fmt::format("{}, {}", format_toml_numbers(pinch.position), pinch.factor);
    },
    [](SlowMotion slow_motion) { return fmt::format("{}", slow_motion.time_scale); },
    [](const SetView& set) { return write_view(set.view); },
    [](SetResetView reset_view) {
        return reset_view.focus ? format_toml_numbers(*reset_view.focus) : "";
    },
    [](Touch touch) {
        return fmt::format("{}, \"{}\", {}", touch.finger_id, get_enum_name(touch.phase),
                           format_toml_numbers(touch.position));
    },
    [](MouseLook look) { return format_toml_numbers(look.delta); },
    [](const Caption& caption) { return write_caption(*caption.text); },
    [](SetInterpolation interpolation) { return fmt::format("{}", interpolation.is_enabled); },
    [](SetBaselineParam set) { return write_assignment(*set.change.param, set.change.value); },
    [](auto no_arguments) {
        static_assert(std::is_empty_v<decltype(no_arguments)>);
        return std::string();
    },
};

/// Returns the event's time.
Micros read_event(const toml::node& node, Micros earliest, TuningFile& file) {
    const toml::array* fields = node.as_array();
    if (fields == nullptr || fields->size() < 2)
        throw InputError("expected [milliseconds, name, arguments...]");
    const Micros time = as_time((*fields)[0]);
    if (time < earliest)
        throw InputError(
            fmt::format("the time must be at least the previous event's {} ms, got {} ms",
                        to_milliseconds(earliest), to_milliseconds(time)));

    const std::size_t kind_index = parse_choice(as_text((*fields)[1]), get_event_names());
    try {
        const Arguments arguments(*fields);
        const Overloaded add{[&](const Input& input) {
                                 file.events.push_back({time, input, arguments.read_latency()});
                             },
                             [&](const PresentationAction& action) {
                                 file.presentation_events.push_back({time, action});
                             }};
        std::visit(add, event_kinds.at(kind_index).read(arguments));
    } catch (const InputError& error) {
        throw InputError(fmt::format("\"{}\": {}", get_event_names()[kind_index], error.what()));
    }
    return time;
}

std::string format_line(Micros time, std::size_t kind_index, const std::string& arguments,
                        Micros latency) {
    return fmt::format("  [{}, \"{}\"{}{}{}],\n", to_milliseconds(time),
                       get_event_names()[kind_index], arguments.empty() ? "" : ", ", arguments,
                       latency > 0 ? fmt::format(", \"late\", {}", to_milliseconds(latency)) : "");
}

std::string format_event(const Event& event) {
    return format_line(event.time, event.input.index(), std::visit(write_arguments, event.input),
                       event.latency);
}

std::string format_event(const PresentationEvent& presentation_event) {
    return format_line(presentation_event.time,
                       std::variant_size_v<Input> + presentation_event.action.index(),
                       std::visit(write_arguments, presentation_event.action), 0);
}

}  // namespace

Names get_event_names() {
    static constexpr auto names = [] {
        std::array<std::string_view, event_kinds.size()> all;
        std::ranges::transform(event_kinds, all.begin(), &EventKind::name);
        return all;
    }();
    return names;
}

void read_events(const toml::node& node, TuningFile& file) {
    if (as_array(node).size() > max_events)
        throw InputError(
            fmt::format("must have at most 500,000 events, got {}", as_array(node).size()));
    Micros time = 0;
    for (const toml::node& entry : as_array(node))
        time = read_with_location(entry, "events", [&] { return read_event(entry, time, file); });
}

std::string format_events(std::span<const Event> events,
                          std::span<const PresentationEvent> presentation_events) {
    std::string text;
    auto event = events.begin();
    for (const PresentationEvent& presentation_event : presentation_events) {
        for (; event != events.end() && event->time < presentation_event.time; ++event)
            text += format_event(*event);
        text += format_event(presentation_event);
    }
    for (; event != events.end(); ++event) text += format_event(*event);
    return text;
}

}  // namespace flingwalk
