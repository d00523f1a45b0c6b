// The bodies and pairs of one step, as all stages of the solver share them.
#pragma once

#include "physics/contact_solver.h"
#include "physics/physx/physx_compound.h"
#include "physics/physx/physx_friction.h"

namespace arcwright::physx {

struct Twist {
    glm::dvec3 linear{0.0};
    glm::dvec3 spin{0.0};
};

inline constexpr double fullWakeTime = 20.0F * 0.02F;  // s

// It lasts from step to step, under its body's id.
struct SolverBody {
    RigidBody* body = nullptr;
    BodyState start;  // of this step
    Twist velocity;   // what it keeps
    Twist move;       // what it moves with, which includes the push out of overlaps
    double inverseMass = 0.0;
    glm::dmat3 inverseInertia{0.0};
    bool isConstrained = false;               // the two above are set
    std::optional<glm::dmat3> rootOfInertia;  // in its own axes, once a lock has needed it
    bool isPushed = false;
    bool isSwept = false;  // continuous detection has stopped it
    int nearbyPairs = 0;   // whose bounding boxes overlap
    Aabb bounds;           // with the contact offset

    std::size_t rank = 0;          // it rises along each island's list of bodies
    SolverBody* island = nullptr;  // the first of that list
    double wakeTime = fullWakeTime;
    Twist motionSum;  // since the timer was last wound, with the spin in its own axes
};

// It lasts for as long as the broad phase reports the pair.
struct SolverPair {
    std::uint64_t key = 0;
    const CollisionPair* pair = nullptr;
    SolverBody* a = nullptr;  // dynamic; of two that are, the later
    SolverBody* b = nullptr;  // null for an obstacle
    const Collider* shapeB = nullptr;
    Aabb obstacleBounds;

    ContactCache cache;
    std::unique_ptr<CompoundManifold> compound;  // in its place, if either has several parts
    std::vector<ContactPatch> contacts;
    std::vector<FrictionPatch> friction;
    bool isUpToDate = false;               // `contacts` are this step's
    std::int64_t touchingSince = 0;        // a step, or 0 if there are no contacts
    std::optional<glm::dvec3> pushNormal;  // toward a, if it pushed when it was last solved
};

inline std::span<const Collider> partsOfB(const SolverPair& pair) {
    return pair.b ? convexPartsOf(*pair.b->body) : std::span(pair.shapeB, 1);
}

inline bool isAwake(const SolverBody& body) { return !body.body->state.isAsleep; }

inline bool joinsIsland(const SolverPair& pair) {
    return pair.touchingSince > 0 && pair.b && isDynamic(*pair.b->body);
}

}  // namespace arcwright::physx
