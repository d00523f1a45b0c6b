#pragma once

#include "physics/physx/physx_mesh_contacts.h"

#include <memory>

namespace arcwright::physx {

// What the narrow phase keeps of a pair while their bounding boxes overlap.
struct ContactCache {
    Manifold manifold;
    std::unique_ptr<MeshManifold> mesh;
};

// What PhysX tests in place of bounding boxes.
inline bool reachesPlane(const Collider& convex, const Collider& plane, double contactReach) {
    const glm::dvec3& up = plane.axes[1];
    return glm::dot(supportOf(convex, -up) - plane.centre, up) <= convex.radius + contactReach;
}

// The contacts of a body's shape with any other shape, with normals toward the body.
ContactPatches collideShapes(const PosedShape& body, const PosedShape& other, double contactReach,
                             ContactCache& cache);

}  // namespace arcwright::physx
