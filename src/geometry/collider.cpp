#include "geometry/collider.h"

#include "scene/world.h"

#include <limits>

namespace arcwright {
namespace {

glm::dvec3 inFloat32(const glm::dvec3& vector) { return {glm::vec3(vector)}; }

// Stands a mesh upright. Its z was mirrored as it was read, so the file's +z is its -z.
glm::dmat3 uprightFrom(UpAxis up) {
    switch (up) {
        case UpAxis::automatic:
        case UpAxis::y: break;
        case UpAxis::z: return {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
        case UpAxis::minusY: return {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
        case UpAxis::minusZ: return {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    }
    return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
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
                      .centre = inFloat32(inWorld(world, obstacle.position)),
                      .axes = glm::mat3_cast(orientationOf(turnInWorld(world, obstacle.rotation)))};
    if (obstacle.shape == Shape::sphere) collider.radius = static_cast<float>(obstacle.radius);
    if (obstacle.shape == Shape::box) {
        collider.halfSize = inFloat32(obstacle.size) * 0.5;
        if (isPlanar(world)) collider.halfSize.z = std::numeric_limits<float>::max();
    }
    if (obstacle.shape == Shape::mesh) {
        collider.axes *= uprightFrom(obstacle.up);
        collider.mesh = obstacle.mesh;
        collider.scale = obstacle.scale;
        collider.isSliced = isPlanar(world);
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

}  // namespace arcwright
