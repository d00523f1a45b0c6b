// Colliders as Box2D fixtures. Polygons are filled in by hand and have no density, because the
// library's own routines assert on small or thin ones.
#pragma once

#include "collision/collider.h"

#include <box2d/box2d.h>

#include <cstdint>

namespace arcwright::box2d {

// Of any length or speed. Beyond it the library's float32 products could overflow.
inline constexpr double largestValue = 1e8;

inline bool isInRange(double value) { return std::abs(value) <= largestValue; }
inline bool isInRange(const glm::dvec3& v) { return isInRange(v.x) && isInRange(v.y); }

inline b2Vec2 toVec2(const glm::dvec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline glm::dvec3 fromVec2(const b2Vec2& v) { return {v.x, v.y, 0.0}; }

// Null if it is out of range.
b2Body* createStaticBody(b2World& world, const glm::dvec3& position, const glm::dvec3& xAxis);

// Where a mesh's slice leads after the segment from `start` to `end`. If nowhere, that is `end`.
glm::dvec3 ghostVertexAfter(const Collider& mesh, const glm::dvec3& start, const glm::dvec3& end);

// A circle, a capsule, a box, a hull's outline or a compound's parts, in the body's own axes.
void attachShape(b2Body& body, const Collider& shape);

// An obstacle is made of parts. A mesh's are its triangles, an outline's its walls, and a plane's
// overlapping boxes along it. Other shapes have just part 0. Null if there is nothing of the part
// to touch.
b2Body* createObstaclePart(b2World& world, const Collider& obstacle, std::int32_t part);

// The one whose middle is nearest. A single box large enough for all would be too coarse in
// float32.
std::int32_t partOfPlaneAt(const Collider& plane, const glm::dvec3& point);

// From fixture A toward fixture B.
b2Vec2 normalOf(const b2Contact& contact);

// Whether the contact is with the end of a slice's segment, from a side that the next segment
// covers. A sliding body would trip on it.
bool isGhostCollision(const b2Contact& contact);

}  // namespace arcwright::box2d
