// All that aircraft and missiles ask of a level. The editor answers from its own obstacles, and a
// game from its engine's.
#pragma once

#include "scene/scene.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <functional>
#include <limits>
#include <string_view>
#include <tuple>

namespace arcwright {

struct Ray {
    glm::dvec3 origin{0.0};
    glm::dvec3 direction{0.0, -1.0, 0.0};  // of length 1
};

// The nearest point of a surface, or the one that a ray meets.
struct Surface {
    double distance = 0.0;  // negative from inside
    glm::dvec3 normal{0.0, 1.0, 0.0};
};

struct Aabb {
    glm::dvec3 low;
    glm::dvec3 high;
};

// Around a sphere that moves in a straight line.
inline Aabb sweptAabb(const glm::dvec3& from, const glm::dvec3& to, double radius) {
    const glm::dvec3 low(std::min(from.x, to.x), std::min(from.y, to.y), std::min(from.z, to.z));
    return {low - glm::dvec3(radius), from + to - low + glm::dvec3(radius)};
}

// Qy(yaw) Qx(pitch) Qz(roll), from degrees.
inline glm::dquat orientationOf(const glm::dvec3& rotation) {
    return glm::angleAxis(glm::radians(rotation.y), {0.0, 1.0, 0.0}) *
           glm::angleAxis(glm::radians(rotation.x), {1.0, 0.0, 0.0}) *
           glm::angleAxis(glm::radians(rotation.z), {0.0, 0.0, 1.0});
}

// A convex solid, or else a mesh, which is a sheet with no inside.
class Collider {
public:
    virtual ~Collider() = default;

    // Of a mesh, only the distance counts, and only up to some 20 m.
    virtual Surface nearestTo(const glm::dvec3& point) const = 0;
    virtual bool isWithin(const glm::dvec3& point, double reach) const = 0;
    // A ray that starts inside meets nothing.
    virtual std::optional<Surface> castRay(const Ray& ray, double length) const = 0;

    Shape shape = Shape::hull;  // or Shape::mesh
};

class CollisionWorld {
public:
    virtual ~CollisionWorld() = default;

    virtual std::optional<Surface> castRay(const Ray& ray, double length) const = 0;
    // The height of the first surface straight below a point.
    virtual std::optional<double> groundUnder(const glm::dvec3& point) const = 0;
    // The indices need hold only for the present step.
    virtual void findOverlaps(const Aabb& box, std::vector<std::uint32_t>& obstacles) const = 0;
    virtual const Collider& collider(std::uint32_t obstacle) const = 0;
    // If so, pilots survey the ground ahead.
    virtual bool hasMesh() const = 0;

    template <typename Visit>
    void visitNear(const glm::dvec3& point, double radius, const Visit& visit) const {
        std::vector<std::uint32_t> obstacles;
        findOverlaps(sweptAabb(point, point, radius), obstacles);
        for (const std::uint32_t obstacle : obstacles) visit(obstacle);
    }
};

}  // namespace arcwright
