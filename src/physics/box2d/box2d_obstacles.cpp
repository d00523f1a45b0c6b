#include "physics/box2d/box2d_obstacles.h"

#include "collision/mesh_queries.h"
#include "physics/box2d/box2d_outlines.h"
#include "physics/box2d/box2d_shapes.h"

namespace arcwright::box2d {

void StaticBodies::cover(Surroundings& surroundings, const glm::dvec3& point, double reach) {
    if (glm::distance(point, surroundings.centre) + reach <= surroundings.radius) return;
    Surroundings wider{point, 1.5 * reach, {}};  // so that it lasts for some steps
    findParts(wider);
    for (const ObstaclePart& part : wider.parts) {
        Shared& shared = m_parts[part];
        if (shared.users++ > 0) continue;
        shared.body = createObstaclePart(m_world, m_level.collider(part.obstacle), part.part);
        if (shared.body) shared.body->GetUserData().pointer = part.obstacle;
    }
    release(surroundings);
    surroundings = std::move(wider);
}

void StaticBodies::release(Surroundings& surroundings) {
    for (const ObstaclePart& part : surroundings.parts) {
        const auto found = m_parts.find(part);
        if (--found->second.users > 0) continue;
        if (found->second.body) m_world.DestroyBody(found->second.body);
        m_parts.erase(found);
    }
    for (b2Body* backing : surroundings.backings) m_world.DestroyBody(backing);
    surroundings = {};
}

void StaticBodies::renewBackings(Surroundings& surroundings, const glm::dvec3& point,
                                 double radius) {
    for (b2Body* backing : surroundings.backings) m_world.DestroyBody(backing);
    surroundings.backings.clear();
    for (const std::uint32_t obstacle : surroundings.polygons) {
        b2Body* backing = createBacking(m_world, m_level.collider(obstacle), point, radius);
        if (!backing) continue;
        backing->GetUserData().pointer = obstacle;
        surroundings.backings.push_back(backing);
    }
}

bool StaticBodies::isMeantFor(const Surroundings& surroundings, std::uint32_t obstacle,
                              b2Body& part) const {
    if (isBacking(part)) return std::ranges::count(surroundings.backings, &part) > 0;
    const Collider& plane = m_level.collider(obstacle);
    return plane.shape != Shape::plane || partOfPlaneAt(plane, fromVec2(part.GetPosition())) ==
                                              partOfPlaneAt(plane, surroundings.centre);
}

void StaticBodies::findParts(Surroundings& surroundings) {
    const glm::dvec3& point = surroundings.centre;
    std::vector<ObstaclePart>& parts = surroundings.parts;
    m_level.findOverlaps(sweptAabb(point, point, surroundings.radius), m_obstacles);
    for (const std::uint32_t obstacle : m_obstacles) {
        const Collider& collider = m_level.collider(obstacle);
        if (collider.shape != Shape::mesh) {
            const bool isPlane = collider.shape == Shape::plane;
            parts.push_back({obstacle, isPlane ? partOfPlaneAt(collider, point) : 0});
            continue;
        }
        if (collider.outline == Outline::closed) surroundings.polygons.push_back(obstacle);
        findTrianglesNear(collider, point, surroundings.radius, m_triangles);
        for (const std::uint32_t triangle : m_triangles) {
            if (!sliceOf(triangleOf(collider, triangle))) continue;
            const std::uint32_t part =
                collider.outline == Outline::none ? triangle : wallOf(triangle);
            parts.push_back({obstacle, static_cast<std::int32_t>(part)});
        }
    }
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
}

}  // namespace arcwright::box2d
