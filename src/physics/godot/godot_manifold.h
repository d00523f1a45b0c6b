// The contact points that GodotPhysics keeps for a pair of objects, a and b.
#pragma once

#include "physics/godot/godot_shapes.h"

namespace arcwright::godot_physics {

// A point of each shape, as deep inside the other as it gets.
struct Touch {
    glm::vec3 onA;
    glm::vec3 onB;
};
using Touches = FixedList<Touch, 2 * maxFaceCorners>;

// What a point has applied so far, in N s. The next step starts from these totals.
struct Impulses {
    float normal = 0.0F;
    glm::vec3 friction{0.0F};
    float pushOut = 0.0F;
    float centralPushOut = 0.0F;
};

struct ManifoldPoint {
    glm::vec3 localA;  // in each solid's own axes
    glm::vec3 localB;
    glm::vec3 normal;  // toward b; 0 if the two points coincided
    Impulses impulses;
    bool isFresh = true;  // found in the latest step
};

inline constexpr std::size_t maxManifoldPoints = 4;

struct Manifold {
    FixedList<ManifoldPoint, maxManifoldPoints> points;
    glm::vec3 lastAxis{0.0F};  // of least overlap
};

// Positive while the point's two ends are inside the other shapes.
float depthOf(const ManifoldPoint& point, const Solid& a, const Solid& b);

// A point outlives by one step the last step that found it, unless its ends have drifted apart
// by `maxDrift`, along the normal or across it.
void dropStalePoints(Manifold& manifold, const Solid& a, const Solid& b, float maxDrift);

// It takes over the impulses of a point nearby. A full manifold loses its shallowest point.
void addPoint(Manifold& manifold, const Solid& a, const Solid& b, const Touch& ends);

}  // namespace arcwright::godot_physics
