#pragma once

#include "physics/physx/physx_mesh_contacts.h"

#include <memory>

namespace arcwright::physx {

// What the narrow phase keeps of a pair while their bounding boxes overlap.
struct ContactCache {
    Manifold manifold;
    std::unique_ptr<MeshManifold> mesh;
};

// The contacts of a body's shape with any other shape, with normals toward the body.
ContactPatches collideShapes(const PosedShape& body, const PosedShape& other, ContactCache& cache);

}  // namespace arcwright::physx
