// Where an aircraft's gun must point, and where its bomb will fall.
#pragma once

#include "flight/homing.h"

#include <glm/gtc/quaternion.hpp>

namespace arcwright {

// A weapon's shot as a table. After a time it has moved by its launch velocity times `carry`, plus
// `drop`. That is exact in level flight at the cruise speed, and without drag in any flight.
struct GunSight {
    struct Point {
        double carry = 0.0;  // s
        glm::dvec3 drop{0.0};
    };

    glm::dvec3 offset{0.0};  // in the aircraft's axes
    glm::dvec3 muzzleVelocity{0.0};
    double inheritVelocity = 1.0;
    double interval = 0.0;      // s between points
    std::vector<Point> points;  // from the launch on
};

// What a pilot knows of another aircraft or a missile.
struct Sighting : Moving {
    glm::dvec3 acceleration{0.0};
};

Sighting extrapolated(const Sighting& sighting, double seconds);

struct Lead {
    glm::dvec3 aimPoint{0.0};  // at which the shot must leave
    double time = 0.0;         // of its flight
    double miss = 0.0;         // m, if it is fired as the aircraft points now
};

// Nothing if the target is out of range.
std::optional<Lead> leadOn(const GunSight& sight, const Moving& self, const glm::dquat& attitude,
                           const Sighting& target);

// Where it comes down through that height, if it does.
std::optional<glm::dvec3> impactPointOf(const GunSight& sight, const Moving& self,
                                        const glm::dquat& attitude, double height);

}  // namespace arcwright
