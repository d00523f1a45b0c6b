// Where, when and how a body's shot leaves.
#pragma once

#include "scene/scene.h"
#include "track/track.h"

namespace arcwright {

// By default it is that of a body with no launcher and no delay.
struct Muzzle {
    double time = 0.0;
    glm::dvec3 position{0.0};  // the launcher's
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
    glm::dvec3 velocity{0.0};  // that the shot inherits

    bool operator==(const Muzzle&) const = default;
};

// From the launcher's state at the launch. Only an aircraft turns its shots.
Muzzle muzzleOn(const Sample& launcher, const Launcher& mount, bool isAircraft);

// The shot as a body of its own, which starts at time 0 in the world's axes.
Body firedFrom(const Muzzle& muzzle, Body design);

// From a shot's velocity in the world back to its design's own.
glm::dvec3 ownVelocityOf(const Muzzle& muzzle, const glm::dvec3& velocity);

// The design, with that shot's own draw from its spread.
Body withDrawnSpread(const World& world, Body design, std::size_t shot);

}  // namespace arcwright
