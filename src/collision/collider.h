// The shapes of obstacles and bodies, in the form that queries need.
#pragma once

#include "collision/aabb.h"
#include "collision/hull.h"
#include "scene/scene.h"

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>

namespace arcwright {

struct Compound;

// Of a sliced mesh that was made from a polyline, or from a polygon.
enum class Outline { none, open, closed };

// A sphere, a capsule and a box are all the points within `radius` of a box of `halfSize`: a
// capsule has only halfSize.y. A cylinder becomes a hull of 32 to 120 sides.
struct Collider {
    Shape shape = Shape::plane;
    glm::dvec3 centre{0.0};
    glm::dmat3 axes{1.0};      // columns; a plane's normal is axes[1]
    glm::dvec3 halfSize{0.0};  // without the radius
    double radius = 0.0;
    std::shared_ptr<const Mesh> mesh{};
    double scale = 1.0;                  // a mesh's
    bool isSliced = false;               // a mesh in a 2D world
    std::shared_ptr<const Hull> hull{};  // in its own axes, and already scaled
    // A body's parts, unless it is one convex shape. The rest then describes a box around them.
    std::shared_ptr<const Compound> compound{};
    Outline outline = Outline::none;
};

// The nearest point of a surface, as seen from a point in space.
struct Surface {
    double distance = 0.0;  // negative inside, but a mesh has no inside
    glm::dvec3 normal{0.0, 1.0, 0.0};
};

// Qy(yaw) Qx(pitch) Qz(roll), from degrees.
glm::dquat orientationOf(const glm::dvec3& rotation);
// Back again, from axes that are at right angles and of unit length.
glm::dvec3 rotationOf(const glm::dmat3& axes);

// Lengths are rounded to float32, as an engine holds them. A box in a 2D world is endless along z.
Collider colliderOf(const World& world, const Obstacle& obstacle);

// Where the body starts. A hull's or a compound's origin is its centre of mass.
Collider colliderOf(const World& world, const Body& body);

// A compound's convex parts, placed as it is. Any other shape is its own one part.
std::vector<Collider> convexPartsOf(const Collider& shape);

// An obstacle in the body's place, with its shape. A compound's is a box around it.
Obstacle obstacleLike(const World& world, const Body& body);
// One for each of its convex parts.
std::vector<Obstacle> obstaclesLike(const World& world, const Body& body);

// Where a hull's centre of mass is in its model's axes, or a compound's among its colliders, in
// metres. It is 0 for other shapes.
glm::dvec3 centreOfMassInModel(const World& world, const Body& body);

// A plane's is endless. In a 2D world z may be, too.
Aabb aabbOf(const Collider& collider);

// The radii of the spheres about its centre that just hold a body's shape, and just fit inside it.
// A compound's inner radius is that of its thinnest part.
double outerRadiusOf(const Collider& shape);
double innerRadiusOf(const Collider& shape);

// The farthest point of a sphere, a capsule, a box or a hull in a direction, without the radius.
glm::dvec3 supportOf(const Collider& convex, const glm::dvec3& direction);

// The same box with its edges rounded off.
Collider withRoundedEdges(Collider box, double radius);

Surface nearestOnCompound(const Collider& body, const glm::dvec3& point);
Surface nearestOnMesh(const Collider& mesh, const glm::dvec3& point);
Surface nearestOnHull(const Collider& hull, const glm::dvec3& point);
Surface nearestOnCapsule(const Collider& capsule, const glm::dvec3& point);

// These are inline because every step near an obstacle asks for them.
inline Surface nearestOnSphere(const Collider& sphere, const glm::dvec3& point) {
    const glm::dvec3 offset = point - sphere.centre;
    const double length = glm::length(offset);
    if (length == 0.0) return {.distance = -sphere.radius};
    return {length - sphere.radius, offset / length};
}

inline Surface nearestOnPlane(const Collider& plane, const glm::dvec3& point) {
    return {glm::dot(point - plane.centre, plane.axes[1]), plane.axes[1]};
}

inline Surface nearestOnBox(const Collider& box, const glm::dvec3& point) {
    const glm::dvec3 local = (point - box.centre) * box.axes;
    const glm::dvec3 beyond = glm::abs(local) - box.halfSize;
    const int facesPassed = int{beyond.x > 0.0} + int{beyond.y > 0.0} + int{beyond.z > 0.0};
    if (facesPassed > 1) {  // nearest to an edge or a corner
        const glm::dvec3 away = local - glm::clamp(local, -box.halfSize, box.halfSize);
        const double length = glm::length(away);
        return {length - box.radius, box.axes * (away / length)};
    }
    const auto face = [&](int axis) -> Surface {
        return {beyond[axis] - box.radius, local[axis] < 0.0 ? -box.axes[axis] : box.axes[axis]};
    };
    if (beyond.y >= beyond.x && beyond.y >= beyond.z) return face(1);
    return beyond.x >= beyond.z ? face(0) : face(2);
}

inline Surface nearestSurface(const Collider& collider, const glm::dvec3& point) {
    if (collider.shape == Shape::box)
        return collider.compound ? nearestOnCompound(collider, point)
                                 : nearestOnBox(collider, point);
    if (collider.shape == Shape::sphere) return nearestOnSphere(collider, point);
    if (collider.shape == Shape::mesh) return nearestOnMesh(collider, point);
    if (collider.shape == Shape::capsule) return nearestOnCapsule(collider, point);
    if (collider.shape == Shape::hull) return nearestOnHull(collider, point);
    return nearestOnPlane(collider, point);
}

}  // namespace arcwright
