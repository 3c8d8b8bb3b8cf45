#include "sim/collision/collision.h"

#include <algorithm>
#include <deque>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>
#include <LinearMath/btAabbUtil2.h>

namespace flingwalk {
namespace {

static_assert(sizeof(btScalar) == sizeof(double),
              "resting contacts need Bullet's double-precision build");

constexpr Vec3 world_up{0, 1, 0};

btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}

Vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

}  // namespace

struct Obstacle {
    explicit Obstacle(const Box& box) : shape(to_bullet(box.size / 2.0)) {
        shape.setMargin(0);  // The default rounds the edges off by centimetres.
        const glm::dmat3 axes = make_euler_rotation(box.rotation_deg);
        transform.setBasis(
            btMatrix3x3(to_bullet(axes[0]), to_bullet(axes[1]), to_bullet(axes[2])).transpose());
        transform.setOrigin(to_bullet(box.center));
    }

    btBoxShape shape;
    btTransform transform;
};

namespace {

btCapsuleShape make_shape(const Capsule& capsule) {
    return {capsule.radius, capsule.height - 2 * capsule.radius};
}

btTransform make_transform(const Capsule& capsule) {
    return btTransform(btMatrix3x3::getIdentity(),
                       to_bullet(capsule.bottom + world_up * (capsule.height / 2)));
}

Vec3 get_aabb_min(const Capsule& capsule) {
    return capsule.bottom - Vec3{capsule.radius, 0, capsule.radius};
}

Vec3 get_aabb_max(const Capsule& capsule) {
    return capsule.bottom + Vec3{capsule.radius, capsule.height, capsule.radius};
}

Contact compute_contact(const Capsule& capsule, const Obstacle& obstacle) {
    const btCapsuleShape shape = make_shape(capsule);
    btVoronoiSimplexSolver simplex;
    // No penetration solver: it is only needed when the axis is inside, where no depth is used.
    btGjkPairDetector detector(&shape, &obstacle.shape, &simplex, nullptr);
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = make_transform(capsule);
    input.m_transformB = obstacle.transform;
    btPointCollector nearest;
    detector.getClosestPoints(input, nearest, nullptr);
    if (!nearest.m_hasResult) return {capsule.bottom, world_up, -capsule.radius, false};

    const btVector3 local_normal =
        (nearest.m_normalOnBInWorld * obstacle.transform.getBasis()).absolute();
    return {.point = from_bullet(nearest.m_pointInWorld),
            .normal = from_bullet(nearest.m_normalOnBInWorld),
            .separation = nearest.m_distance,
            .on_edge = local_normal[local_normal.maxAxis()] < 1 - 1e-6,
            .obstacle = &obstacle};
}

/// Replaces `closest_hit` if the sphere hits `obstacle` earlier. The distance to a box is convex
/// along a line, so Newton's method never steps past the contact.
void cast_sphere_against(const Obstacle& obstacle, Vec3 from, Vec3 to, double radius,
                         SphereHit& closest_hit) {
    constexpr double contact_tolerance = 1e-6;  // m
    const Vec3 half_extents = from_bullet(obstacle.shape.getHalfExtentsWithoutMargin());
    const Vec3 start = from_bullet(obstacle.transform.invXform(to_bullet(from)));
    const Vec3 translation = from_bullet(obstacle.transform.invXform(to_bullet(to))) - start;
    for (double fraction = 0; fraction < closest_hit.fraction;) {
        const Vec3 position = start + translation * fraction;
        const Vec3 outside = position - glm::clamp(position, -half_extents, half_extents);
        const double separation = glm::length(outside) - radius;
        if (separation < -contact_tolerance) return;
        const Vec3 normal = glm::normalize(outside);
        const double approach_rate = -glm::dot(normal, translation);
        if (approach_rate <= contact_tolerance) return;
        if (separation < contact_tolerance)
            closest_hit = {fraction,
                           from_bullet(obstacle.transform.getBasis() * to_bullet(normal))};
        fraction += std::max(separation, 0.0) / approach_rate;
    }
}

/// Lowers `fraction` to where the segment enters the box, if earlier. `normal` is in box space.
bool cast_ray(const Obstacle& obstacle, Vec3 from, Vec3 to, btScalar& fraction, btVector3& normal) {
    const btVector3 half_extents = obstacle.shape.getHalfExtentsWithoutMargin();
    return btRayAabb(obstacle.transform.invXform(to_bullet(from)),
                     obstacle.transform.invXform(to_bullet(to)), -half_extents, half_extents,
                     fraction, normal);
}

/// World up in box space, without the axes along which the contact is on the box's boundary.
btVector3 get_local_ascent(const Contact& contact) {
    const btMatrix3x3& basis = contact.obstacle->transform.getBasis();
    const btVector3 normal = to_bullet(contact.normal) * basis;
    btVector3 ascent = to_bullet(world_up) * basis;
    for (const int axis : {0, 1, 2}) {
        if (std::abs(normal[axis]) > 1.5e-3) ascent[axis] = 0;
    }
    return ascent;
}

}  // namespace

Vec3 get_uphill_direction(const Contact& contact) {
    if (contact.obstacle == nullptr) return Vec3{0};
    const btVector3 ascent = get_local_ascent(contact);
    if (ascent.length() < 1e-9) return Vec3{0};
    return from_bullet(contact.obstacle->transform.getBasis() * ascent.normalized());
}

double get_crest_height(const Contact& contact, double max_slope_sine) {
    if (contact.obstacle == nullptr) return 0;
    const auto& [shape, transform] = *contact.obstacle;
    const btVector3 half_extents = shape.getHalfExtentsWithoutMargin();
    if (contact.normal.y < -0.01) {  // From below, only the top of the whole box counts.
        return transform.getOrigin().y() +
               (to_bullet(world_up) * transform.getBasis()).absolute().dot(half_extents);
    }

    // Climb the face to its edge, and that edge to its corner, for as long as they are steep.
    btVector3 point = transform.invXform(to_bullet(contact.point));
    for (btVector3 ascent = get_local_ascent(contact); ascent.length() > max_slope_sine + 1e-6;) {
        btVector3 distance_to_face;
        for (const int axis : {0, 1, 2})
            distance_to_face[axis] =
                ascent[axis] == 0
                    ? BT_LARGE_FLOAT
                    : (std::copysign(half_extents[axis], ascent[axis]) - point[axis]) /
                          ascent[axis];
        point += ascent * distance_to_face[distance_to_face.minAxis()];
        ascent[distance_to_face.minAxis()] = 0;
    }
    return transform(point).y();
}

void ContactList::add(const Contact& contact) {
    if (count_ < capacity) {
        contacts_[count_++] = contact;
        return;
    }
    const auto get_contact = [&](std::size_t index) -> const Contact& {
        return index < capacity ? contacts_[index] : contact;
    };
    std::size_t dropped_index = capacity;
    double max_similarity = -1;
    for (std::size_t i = 1; i <= capacity; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const double similarity = glm::dot(get_contact(i).normal, get_contact(j).normal);
            if (similarity <= max_similarity) continue;
            max_similarity = similarity;
            dropped_index = get_contact(i).separation >= get_contact(j).separation ? i : j;
        }
    }
    if (dropped_index < capacity) contacts_[dropped_index] = contact;
}

struct CollisionWorld::Boxes {
    std::deque<Obstacle> obstacles;  ///< The tree points into it, and a deque never moves them.
    btDbvt tree;

    template <class Callback>
    void query_aabb(Vec3 min, Vec3 max, Callback callback) const {
        struct Visitor : btDbvt::ICollide {
            explicit Visitor(Callback& function) : on_obstacle(function) {}
            using ICollide::Process;
            void Process(const btDbvtNode* leaf) override {
                on_obstacle(*static_cast<const Obstacle*>(leaf->data));
            }
            Callback& on_obstacle;
        } visitor(callback);
        tree.collideTV(tree.m_root, btDbvtVolume::FromMM(to_bullet(min), to_bullet(max)), visitor);
    }
};

CollisionWorld::CollisionWorld(std::span<const Box> boxes) : boxes_(std::make_unique<Boxes>()) {
    constexpr int bottom_up_threshold = 8;  // Bullet's 128 takes seconds on 10,000 boxes.
    for (const Box& box : boxes) {
        if (!box.is_solid) continue;
        Obstacle& obstacle = boxes_->obstacles.emplace_back(box);
        btVector3 min;
        btVector3 max;
        obstacle.shape.getAabb(obstacle.transform, min, max);
        boxes_->tree.insert(btDbvtVolume::FromMM(min, max), &obstacle);
        // Coincident or collinear boxes would degenerate the tree into a list, with slow insertion.
        if (boxes_->obstacles.size() % 1000 == 0) boxes_->tree.optimizeTopDown(bottom_up_threshold);
    }
    boxes_->tree.optimizeTopDown(bottom_up_threshold);
}

CollisionWorld::~CollisionWorld() = default;

ContactList CollisionWorld::find_contacts(const Capsule& capsule, double max_separation) const {
    ContactList found;
    if (capsule.bottom.y <= max_separation)
        found.add({from_xz(to_xz(capsule.bottom), 0), world_up, capsule.bottom.y, false});
    boxes_->query_aabb(get_aabb_min(capsule) - max_separation,
                       get_aabb_max(capsule) + max_separation, [&](const Obstacle& obstacle) {
                           const Contact contact = compute_contact(capsule, obstacle);
                           if (contact.separation <= max_separation) found.add(contact);
                       });
    return found;
}

bool CollisionWorld::overlaps(const Capsule& capsule, double depth) const {
    // Stop at the first overlap. Testing all would take seconds inside thousands of boxes.
    bool found = capsule.bottom.y < -depth;
    boxes_->query_aabb(get_aabb_min(capsule), get_aabb_max(capsule), [&](const Obstacle& obstacle) {
        found = found || compute_contact(capsule, obstacle).separation < -depth;
    });
    return found;
}

SphereHit CollisionWorld::cast_sphere(Vec3 from, Vec3 to, double radius) const {
    SphereHit closest_hit;
    if (to.y < radius && to.y < from.y)
        closest_hit = {std::max(from.y - radius, 0.0) / (from.y - to.y), world_up};
    boxes_->query_aabb(glm::min(from, to) - radius, glm::max(from, to) + radius,
                       [&](const Obstacle& obstacle) {
                           cast_sphere_against(obstacle, from, to, radius, closest_hit);
                       });
    return closest_hit;
}

double CollisionWorld::cast_line(Vec3 from, Vec3 to) const {
    btScalar fraction = 1;
    btVector3 normal;
    boxes_->query_aabb(glm::min(from, to), glm::max(from, to), [&](const Obstacle& obstacle) {
        cast_ray(obstacle, from, to, fraction, normal);
    });
    return fraction;
}

std::optional<Surface> CollisionWorld::find_surface_below(Vec3 from, double depth) const {
    const Vec3 to = from - world_up * depth;
    std::optional<Surface> highest;
    if (to.y <= 0) highest = {0, world_up};
    boxes_->query_aabb(to, from, [&](const Obstacle& obstacle) {
        btScalar fraction = 1;
        btVector3 local_normal;
        if (!cast_ray(obstacle, from, to, fraction, local_normal)) return;
        const double height = from.y - depth * fraction;
        const Vec3 normal = from_bullet(obstacle.transform.getBasis() * local_normal);
        if (!highest || height > highest->height)
            highest = {height, normal.y < 0 ? -normal : normal};
    });
    return highest;
}

}  // namespace flingwalk
