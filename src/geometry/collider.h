// Obstacles in the form that queries need.
#pragma once

#include "scene/scene.h"

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>

namespace arcwright {

struct Collider {
    Shape shape = Shape::plane;
    glm::dvec3 centre{0.0};
    glm::dmat3 axes{1.0};      // columns; a plane's normal is axes[1]
    glm::dvec3 halfSize{0.0};  // a box's, without its rounding
    double radius = 0.0;       // a sphere's, or that of a box's rounded edges
};

// The nearest point of a surface, as seen from a point in space.
struct Surface {
    double distance = 0.0;  // negative inside
    glm::dvec3 normal{0.0, 1.0, 0.0};
};

// Qy(yaw) Qx(pitch) Qz(roll), from degrees.
glm::dquat orientationOf(const glm::dvec3& rotation);

// Lengths are rounded to float32, as an engine holds them. A box in a 2D world is endless along z.
Collider colliderOf(const World& world, const Obstacle& obstacle);
std::vector<Collider> collidersOf(const Scene& scene);

// The same box with its edges rounded off.
Collider withRoundedEdges(Collider box, double radius);

Surface nearestOnSolid(const Collider& boxOrSphere, const glm::dvec3& point);

inline Surface nearestSurface(const Collider& collider, const glm::dvec3& point) {
    if (collider.shape != Shape::plane) return nearestOnSolid(collider, point);
    return {glm::dot(point - collider.centre, collider.axes[1]), collider.axes[1]};
}

}  // namespace arcwright
