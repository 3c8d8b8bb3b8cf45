// Collision queries against the boxes and the ground. No other file uses Bullet.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "motion/sphere_cast.h"
#include "sim/collision/box.h"

namespace flingwalk {

/// Upright. With a height of two radii it is a sphere.
struct Capsule {
    Vec3 bottom;
    double radius;
    double height;
};

struct Obstacle;

struct Contact {
    Vec3 point;         ///< The obstacle's nearest point.
    Vec3 normal;        ///< From the obstacle towards the capsule.
    double separation;  ///< m; negative on overlap, and minus the radius when the axis is inside.
    bool on_edge;       ///< False on the interior of a face.
    const Obstacle* obstacle = nullptr;  ///< Null for the ground.
};

/// A list that never allocates. When it is full, it drops the more distant of the two contacts with
/// the most similar normals. So the many bricks of a wall cannot displace the ground contact.
class ContactList {
public:
    static constexpr std::size_t capacity = 16;

    void add(const Contact& contact);
    [[nodiscard]] const Contact* begin() const { return contacts_.data(); }
    [[nodiscard]] const Contact* end() const { return contacts_.data() + count_; }

private:
    std::array<Contact, capacity> contacts_{};
    std::size_t count_ = 0;
};

/// The direction of steepest ascent along the contact's face or edge. It has length 1, or 0 on a
/// corner or a horizontal surface.
[[nodiscard]] Vec3 get_uphill_direction(const Contact& contact);

/// The height at which the obstacle stops being steep, going up from `contact`. A face or an edge
/// is steep if the y of its uphill direction exceeds `max_slope_sine`.
[[nodiscard]] double get_crest_height(const Contact& contact, double max_slope_sine);

struct Surface {
    double height;
    Vec3 normal;  ///< Zero if the probe began inside a box.
};

class CollisionWorld {
public:
    explicit CollisionWorld(std::span<const Box> boxes);
    ~CollisionWorld();

    /// One contact for each obstacle within `max_separation` metres.
    [[nodiscard]] ContactList find_contacts(const Capsule& capsule, double max_separation) const;

    /// Whether any obstacle penetrates `capsule` by more than `depth` metres.
    [[nodiscard]] bool overlaps(const Capsule& capsule, double depth = 0) const;

    /// As in Unity, boxes that the sphere overlaps at `from` are ignored. The ground is not.
    [[nodiscard]] SphereHit cast_sphere(Vec3 from, Vec3 to, double radius) const;

    /// The fraction of the segment from `from` to `to` that lies before the first box.
    [[nodiscard]] double cast_line(Vec3 from, Vec3 to) const;

    /// The first surface straight below `from`, within `depth` metres.
    [[nodiscard]] std::optional<Surface> find_surface_below(Vec3 from, double depth) const;

private:
    struct Boxes;
    std::unique_ptr<Boxes> boxes_;
};

}  // namespace flingwalk
