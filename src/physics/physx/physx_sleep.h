// Each body has a timer that its motion winds up. An island sleeps once all its timers have run
// out.
#pragma once

#include "physics/physx/physx_step.h"

namespace arcwright::physx {

// Before solving: puts each island to sleep or wakes it, as a whole.
void updateSleep(std::span<SolverBody* const> bodies, std::span<const SolverPair> pairs);

// After the move of a body that is awake. The threshold is in J/kg.
void runWakeTimer(SolverBody& body, double dt, double sleepThreshold);

}  // namespace arcwright::physx
