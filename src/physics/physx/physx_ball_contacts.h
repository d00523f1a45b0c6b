#pragma once

#include "physics/nearby_obstacles.h"

namespace arcwright {

// PhysX's PGS solver as Unity sets it up. Takes a ball whose velocity is updated for the step, and
// returns the velocity to move it with, which includes a push out of the surface.
Float3 solvePhysxContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body);

}  // namespace arcwright
