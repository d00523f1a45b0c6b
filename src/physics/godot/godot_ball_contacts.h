#pragma once

#include "physics/scenery.h"

namespace arcwright {

struct GodotSettings {
    Float3 bouncesFrom;   // the velocity that a bounce reverses
    double pushOutShare;  // of the overlap, in one step
};

// GodotPhysics, in Godot 3 and 4. Takes a ball whose velocity is updated for the step, and returns
// the velocity to move it with, which includes a push out of the surface.
Float3 solveGodotContacts(Ball& ball, Scenery& scenery, const Projectile& body,
                          const GodotSettings& settings);

}  // namespace arcwright
