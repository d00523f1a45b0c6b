// A launch as a designer thinks of it: a speed and two angles.
#pragma once

#include "scene/scene.h"

namespace arcwright {

struct Aim {
    double speed = 0.0;
    double elevation = 0.0;  // degrees above the horizon
    double heading = 90.0;   // degrees: 0 is +z, 90 is +x
};

// A vector with no horizontal part gets the default heading.
Aim aimOf(const glm::dvec3& velocity);

// Rounded to seven digits of the speed, which is all that an engine keeps, so files stay tidy.
glm::dvec3 velocityOf(const Aim& aim);

// The body's velocity plus all that its launch adds.
glm::dvec3 launchVelocity(const World& world, const Body& body);

// The whole launch, and two vectors of its length at right angles to it, along which it spreads.
struct SpreadAxes {
    glm::dvec3 forward;
    glm::dvec3 upward;
    glm::dvec3 sideways;
};
SpreadAxes spreadAxesOf(const World& world, const Body& body);

// Makes this the body's whole launch: its velocity, with nothing added.
void setLaunch(Body& body, const glm::dvec3& velocity);

// The first step that is at least that long after step 0, saturating far above any limit.
std::int64_t firstStepAfter(const World& world, double seconds);

// The fraction of the launch speed after the button has been held for that long.
double chargeAfter(const Charge& charge, double hold);

// The step on which the body's fuse runs out, or one that never comes.
std::int64_t fuseStepOf(const World& world, const Body& body);

}  // namespace arcwright
