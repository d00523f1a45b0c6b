#include "physics/box2d/box2d_obstacles.h"

#include "collision/mesh_queries.h"
#include "physics/box2d/box2d_shapes.h"

namespace arcwright::box2d {

void StaticBodies::cover(Surroundings& surroundings, const glm::dvec3& point, double reach) {
    if (glm::distance(point, surroundings.centre) + reach <= surroundings.radius) return;
    const double radius = 1.5 * reach;  // so that it lasts for some steps
    Surroundings wider{point, radius, findParts(point, radius)};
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
    surroundings = {};
}

bool StaticBodies::isSecondPartOfPlane(const Surroundings& surroundings, std::uint32_t obstacle,
                                       const b2Body& part) const {
    const Collider& plane = m_level.collider(obstacle);
    return plane.shape == Shape::plane && partOfPlaneAt(plane, fromVec2(part.GetPosition())) !=
                                              partOfPlaneAt(plane, surroundings.centre);
}

std::vector<ObstaclePart> StaticBodies::findParts(const glm::dvec3& point, double radius) {
    std::vector<ObstaclePart> parts;
    m_level.findOverlaps(sweptAabb(point, point, radius), m_obstacles);
    for (const std::uint32_t obstacle : m_obstacles) {
        const Collider& collider = m_level.collider(obstacle);
        if (collider.shape != Shape::mesh) {
            const bool isPlane = collider.shape == Shape::plane;
            parts.push_back({obstacle, isPlane ? partOfPlaneAt(collider, point) : 0});
            continue;
        }
        findTrianglesNear(collider, point, radius, m_triangles);
        for (const std::uint32_t triangle : m_triangles) {
            if (sliceOf(triangleOf(collider, triangle)))
                parts.push_back({obstacle, static_cast<std::int32_t>(triangle)});
        }
    }
    return parts;
}

}  // namespace arcwright::box2d
