// The level: every obstacle's collider, behind one broad phase.
#pragma once

#include "collision/casts.h"
#include "collision/collider.h"
#include "collision/material.h"
#include "scene/level.h"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

struct RTCSceneTy;

namespace arcwright {

struct RayHit {
    std::uint32_t obstacle = 0;
    double distance = 0.0;
};

// In a level of no more obstacles, looking at each is quicker than a hierarchy.
inline constexpr std::size_t smallLevel = 8;

// It never changes, so any thread may query it. An obstacle's index is that of `obstacleAt`. What
// stops nothing, such as a trigger, has an empty collider.
class CollisionWorld {
public:
    CollisionWorld(const World& world, std::span<const Obstacle> obstacles);
    explicit CollisionWorld(const Scene& scene);

    // The same, without the parts that the body's layers let it through. It lives as long as this.
    const CollisionWorld& seenBy(const Body& body) const;

    std::span<const Collider> colliders() const { return m_colliders; }
    const Collider& collider(std::size_t obstacle) const { return m_colliders[obstacle]; }
    const Material& material(std::size_t obstacle) const { return m_materials[obstacle]; }

    // In order of index, the obstacles whose bounding boxes overlap the box. A plane does if the
    // box reaches behind it.
    void findOverlaps(const Aabb& box, std::vector<std::uint32_t>& obstacles) const;

    // Visits at least the obstacles within `radius` of the point. `visit` returns the radius that
    // still matters.
    using Visit = std::function<double(std::uint32_t obstacle)>;
    void visitNear(const glm::dvec3& point, double radius, const Visit& visit) const;

    // A few obstacles, in order of index, among which are all within `radius` of the point. That is
    // at least `minRadius`, and as large as a short list allows.
    struct Neighbourhood {
        std::vector<std::uint32_t> obstacles;
        double radius = 1e18;
    };
    Neighbourhood neighbourhoodOf(const glm::dvec3& point, double minRadius) const;

    bool hasMesh() const { return m_hasMesh; }

    // At most the distance from the point to any obstacle, and not much less. It is negative inside
    // a solid one.
    double clearanceAt(const glm::dvec3& point) const;

    // The first obstacle that the ray enters, of those that `counts` if that is given.
    using Filter = std::function<bool(std::uint32_t obstacle)>;
    std::optional<RayHit> castRay(const Ray& ray, double maxDistance = 1e300,
                                  const Filter& counts = {}) const;

    // The height of the first surface straight below a point.
    std::optional<double> groundUnder(const glm::dvec3& point) const;

private:
    struct Layers {
        Flags own;
        Flags collidesWith;
    };

    explicit CollisionWorld(bool isPlanar);
    void add(const Collider& collider, const Material& material);
    void buildHierarchy();

    bool m_isPlanar;
    std::vector<Collider> m_colliders;
    std::vector<Material> m_materials;
    std::vector<Aabb> m_boxes;
    // Every query looks at these: planes, what is too large for Embree, and all of a small level.
    std::vector<std::uint32_t> m_unindexed;
    std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> m_hierarchy;
    Aabb m_indexedBox;  // around the rest
    bool m_hasMesh = false;

    std::vector<Layers> m_layers;  // of the levels' parts, which are the last obstacles
    mutable std::mutex m_mutex;
    mutable std::map<LayerFilter, std::unique_ptr<CollisionWorld>>
        m_filtered;  // null if all is seen
};

// The scene's level. While anyone holds it, every scene with the same obstacles gets the same one.
std::shared_ptr<const CollisionWorld> levelOf(const Scene& scene);

// The same, for a game that asks again and again. The thread keeps it until it asks for another.
const CollisionWorld& keptLevelOf(const Scene& scene);

}  // namespace arcwright
