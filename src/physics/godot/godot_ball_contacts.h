#pragma once

#include "physics/nearby_obstacles.h"

namespace arcwright {

struct GodotSettings {
    Float3 bouncesFrom;      // the velocity that a bounce reverses
    double pushOutFraction;  // of the overlap, in one step
};

// GodotPhysics, in Godot 3 and 4. Takes a ball whose velocity is updated for the step, and returns
// the velocity to move it with, which includes a push out of the surface.
Float3 solveGodotContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                          const GodotSettings& settings);

}  // namespace arcwright
