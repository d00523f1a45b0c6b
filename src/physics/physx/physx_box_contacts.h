#pragma once

#include "physics/physx/physx_manifold.h"

namespace arcwright::physx {

// Where a box touches a box or a plane, in the order in which PhysX finds the points. The normal is
// always that of a face. Returns false if an axis parts the shapes; where only edges meet, it
// returns true and may add nothing.
bool findBoxContacts(const Collider& a, const Collider& b, double contactReach, Candidates& found);

}  // namespace arcwright::physx
