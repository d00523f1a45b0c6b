// Patch friction: all the points with one normal share at most two anchors, which are kept for as
// long as they don't slip.
#pragma once

#include "physics/physx/physx_manifold.h"

#include <vector>

namespace arcwright::physx {

// Each member is in the axes of the shape that it names.
struct FrictionPatch {
    glm::dvec3 normalInA;
    glm::dvec3 normalInB;
    FixedList<PointPair, 2> anchors;
    bool hasSlipped = false;
    const ContactPatch* contacts = nullptr;  // this step's
};

// Leaves one friction patch for each contact patch. Those kept from the last step come first.
void matchFrictionPatches(std::vector<FrictionPatch>& patches,
                          std::span<const ContactPatch> contacts, const Collider& a,
                          const Collider& b);

}  // namespace arcwright::physx
