// PhysX's scene queries and character controller, as plain C functions for Solver.cs.
// Every collider is a static actor, as in Unity when it has no Rigidbody.
#include <PxPhysicsAPI.h>

#include <cmath>
#include <cstdint>
#include <map>
#include <vector>

using namespace physx;

namespace {

// PhysX's own types have constructors, so C# could not pass them by value.
struct Vector {
    float x, y, z;
    operator PxVec3() const { return {x, y, z}; }
};

struct Quaternion {
    float x, y, z, w;
};

struct Hit {
    int collider;
    float distance;
    PxVec3 point, normal;
};

struct Character {
    Vector center;
    float radius, span, skin_width, step_offset, slope_limit_deg, min_move_distance;
};

PxDefaultAllocator allocator;
PxDefaultErrorCallback errors;
PxFoundation* const foundation = PxCreateFoundation(PX_PHYSICS_VERSION, allocator, errors);
PxPhysics* const physics = PxCreateBasePhysics(PX_PHYSICS_VERSION, *foundation, {});
PxCooking* const cooking = PxCreateCooking(PX_PHYSICS_VERSION, *foundation, PxTolerancesScale{});
PxMaterial* const material = physics->createMaterial(0, 0, 0);
PxCpuDispatcher* const dispatcher = PxDefaultCpuDispatcherCreate(0);

PxScene* scene = nullptr;
PxControllerManager* manager = nullptr;
PxCapsuleController* controller = nullptr;  // It is reused for each character.
std::map<int, PxRigidStatic*> actors;
std::map<const PxRigidActor*, int> ids;

void set_actor(int id, const PxTransform& pose, const PxGeometry& geometry) {
    PxRigidStatic*& actor = actors[id];
    if (actor == nullptr) {
        actor = PxCreateStatic(*physics, pose, geometry, *material);
        ids[actor] = id;
        scene->addActor(*actor);
        return;
    }
    PxShape* shape = nullptr;
    actor->getShapes(&shape, 1);
    shape->setGeometry(geometry);
    actor->setGlobalPose(pose);
}

struct BlockFilter : PxQueryFilterCallback {
    const std::uint8_t* blocks = nullptr;

    PxQueryHitType::Enum preFilter(const PxFilterData&, const PxShape*, const PxRigidActor* actor,
                                   PxHitFlags&) override {
        return blocks[ids.at(actor)] != 0 ? PxQueryHitType::eBLOCK : PxQueryHitType::eNONE;
    }
    PxQueryHitType::Enum postFilter(const PxFilterData&, const PxQueryHit&) override {
        return PxQueryHitType::eBLOCK;
    }
};

}  // namespace

extern "C" {

void create_scene(bool climbs_easily) {
    if (scene == nullptr) {
        PxRegisterHeightFields(*physics);
    } else {
        manager->release();
        for (const auto& [id, actor] : actors) actor->release();
        scene->release();
    }
    actors.clear();
    ids.clear();

    PxSceneDesc scene_desc(physics->getTolerancesScale());
    scene_desc.cpuDispatcher = dispatcher;
    scene_desc.filterShader = PxDefaultSimulationFilterShader;
    scene = physics->createScene(scene_desc);
    manager = PxCreateControllerManager(*scene);

    PxCapsuleControllerDesc desc;
    desc.radius = desc.height = 1;
    desc.material = material;
    desc.climbingMode =
        climbs_easily ? PxCapsuleClimbingMode::eEASY : PxCapsuleClimbingMode::eCONSTRAINED;
    controller = static_cast<PxCapsuleController*>(manager->createController(desc));
}

void set_box(int id, Vector center, Quaternion rotation, Vector half_extents) {
    set_actor(id, {center, PxQuat{rotation.x, rotation.y, rotation.z, rotation.w}},
              PxBoxGeometry(half_extents));
}

void set_capsule(int id, Vector center, float radius, float span) {
    const PxQuat upright(PxHalfPi, {0, 0, 1});
    set_actor(id, {center, upright}, PxCapsuleGeometry(radius, span / 2));
}

/// Coincident vertices are welded, as in Unity's default cooking.
void set_mesh(int id, const Vector* vertices, int triangles) {
    PxTriangleMeshDesc desc;
    desc.points.count = 3 * triangles;
    desc.points.stride = sizeof(Vector);
    desc.points.data = vertices;
    set_actor(id, PxTransform(PxIdentity),
              PxTriangleMeshGeometry(
                  cooking->createTriangleMesh(desc, physics->getPhysicsInsertionCallback())));
}

void set_height_field(int id, Vector corner, const float* heights, int side, float spacing) {
    constexpr float height_unit = 0.001F;  // m
    std::vector<PxHeightFieldSample> samples(side * side);
    for (int i = 0; i < side * side; ++i)
        samples[i].height = static_cast<PxI16>(std::lround(heights[i] / height_unit));
    PxHeightFieldDesc desc;
    desc.nbRows = desc.nbColumns = side;
    desc.samples.data = samples.data();
    desc.samples.stride = sizeof(PxHeightFieldSample);
    PxHeightField* field = cooking->createHeightField(desc, physics->getPhysicsInsertionCallback());
    set_actor(id, PxTransform(PxVec3(corner)),
              PxHeightFieldGeometry(field, {}, height_unit, spacing, spacing));
}

int cast_sphere(Vector from, float radius, Vector direction, float max_distance, Hit* hits,
                int capacity) {
    std::vector<PxSweepHit> touches(capacity);
    PxSweepBuffer found(touches.data(), capacity);
    scene->sweep(PxSphereGeometry(radius), PxTransform(PxVec3(from)), direction, max_distance,
                 found, PxHitFlag::eDEFAULT,
                 PxQueryFilterData(PxQueryFlag::eSTATIC | PxQueryFlag::eNO_BLOCK));
    for (PxU32 i = 0; i < found.nbTouches; ++i)
        hits[i] = {ids.at(touches[i].actor), touches[i].distance, touches[i].position,
                   touches[i].normal};
    return static_cast<int>(found.nbTouches);
}

/// PhysX's collision flags have the same values as Unity's.
int move_character(const Character* character, Vector motion, const std::uint8_t* blocks,
                   PxVec3* moved) {
    const PxExtendedVec3 from(character->center.x, character->center.y, character->center.z);
    controller->setRadius(character->radius);
    controller->setHeight(character->span);
    controller->setContactOffset(character->skin_width);
    controller->setStepOffset(character->step_offset);
    controller->setSlopeLimit(std::cos(character->slope_limit_deg * PxPi / 180));
    controller->setPosition(from);
    controller->invalidateCache();

    BlockFilter filter;
    filter.blocks = blocks;
    PxControllerFilters filters(nullptr, &filter);
    filters.mFilterFlags = PxQueryFlag::eSTATIC | PxQueryFlag::ePREFILTER;
    constexpr float elapsed_s = 1.0F / 60;  // It only matters on dynamic actors.
    const PxControllerCollisionFlags flags =
        controller->move(motion, character->min_move_distance, elapsed_s, filters);
    *moved = controller->getPosition() - from;
    return static_cast<int>(static_cast<PxU32>(flags));
}
}
