#include "sim/town.h"

#include <algorithm>
#include <array>
#include <random>

namespace flingwalk {
namespace {

constexpr double block_pitch = 22;  // m
constexpr double street_width = 5;  // m
constexpr double block_width = block_pitch - street_width;

constexpr std::uint32_t no_color = 0;
constexpr std::uint32_t asphalt = 0xA4ABB6;
constexpr std::uint32_t grass = 0xB0D0A4;
constexpr std::uint32_t water = 0x8CBEDC;
constexpr std::uint32_t leaves = 0x86B58A;
constexpr std::uint32_t bark = 0xA8937F;
constexpr std::array<std::uint32_t, 4> house_colors{0xF2E8D8, 0xE6C4AE, 0xF0F0EC, 0xDDAF9C};
constexpr std::array<std::uint32_t, 3> tower_colors{0xC4D0E0, 0xE6EAF0, 0xAABBD2};

constexpr std::array<std::uint32_t, 4> house_roofs{0xC9674A, 0x8E5A4E, 0x5F7896, 0x70707E};
constexpr std::uint32_t tower_roof = 0x6E7C94;

class TownBuilder {
public:
    TownBuilder(std::vector<Box>& boxes, std::string_view layout)
        : boxes_(boxes),
          existing_boxes_(boxes),
          layout_(layout),
          blocks_per_side_(static_cast<int>(layout.find('\n'))) {}

    void build() {
        for (int row = -1; row < 2 * blocks_per_side_; ++row) add_ground_row(row);
        add_sea();
        for (int row = 0; row < blocks_per_side_; ++row) {
            for (int column = 0; column < blocks_per_side_; ++column)
                build_block(get_block_type(column, row), get_tile_center(2 * column, 2 * row));
        }
        for (const Box& box : existing_boxes_) {
            if (box.color == grass) add_lawn_trees(box);
        }
    }

private:
    /// Returns a space outside the layout.
    [[nodiscard]] char get_block_type(int column, int row) const {
        const bool is_inside =
            std::min(column, row) >= 0 && std::max(column, row) < blocks_per_side_;
        return is_inside ? layout_[row * (blocks_per_side_ + 1) + column] : ' ';
    }

    // The ground is cut into tiles. Even indices are blocks, and odd ones the streets between them.
    [[nodiscard]] static double get_tile_width(int index) {
        return index % 2 == 0 ? block_width : street_width;
    }
    [[nodiscard]] Vec2 get_tile_center(int column, int row) const {
        return Vec2{column - blocks_per_side_ + 1, blocks_per_side_ - 1 - row} * (block_pitch / 2);
    }

    [[nodiscard]] std::uint32_t get_tile_color(int column, int row) const {
        // The one, two or four blocks that the tile touches.
        const std::array<char, 4> adjacent_blocks{
            get_block_type(column >> 1, row >> 1), get_block_type((column + 1) >> 1, row >> 1),
            get_block_type(column >> 1, (row + 1) >> 1),
            get_block_type((column + 1) >> 1, (row + 1) >> 1)};
        const auto are_all_of = [&](std::string_view kinds) {
            return std::ranges::all_of(adjacent_blocks, [&](char kind) {
                return kinds.find(kind) != std::string_view::npos;
            });
        };
        if (are_all_of("~ ")) return water;
        if (are_all_of(".")) return no_color;
        if (are_all_of("p")) return grass;
        if (column % 2 == 0 && row % 2 == 0) return no_color;
        return is_occupied(get_tile_center(column, row),
                           Vec2{get_tile_width(column), get_tile_width(row)} / 2.0)
                   ? grass
                   : asphalt;
    }

    /// Merges adjacent tiles of the same color into one box.
    void add_ground_row(int row) {
        std::uint32_t last_color = no_color;
        for (int column = -1; column < 2 * blocks_per_side_; ++column) {
            const std::uint32_t color = get_tile_color(column, row);
            const double width = get_tile_width(column);
            if (color != no_color && color == last_color) {
                boxes_.back().size.x += width;
                boxes_.back().center.x += width / 2;
            } else if (color != no_color) {
                boxes_.push_back({.center = from_xz(get_tile_center(column, row), 0),
                                  .size = {width, 1, get_tile_width(row)},
                                  .color = color,
                                  .is_solid = false});
            }
            last_color = color;
        }
    }

    /// Four boxes that surround the town with no overlap.
    void add_sea() {
        constexpr double sea_extent = 1500;  // m, which is past the fog.
        const double shore = (blocks_per_side_ * block_pitch + street_width) / 2;
        const Vec2 center{(sea_extent + shore) / 2, (sea_extent - shore) / 2};
        const Vec2 size{sea_extent - shore, sea_extent + shore};
        for (const double side : {-1, 1}) {
            boxes_.push_back({.center = from_xz(center * side, 0),
                              .size = from_xz(size, 1),
                              .color = water,
                              .is_solid = false});
            boxes_.push_back({.center = from_xz(Vec2{-center.y, center.x} * side, 0),
                              .size = {size.y, 1, size.x},
                              .color = water,
                              .is_solid = false});
        }
    }

    void build_block(char kind, Vec2 center) {
        const auto build_lots = [&](std::initializer_list<Vec2> offsets, auto build) {
            for (const Vec2 offset : offsets) build(center + offset);
        };
        const auto make_building_generator = [&](Vec2 min_footprint, Vec2 max_footprint,
                                                 Vec2 height_range, const auto& colors) {
            return [=, this](Vec2 position) {
                const Vec3 size{get_random_in_range(min_footprint.x, max_footprint.x),
                                reduce_height_near_center(
                                    get_random_in_range(height_range.x, height_range.y), position),
                                get_random_in_range(min_footprint.y, max_footprint.y)};
                const std::uint32_t color = colors[random_() % colors.size()];
                if (!is_occupied(position, to_xz(size) / 2.0))
                    boxes_.push_back(
                        {.center = from_xz(position, size.y / 2), .size = size, .color = color});
            };
        };
        if (kind == 'h')
            build_lots({{-4.25, -4.25}, {4.25, -4.25}, {-4.25, 4.25}, {4.25, 4.25}},
                       make_building_generator({4.5, 4.5}, {7, 7}, {2.5, 5}, house_colors));
        if (kind == 'H')
            build_lots({{0, -4.25}, {0, 4.25}},
                       make_building_generator({11, 5.5}, {15, 6.5}, {5, 9}, house_colors));
        if (kind == 'T')
            build_lots({{-3.75, 2}, {4.25, -2}},
                       make_building_generator({6, 8}, {7, 11}, {10, 20}, tower_colors));
        if (kind == 'p')
            build_lots({{-4, -3}, {4.5, -1}, {-0.5, 4.5}}, [&](Vec2 position) {
                add_tree(position + Vec2{get_random_in_range(-2, 2), get_random_in_range(-2, 2)},
                         1);
            });
    }

    [[nodiscard]] static double reduce_height_near_center(double height, Vec2 position) {
        constexpr double min_roof_height = 2.25;  // m
        const double height_fraction =
            glm::mix(0.15, 1.0, glm::smoothstep(45.0, 95.0, glm::length(position)));
        return std::round(4 * glm::mix(min_roof_height, height, height_fraction)) / 4;
    }

    /// Small trees, which are a visual reference during a glide.
    void add_lawn_trees(const Box& lawn) {
        constexpr double spacing = 5;          // m
        constexpr double clear_radius = 21.5;  // m
        const glm::ivec2 count{to_xz(lawn.size) / spacing};
        for (int i = 0; i < count.x * count.y; ++i) {
            const Vec2 cell = (Vec2{i % count.x, i / count.x} + 0.5) - Vec2{count} / 2.0;
            const Vec2 position =
                to_xz(lawn.center) + cell * spacing +
                Vec2{get_random_in_range(-1.5, 1.5), get_random_in_range(-1.5, 1.5)};
            if (glm::length(position) > clear_radius) add_tree(position, 0.5);
        }
    }

    void add_tree(Vec2 position, double scale) {
        const double trunk = 2 * scale;
        const double crown = get_random_in_range(2.5, 3.5) * scale;
        const Vec3 rotation_deg{0, get_random_in_range(0, 90), 0};
        if (is_occupied(position, Vec2{crown})) return;
        boxes_.push_back(
            {from_xz(position, trunk / 2), Vec3{0.25, 1, 0.25} * trunk, rotation_deg, bark});
        boxes_.push_back({from_xz(position, trunk + crown / 2), Vec3{crown}, rotation_deg, leaves});
    }

    [[nodiscard]] bool is_occupied(Vec2 center, Vec2 half_size) const {
        return std::ranges::any_of(existing_boxes_, [&](const Box& box) {
            const Vec2 separation = glm::max(glm::abs(to_xz(box.center) - center) - half_size, 0.0);
            return box.is_solid && glm::length(separation) < glm::length(to_xz(box.size)) / 2;
        });
    }

    /// Quantized to 0.25, which keeps a saved recording short. The engine's raw output is the same
    /// on every platform, and that of the standard distributions is not.
    double get_random_in_range(double min, double max) {
        return min +
               static_cast<double>(random_() % static_cast<unsigned>(4 * (max - min) + 1)) / 4;
    }

    std::vector<Box>& boxes_;
    std::vector<Box> existing_boxes_;
    std::string_view layout_;
    int blocks_per_side_;
    std::minstd_rand random_;
};

}  // namespace

void add_town(std::vector<Box>& boxes, std::string_view layout) {
    TownBuilder(boxes, layout).build();
}

std::optional<std::uint32_t> get_roof_color(const Box& box) {
    if (std::min({box.size.x, box.size.y, box.size.z}) < 2) return std::nullopt;
    if (std::ranges::count(tower_colors, box.color) > 0) return tower_roof;
    const auto index = std::ranges::find(house_colors, box.color) - house_colors.begin();
    return index < std::ssize(house_roofs) ? std::optional(house_roofs.at(index)) : std::nullopt;
}

}  // namespace flingwalk
