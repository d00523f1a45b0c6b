// Each pair's contact points, kept from step to step.
#pragma once

#include "physics/contact_solver.h"
#include "physics/jolt/jolt_body.h"
#include "physics/jolt/jolt_mesh_contacts.h"

namespace arcwright::jolt {

struct CachedPoint {
    glm::dvec3 onFirst;  // each in its body's axes
    glm::dvec3 onSecond;
    double normalImpulse;
    std::array<double, 2> frictionImpulse;
};

struct CachedManifold {
    glm::dvec3 normal;                     // toward the second body, and in its axes
    std::array<std::uint32_t, 2> parts{};  // of the first body, and of the second
    FixedList<CachedPoint, 4> points;
};

// Its bodies are in the order in which they were made, so an obstacle is the first.
struct CachedPair {
    std::uint64_t key = 0;
    SolverBody* first = nullptr;
    SolverBody* second = nullptr;
    bool isSolved = false;   // in this step
    bool wasSolved = false;  // in the last

    // The second body in the axes of the first, when the manifolds were found.
    glm::dvec3 offset{0.0};
    glm::dquat turn{1.0, 0.0, 0.0, 0.0};
    std::vector<CachedManifold> manifolds;
    NearbyFaces faces;
    std::optional<glm::dvec3> pushNormal;  // toward the second body, if the pair pushed
};

class ContactCache {
public:
    ContactCache(const CollisionWorld& level, const Variant& variant, ShapeCache& shapes)
        : m_level(level),
          m_variant(variant),
          m_shapes(shapes),
          m_manifolds(variant),
          m_meshCollider(variant) {}

    // One entry for each pair, in the same order. All others are forgotten.
    std::span<CachedPair> entriesFor(std::span<const CollisionPair> pairs);

    // Finds new manifolds, unless the bodies have hardly moved. A new point inherits the impulses
    // of an old one nearby, as a warm start.
    void update(CachedPair& entry, const CollisionPair& pair);

private:
    std::span<const Manifold> collide(CachedPair& entry, const CollisionPair& pair, bool isFirstA);
    void collideConvex(const Collider& part, std::span<const Collider> others,
                       std::span<const std::size_t> order);

    const CollisionWorld& m_level;
    Variant m_variant;
    ShapeCache& m_shapes;
    ManifoldBuilder m_manifolds;
    MeshCollider m_meshCollider;
    std::vector<CachedPair> m_entries;
    std::vector<CachedPair> m_oldEntries;
    std::vector<CachedManifold> m_oldManifolds;
};

}  // namespace arcwright::jolt
