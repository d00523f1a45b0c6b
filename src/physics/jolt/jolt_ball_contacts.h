#pragma once

#include "physics/nearby_obstacles.h"

#include <numbers>

namespace arcwright {

inline constexpr float joltMaxSpeed = 500.0F;
inline constexpr double joltMaxSpin = 15.0 * std::numbers::pi;

inline double joltEdgeRadius(double smallestHalfSize) { return std::min(0.05, smallestHalfSize); }

struct JoltSettings {
    // The velocity that forces added in this step. Jolt leaves it out of a bounce.
    Float3 fromForces{};
    // Friction acts this fraction of the gap beyond the ball's surface.
    double leverFractionOfGap = 0.0;
};

// Jolt, on its own and inside Godot 4. Takes a ball whose velocity is updated for the step, and
// moves it.
void moveWithJoltContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                          const JoltSettings& settings);

}  // namespace arcwright
