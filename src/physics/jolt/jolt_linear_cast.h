// Jolt's continuous detection: a fast body turns first, and is then swept along its move.
#pragma once

#include "physics/jolt/jolt_contact_cache.h"

namespace arcwright::jolt {

class LinearCaster {
public:
    LinearCaster(const SolverSettings& settings, const Variant& variant, ShapeCache& shapes)
        : m_settings(settings), m_variant(variant), m_shapes(shapes) {}

    void begin(std::size_t bodyCount);

    // Whether the body needs a sweep. If so, `moveAll` will move it.
    bool take(SolverBody& body);

    // All other bodies have made their moves. One that hits something ends a little inside it, with
    // a bounce, and loses the rest of the step.
    void moveAll(std::span<const CollisionPair> pairs, std::span<CachedPair> entries);

private:
    struct Hit {
        std::optional<std::size_t> pair;  // the broad phase may not have foreseen an obstacle
        SolverBody* other = nullptr;      // null for an obstacle
        std::uint32_t obstacle = 0;
        glm::dvec3 normal{0.0};  // toward the swept body
        glm::dvec3 point{0.0};
    };
    struct Cast {
        SolverBody* body = nullptr;
        glm::dvec3 move{0.0};
        double threshold = 0.0;       // m; a shorter move needs no sweep
        double maxPenetration = 0.0;  // m
        double touchFraction = 1.0;
        double endFraction = 1.0;
        std::optional<Hit> hit;
    };

    Cast* castOf(const SolverBody* body);
    std::vector<Convex> shapesOf(const SolverBody& body);
    void sweepLevel(Cast& cast, std::span<const CollisionPair> pairs);
    void sweepObstacle(Cast& cast, const Convex& shape, const Hit& target);
    void sweepMesh(Cast& cast, const Convex& shape, const Collider& mesh, const Hit& target);
    void sweepBody(SolverBody& body, SolverBody& other, std::size_t pair);
    void consider(Cast& cast, Convex shape, const glm::dvec3& move, const Convex& other,
                  const ShapeHit& touch, Hit target) const;
    void resolve(Cast& cast, std::span<const CollisionPair> pairs, std::span<CachedPair> entries);
    void bounce(const Cast& cast, double restitution, double friction) const;

    SolverSettings m_settings;
    Variant m_variant;
    ShapeCache& m_shapes;
    std::vector<Cast> m_casts;
    std::vector<std::optional<std::size_t>> m_castOfSlot;
    std::vector<Cast*> m_byTime;
    std::vector<std::uint32_t> m_obstacles;
};

}  // namespace arcwright::jolt
