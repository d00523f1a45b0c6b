// The contact points that GodotPhysics keeps for a pair of objects, a and b.
#pragma once

#include "physics/godot/godot_shapes.h"

namespace arcwright::godot_physics {

// What a point has applied so far, in N s. The next step starts from these totals.
struct Impulses {
    double normal = 0.0;
    glm::dvec3 friction{0.0};
    double pushOut = 0.0;
    double centralPushOut = 0.0;
};

struct ManifoldPoint {
    glm::dvec3 localA;  // in each solid's own axes
    glm::dvec3 localB;
    glm::dvec3 normal;  // toward b; 0 if the two points coincided
    Impulses impulses;
    bool isFresh = true;  // found in the latest step
};

inline constexpr std::size_t maxManifoldPoints = 4;

struct Manifold {
    FixedList<ManifoldPoint, maxManifoldPoints> points;
    glm::dvec3 lastAxis{0.0};  // of least overlap
};

// Positive while the point's two ends are inside the other shapes.
double depthOf(const ManifoldPoint& point, const Solid& a, const Solid& b);

// A point outlives by one step the last step that found it, unless its ends have drifted apart.
void dropStalePoints(Manifold& manifold, const Solid& a, const Solid& b);

// It takes over the impulses of a point nearby. A full manifold loses its shallowest point.
void addPoint(Manifold& manifold, const Solid& a, const Solid& b, const PointPair& ends);

}  // namespace arcwright::godot_physics
