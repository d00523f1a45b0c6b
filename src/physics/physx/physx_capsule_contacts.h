// A capsule touches with the ends of its axis, and where the axis passes over an edge.
#pragma once

#include "physics/physx/physx_manifold.h"

namespace arcwright::physx {

struct Segment {
    glm::dvec3 from;
    glm::dvec3 to;
};

// From the +y end to the -y end.
inline Segment axisOf(const Collider& capsule) {
    const glm::dvec3 half = capsule.axes[1] * capsule.halfSize.y;
    return {capsule.centre + half, capsule.centre - half};
}

inline glm::dvec3 pointAlong(const Segment& segment, double fraction) {
    return segment.from + (segment.to - segment.from) * fraction;
}

// How far along each segment their nearest points are.
glm::dvec2 nearestFractions(const Segment& a, const Segment& b);

// Where the axis crosses the edge as seen along the normal. `slack` lengthens the edge by that
// fraction at each end.
std::optional<ManifoldPoint> crossingOf(const Segment& axis, const Segment& edge,
                                        const glm::dvec3& normal, double slack);

// Whether the point is over a convex face, as seen along the direction.
bool isInPrism(const glm::dvec3& point, const Polygon& face, const glm::dvec3& direction);

void collideCapsules(const Collider& a, const Collider& b, double contactReach,
                     ContactPatches& patches);

// With a box, a hull or a plane.
void collideCapsuleWithFaces(const PosedShape& capsule, const PosedShape& other,
                             double contactReach, Manifold& manifold, ContactPatches& patches);

}  // namespace arcwright::physx
