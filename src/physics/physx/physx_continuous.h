#pragma once

#include "physics/physx/physx_step.h"

namespace arcwright::physx {

// Continuous detection, after the move. A fast body that has hit something goes back to the touch
// and loses the rest of the step. It bounces with no threshold, friction or change of spin.
void sweepFastBodies(std::span<SolverPair> pairs, double dt);

}  // namespace arcwright::physx
