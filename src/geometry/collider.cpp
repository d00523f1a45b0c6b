#include "geometry/collider.h"

#include "scene/world.h"

#include <limits>

namespace arcwright {
namespace {

glm::dvec3 asFloat32(const glm::dvec3& vector) { return {glm::vec3(vector)}; }

Surface nearestOnSphere(const Collider& sphere, const glm::dvec3& point) {
    const glm::dvec3 offset = point - sphere.centre;
    const double length = glm::length(offset);
    if (length == 0.0) return {.distance = -sphere.radius};
    return {length - sphere.radius, offset / length};
}

Surface nearestOnBox(const Collider& box, const glm::dvec3& point) {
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

}  // namespace

glm::dquat orientationOf(const glm::dvec3& rotation) {
    const glm::dvec3 angles = glm::radians(rotation);
    return glm::angleAxis(angles.y, glm::dvec3(0, 1, 0)) *
           glm::angleAxis(angles.x, glm::dvec3(1, 0, 0)) *
           glm::angleAxis(angles.z, glm::dvec3(0, 0, 1));
}

Collider colliderOf(const World& world, const Obstacle& obstacle) {
    Collider collider{.shape = obstacle.shape,
                      .centre = asFloat32(inWorld(world, obstacle.position)),
                      .axes = glm::mat3_cast(orientationOf(turnInWorld(world, obstacle.rotation)))};
    if (obstacle.shape == Shape::sphere) collider.radius = static_cast<float>(obstacle.radius);
    if (obstacle.shape == Shape::box) {
        collider.halfSize = asFloat32(obstacle.size) * 0.5;
        if (isPlanar(world)) collider.halfSize.z = std::numeric_limits<float>::max();
    }
    return collider;
}

std::vector<Collider> collidersOf(const Scene& scene) {
    std::vector<Collider> colliders;
    colliders.reserve(scene.obstacles.size());
    for (const Obstacle& obstacle : scene.obstacles) {
        colliders.push_back(colliderOf(scene.world, obstacle));
    }
    return colliders;
}

Collider withRoundedEdges(Collider box, double radius) {
    box.halfSize -= radius;
    box.radius = radius;
    return box;
}

Surface nearestOnSolid(const Collider& boxOrSphere, const glm::dvec3& point) {
    return boxOrSphere.shape == Shape::box ? nearestOnBox(boxOrSphere, point)
                                           : nearestOnSphere(boxOrSphere, point);
}

}  // namespace arcwright
