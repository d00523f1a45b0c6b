// A first shot for an imported body, since a game's files don't say how it is thrown.
#pragma once

#include "exchange/import/import.h"

namespace arcwright {

enum class LaunchKind { velocity, impulse };

// Launches the body by one of its script's numbers, the way that it points or else at a slant.
void launchBy(Import& import, const ScriptNumber& number, LaunchKind kind, double pixelsPerMetre);

// The projectile, which is the first body, gets a launch if it has none. In a level it starts on
// open ground and faces the most room. A scene with no level gets a ground at y = 0.
Scene readyToThrow(Scene scene);

// If it starts in the ground at y = 0.
void liftOutOfGround(Body& body);

}  // namespace arcwright
