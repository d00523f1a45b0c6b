// What a shot does to its target.
#pragma once

#include "collision/collision_world.h"
#include "scene/objects.h"

namespace arcwright {

// At that distance from its blast, with nothing in the way.
double blastDamageAt(const Body& body, double distance);

// From a blast at the centre. It is 0 if an obstacle is on the line between them.
double blastDamageAt(const CollisionWorld& level, const Body& body, const glm::dvec3& centre,
                     const glm::dvec3& point);

}  // namespace arcwright
