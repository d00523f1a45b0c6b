// The few of a level's obstacles that are in the Box2D world: those near a body.
#pragma once

#include "collision/collision_world.h"

#include <box2d/box2d.h>

#include <compare>
#include <map>
#include <vector>

namespace arcwright::box2d {

struct ObstaclePart {
    std::uint32_t obstacle = 0;
    std::int32_t part = 0;  // see `createObstaclePart`

    auto operator<=>(const ObstaclePart&) const = default;
};

// The parts that are kept in the world for one body.
struct Surroundings {
    glm::dvec3 centre{0.0};
    double radius = -1.0;  // they include all within this of the centre
    std::vector<ObstaclePart> parts;
    std::vector<std::uint32_t> polygons{};  // the obstacles among them that a body may sink into
    std::vector<b2Body*> backings{};        // under those that it has sunk into
};

// Each part is a static body, whose user data is its obstacle's index.
class StaticBodies {
public:
    StaticBodies(b2World& world, const CollisionWorld& level) : m_world(world), m_level(level) {}

    // Makes sure that the surroundings have all within `reach` of the point.
    void cover(Surroundings& surroundings, const glm::dvec3& point, double reach);
    void release(Surroundings& surroundings);

    // For a body within `radius` of the point: see `createBacking`.
    void renewBackings(Surroundings& surroundings, const glm::dvec3& point, double radius);

    // A body must touch only its own backings, and only one of a plane's overlapping parts.
    bool isMeantFor(const Surroundings& surroundings, std::uint32_t obstacle, b2Body& part) const;

private:
    struct Shared {
        b2Body* body = nullptr;
        int users = 0;
    };

    void findParts(Surroundings& surroundings);

    b2World& m_world;
    const CollisionWorld& m_level;
    std::map<ObstaclePart, Shared> m_parts;
    std::vector<std::uint32_t> m_obstacles;
    std::vector<std::uint32_t> m_triangles;
};

}  // namespace arcwright::box2d
