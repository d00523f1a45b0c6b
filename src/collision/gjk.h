// Distance, penetration and sweeps between any two convex shapes, by GJK and EPA.
#pragma once

#include "collision/collider.h"
#include "collision/triangle.h"

#include <limits>
#include <optional>
#include <span>

namespace arcwright {

// All the points within `radius` of a core: the hull of `vertices`, or a box if there are none. It
// doesn't own the vertices, and is cheap to copy, move and shrink.
struct ConvexView {
    ConvexView() = default;
    // A sphere, a capsule, a box or a hull.
    ConvexView(const Collider& convex)
        : centre(convex.centre),
          axes(convex.axes),
          halfSize(convex.halfSize),
          radius(convex.radius) {
        if (convex.hull) vertices = convex.hull->vertices;
    }
    ConvexView(const Triangle& triangle) : vertices(triangle) {}

    glm::dvec3 centre{0.0};
    glm::dmat3 axes{1.0};
    glm::dvec3 halfSize{0.0};
    double radius = 0.0;
    std::span<const glm::dvec3> vertices;  // in its own axes
};

// The core's farthest point in a direction.
glm::dvec3 coreSupportOf(const ConvexView& shape, const glm::dvec3& direction);

// onA = onB + normal * distance, and both are on the surfaces.
struct Separation {
    double distance = 0.0;             // negative: the shortest move that parts them
    glm::dvec3 normal{0.0, 1.0, 0.0};  // toward a
    glm::dvec3 onA{0.0};
    glm::dvec3 onB{0.0};
};

// The search stops once the shapes are known to be more than `reach` apart. Then the distance is
// above `reach`, and nothing else is exact.
Separation separationOf(const ConvexView& a, const ConvexView& b,
                        double reach = std::numeric_limits<double>::infinity());

struct ShapeHit {
    double fraction = 0.0;             // of the translation
    glm::dvec3 normal{0.0, 1.0, 0.0};  // toward a
    glm::dvec3 point{0.0};             // on b
    double depth = 0.0;                // of shapes that overlap from the start
};

// Where `a` first comes within a micrometre of `b` as it moves without turning. Shapes that touch
// from the start hit at 0, whichever way it moves.
std::optional<ShapeHit> sweepShape(ConvexView a, const glm::dvec3& translation,
                                   const ConvexView& b);

}  // namespace arcwright
