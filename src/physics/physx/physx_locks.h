#pragma once

#include "physics/physx/physx_step.h"

namespace arcwright::physx {

// PhysX solves contacts as if nothing were locked, and then drops what they did along locked axes.
// So a body that leans on a lock is pushed out more weakly than it should be.
void applyLocks(SolverBody& body);

}  // namespace arcwright::physx
