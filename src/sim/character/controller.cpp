// A move is split into substeps shorter than the radius, which prevents tunneling. Each substep is
// applied in full, and then depenetrated against all of its contacts at once. Unlike stopping at
// the first hit, that neither catches on seams nor jitters in corners.
#include "sim/character/controller.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "motion/plane_solver.h"

namespace flingwalk {
namespace {

constexpr double max_substep_radii = 0.4;
constexpr double tolerance = 1e-5;  // m
constexpr int max_iterations = 8;

/// Whether depenetration may change the height when there is no ground contact.
enum class HeightMode { fixed, free };

struct Placement {
    Vec3 position;
    std::optional<GroundContact> ground;
    bool on_steep_slope = false;

    [[nodiscard]] std::optional<GroundPlane> get_ground_plane() const {
        return ground ? std::optional(ground->plane) : std::nullopt;
    }
};

struct Solver {
    const ControllerParams& params;
    const CollisionWorld& collision;

    /// The point nearest to `target` that is clear of all contacts at `guess`. The capsule snaps to
    /// ground up to `snap_distance` metres below `target`.
    [[nodiscard]] std::optional<Placement> depenetrate(
        const std::optional<GroundPlane>& ground_plane, Vec3 target, Vec3 guess,
        double snap_distance, HeightMode height_mode) const {
        const Capsule capsule = get_capsule_with_skin(guess, params);
        const double query_distance =
            std::max(guess.y - target.y, 0.0) + snap_distance + params.skin_width;
        std::optional<GroundContact> ground;
        const auto select_if_highest = [&](const std::optional<GroundContact>& candidate) {
            if (candidate && candidate->height >=
                                 (ground ? ground->height : target.y - snap_distance - tolerance))
                ground = candidate;
        };
        ContactList walls;
        for (const Contact& contact : collision.find_contacts(capsule, query_distance)) {
            // Too deep for a reliable normal.
            if (contact.separation < -0.9 * capsule.radius) return std::nullopt;
            const auto candidate =
                find_ground_contact(contact, capsule, ground_plane, params, collision);
            if (!candidate) walls.add(contact);
            select_if_highest(candidate);
        }
        for (const Contact& wall : walls) {
            for (const Contact& other_wall : std::span(walls.begin(), &wall))
                select_if_highest(
                    find_crease_contact(other_wall, wall, capsule, ground_plane, params));
        }

        // On the ground, the height is a function of (x, z), which reduces each wall and ceiling to
        // a horizontal constraint. So a steep slope pushes back, and never up.
        const Vec3 slope = ground ? from_xz(ground->slope, 0) : Vec3{0};
        if (ground) target.y = ground->height + glm::dot(slope, target - guess);
        std::array<HalfSpace, ContactList::capacity> constraints;
        std::size_t count = 0;
        bool on_steep_slope = false;
        for (const Contact& wall : walls) {
            on_steep_slope = on_steep_slope || (!wall.on_edge && wall.normal.y > 0.01 &&
                                                wall.separation < 100 * tolerance);
            const Vec3 horizontal_normal = from_xz(to_xz(wall.normal), 0) + slope * wall.normal.y;
            constraints[count++] = {
                ground || height_mode == HeightMode::fixed ? horizontal_normal : wall.normal,
                -wall.separation - glm::dot(wall.normal, target - guess)};
        }
        const auto correction = solve_planes(std::span(constraints).first(count));
        if (!correction) return std::nullopt;
        return Placement{target + *correction + Vec3{0, glm::dot(slope, *correction), 0}, ground,
                         on_steep_slope};
    }

    /// Iterates until the position converges, since contacts change as the capsule moves around
    /// edges.
    [[nodiscard]] std::optional<Placement> solve_substep(const CharacterController& controller,
                                                         Vec3 substep, double snap_distance,
                                                         HeightMode height_mode) const {
        const Vec3 from = controller.position;
        Vec3 guess = from + substep;
        for (int iteration = 0; iteration < max_iterations; ++iteration) {
            const auto placement = depenetrate(controller.ground_plane, from + substep, guess,
                                               snap_distance, height_mode);
            if (!placement) break;
            if (glm::distance(placement->position, guess) < tolerance) {
                const double horizontal_distance = glm::length(to_xz(placement->position - from));
                const bool has_teleported =
                    horizontal_distance > 2 * glm::length(substep) + 100 * tolerance;
                return has_teleported ? std::nullopt : placement;
            }
            guess = placement->position;
        }
        return std::nullopt;
    }

    /// If the capsule overlaps an obstacle, moves it to the nearest clear position beside or above.
    void recover_from_overlap(CharacterController& controller) const {
        const Vec3 origin = controller.position;
        const auto is_clear = [&](Vec3 position) {
            return !collision.overlaps(get_capsule_with_skin(position, params), 10 * tolerance);
        };
        if (is_clear(origin)) return;
        for (int ring = 0;; ++ring) {
            const double distance = 0.001 * std::pow(1.25, ring);
            for (int direction_index = 0; direction_index <= 16; ++direction_index) {
                const Vec3 direction =
                    direction_index == 0
                        ? Vec3{0, 1, 0}
                        : from_xz(get_heading(45.0 * direction_index), direction_index > 8 ? 1 : 0);
                if (!is_clear(origin + direction * distance)) continue;
                controller = {.position = origin + direction * distance};
                return;
            }
        }
    }

    /// Returns whether the ground supports the capsule afterwards.
    bool move_horizontally(CharacterController& controller, Vec3 substep,
                           bool snap_to_ground) const {
        std::optional<Placement> placement;
        if (snap_to_ground) {
            constexpr double max_snap_slope_deg = 80;  // Any steeper, it would snap down a cliff.
            const double max_descent =
                glm::length(substep) *
                std::tan(glm::radians(std::min(params.slope_limit, max_snap_slope_deg)));
            placement = solve_substep(controller, substep,
                                      std::max(params.step_offset, max_descent), HeightMode::fixed);
        }
        if (!placement) placement = solve_substep(controller, substep, 0, HeightMode::fixed);
        if (!placement) {
            recover_from_overlap(controller);
            return false;
        }
        // When stationary, rounding would flip the last digit in every tick, and the window would
        // never sleep.
        const bool is_stationary =
            substep == Vec3{0} && controller.ground_plane && placement->ground &&
            glm::distance(placement->position, controller.position) < tolerance;
        if (is_stationary) return true;
        controller.position = placement->position;
        controller.ground_plane = placement->get_ground_plane();
        controller.on_edge = placement->ground && placement->ground->on_edge;
        return placement->ground.has_value();
    }

    void move_vertically(CharacterController& controller, Vec3 substep) const {
        const double delta_y = substep.y;
        const auto placement = solve_substep(controller, substep, 0, HeightMode::free);
        const double progress =
            placement ? (placement->position.y - controller.position.y) / delta_y : 0;
        const bool has_landed = delta_y < 0 && placement && placement->ground;

        // A slope at the limit allows sin² of a fall. Much less means that the capsule is wedged
        // between steep faces, which must count as grounded or it could never jump out.
        const double sine = std::sin(glm::radians(params.slope_limit));
        const bool is_wedged =
            delta_y < 0 && !has_landed && progress <= std::max(sine * sine / 2, 1e-3);
        if (placement && !(is_wedged && controller.grounded))
            controller.position = placement->position;
        controller.grounded = has_landed || is_wedged;
        controller.ground_plane = has_landed ? placement->get_ground_plane() : std::nullopt;
        controller.on_steep_slope = !controller.grounded && placement && placement->on_steep_slope;
        controller.hit_ceiling = controller.hit_ceiling || (delta_y > 0 && progress < 0.5);
    }
};

}  // namespace

Capsule get_capsule_with_skin(Vec3 position, const ControllerParams& params) {
    const double radius = params.radius + params.skin_width;
    return {position, radius, std::max(params.height + params.skin_width, 2 * radius)};
}

Vec3 move(CharacterController& controller, Vec3 displacement, const ControllerParams& params,
          const CollisionWorld& collision, Vec2 slide_displacement) {
    const Solver solver{params, collision};
    const int substep_count =
        1 + static_cast<int>((glm::length(displacement) + glm::length(slide_displacement)) /
                             (max_substep_radii * params.radius));
    const Vec3 substep = displacement / static_cast<double>(substep_count);
    const Vec3 air_substep =
        from_xz(slide_displacement / static_cast<double>(substep_count), substep.y);
    const bool is_rising = substep.y > 0;
    Vec3 deflection{0};

    controller.hit_ceiling = controller.on_steep_slope = false;
    for (int i = 0; i < substep_count; ++i) {
        const bool is_supported = solver.move_horizontally(controller, {substep.x, 0, substep.z},
                                                           controller.grounded && !is_rising);
        if (substep.y == 0 || (is_supported && !is_rising)) {
            controller.grounded = is_supported;
        } else {
            const Vec3 unobstructed = controller.position + air_substep;
            solver.move_vertically(controller, air_substep);
            deflection += controller.position - unobstructed;
        }
    }
    return deflection;
}

}  // namespace flingwalk
