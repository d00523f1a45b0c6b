// A polygon or a polyline obstacle is a chain of one-sided edges, which has no bumps at its seams.
#pragma once

#include "collision/collider.h"

#include <box2d/box2d.h>

namespace arcwright::box2d {

// Each wall of an outline's mesh is two triangles in a row, and the first stands for it.
inline std::uint32_t wallOf(std::uint32_t triangle) { return triangle & ~1U; }

// A static body with the wall's edge, and for a polyline a second edge that faces the other way.
b2Body* createWall(b2World& world, const Collider& outline, std::uint32_t wall);

// An edge lets go of a shape whose centre has crossed it, but a polygon is solid. If the point is
// inside one, this is a static box under the nearest edge, for a shape within `radius` of it.
b2Body* createBacking(b2World& world, const Collider& outline, const glm::dvec3& point,
                      double radius);
bool isBacking(b2Body& body);

}  // namespace arcwright::box2d
