// When a pilot pulls each trigger.
#pragma once

#include "flight/gun_sight.h"
#include "flight/model.h"

namespace arcwright {

// A gun or a bomb that waits for an aircraft's trigger.
struct SightedWeapon {
    const Body* design;
    GunSight sight;
};

// What a pilot sees at one moment.
struct Situation {
    double time = 0.0;
    std::optional<Sighting> target{};
    double targetRadius = 0.0;
    std::optional<Moving> missile{};  // of those that home on it, the first to arrive
    // The aircraft that it comes too near soonest, and how far they must keep apart.
    std::optional<Moving> traffic{};
    double separation = 0.0;
    bool yieldsUpward = false;  // and the other then downward
    // The next on its rails, unless one of its own is still homing.
    const Missile* nextMissile = nullptr;
};

// The seconds in which the distance would be gone at its present rate, or infinity.
double timeToGo(const Moving& from, const Moving& to);

// Whether the missile would lock on, and has the energy to get there with some to spare.
bool isInLaunchZone(const Missile& missile, const Moving& self, const glm::dquat& attitude,
                    const Moving& target);

// From when the bomb would fall on its target, for as long as a stick of them lasts.
bool isOverTarget(const SightedWeapon& bomb, const Moving& self, const glm::dquat& attitude,
                  double time);

}  // namespace arcwright
