#include "ui/main_window/box_labels.h"

#include <algorithm>
#include <vector>

#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

constexpr std::size_t max_labels = 200;
// From the character in metres, and from the pointer in em. A label fades over the last unit.
constexpr double fade_distance = 5;
constexpr double fade_distance_em = 7;

struct LabelRect {
    Vec2 center;
    Vec2 size;
};

/// Points between the two. Negative where they overlap.
double get_separation(const LabelRect& first, const LabelRect& second) {
    const Vec2 separation =
        glm::abs(first.center - second.center) - (first.size + second.size) / 2.0;
    return std::max(separation.x, separation.y);
}

bool is_behind_character(Vec2 position, Vec2 half_size, double depth, const Snapshot& snapshot) {
    const View& view = snapshot.view;
    const ViewAxes axes = get_view_axes(view.yaw_deg, view.pitch_deg);
    const Vec3 feet = snapshot.visual.position;
    const Vec2 first_corner = project_to_screen(view, feet - axes.right * 0.45);
    const Vec2 second_corner = project_to_screen(
        view, feet + axes.right * 0.45 + Vec3{0, snapshot.params.controller.height, 0});
    return depth > glm::dot(feet - view.position, axes.forward) - 0.5 &&
           glm::clamp(position, glm::min(first_corner, second_corner) - half_size,
                      glm::max(first_corner, second_corner) + half_size) == position;
}

}  // namespace

void draw_box_labels(const Scene& scene, const Snapshot& snapshot, Theme& theme) {
    const View& view = snapshot.view;
    const Vec3 forward = get_view_axes(view.yaw_deg, view.pitch_deg).forward;
    ImDrawList& draw_list = *ImGui::GetBackgroundDrawList();
    draw_list.PushClipRect({0, 0}, to_imgui(view.viewport_size));
    std::vector<LabelRect> drawn;
    for (const Box& box : scene.boxes) {
        if (box.label.empty() || drawn.size() == max_labels) continue;
        const Vec3 top = box.center + make_euler_rotation(box.rotation_deg)[1] *
                                          (box.is_solid ? box.size.y / 2 + 0.02 : 0.02);
        const double depth = glm::dot(top - view.position, forward);
        if (view.perspective > 0 && depth < 0.5) continue;

        // It fades when much wider than its box, or when it overlaps the viewport's edge or another
        // label.
        const std::string label = sanitize_text(box.label);
        const Vec2 size = to_vec2(ImGui::CalcTextSize(label.c_str()));
        const double box_points = std::max(std::min(box.size.x, box.size.z), 1.8) *
                                  view.viewport_size.y / (2 * get_frustum_half_height(view, depth));
        const double width = std::clamp<double>(size.x, em(2.2), em(3.5));
        const Vec2 position = project_to_screen(view, top);
        const Vec2 to_edge =
            glm::min(position, view.viewport_size - position) - Vec2{width, size.y} / 2.0;
        double opacity = std::min(
            {16 * box_points / width - 10.5, to_edge.x / em(0.4), to_edge.y / em(0.4), 1.0});
        const double from_character = glm::distance(to_xz(top), to_xz(snapshot.visual.position));
        const double from_pointer = glm::distance(position, to_vec2(ImGui::GetMousePos()));
        opacity = std::min(opacity, std::max(fade_distance - from_character,
                                             fade_distance_em - from_pointer / em(1)));
        for (const LabelRect& other : drawn)
            opacity = std::min(opacity, 1 + get_separation({position, size}, other) / em(0.15));
        if (opacity <= 0) continue;
        const Vec3 camera_position = view.perspective > 0 ? view.position : top - forward * 100.0;
        if (scene.collision.cast_line(top, camera_position) < 1 ||
            is_behind_character(position, size / 2.0, depth, snapshot))
            continue;

        theme.require_glyphs(box.label);
        const Vec2 corner = glm::round(position - size / 2.0);
        const Vec2 padding{em(0.25), 0};
        draw_list.AddRectFilled(to_imgui(corner - padding), to_imgui(corner + size + padding),
                                pack_color({1, 1, 1, 0.75 * opacity}), em(0.25));
        draw_list.AddText(to_imgui(corner), pack_color(palette::fade(palette::ink, opacity)),
                          label.c_str());
        drawn.push_back({position, size});
    }
    draw_list.PopClipRect();
}

}  // namespace flingwalk
