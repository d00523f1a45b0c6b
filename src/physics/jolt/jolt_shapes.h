// Convex shapes as Jolt sees them: rounded to find a normal, and sharp to find the points.
#pragma once

#include "collision/face_clipping.h"
#include "collision/gjk.h"
#include "physics/jolt/jolt_variant.h"

#include <map>

namespace arcwright::jolt {

// It owns nothing.
struct Convex {
    Shape shape = Shape::sphere;  // a triangle is a mesh
    ConvexView rounded;
    const Hull* hull = nullptr;
};

inline Convex convexOf(const Triangle& triangle) { return {Shape::mesh, triangle}; }

// A box under the plane, whose top reaches well beyond `reach` from a point.
Convex boxUnderPlane(const Collider& plane, const glm::dvec3& point, double reach);

// Keeps the shrunken hulls that its shapes refer to.
class ShapeCache {
public:
    explicit ShapeCache(const Variant& variant) : m_variant(variant) {}

    // Of a sphere, a capsule, a box or a hull.
    Convex convexOf(const Collider& collider);

private:
    struct ShrunkenHull {
        std::vector<glm::dvec3> vertices;
        double radius = 0.0;
    };
    double convexRadiusFor(const glm::dvec3& halfSize) const;
    ShrunkenHull shrink(const Hull& hull) const;

    Variant m_variant;
    std::map<std::shared_ptr<const Hull>, ShrunkenHull> m_hulls;
};

// Of the box around a shape in its own axes.
glm::dvec3 halfExtentOf(const Collider& shape);

// Between the rounded shapes, or between the sharp ones once their cores overlap. Beyond `reach`
// only the distance means anything.
Separation gapBetween(const Convex& a, const Convex& b, double reach);

// The face or edge that looks along a unit direction, with its corners in Jolt's order. A sphere
// has none, and a capsule has one only if it lies nearly across the direction.
Polygon faceToward(const Convex& convex, const glm::dvec3& direction, double handedness);

}  // namespace arcwright::jolt
