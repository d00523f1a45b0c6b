// Where GodotPhysics finds that two shapes touch. It does so only once they overlap.
#pragma once

#include "physics/godot/godot_manifold.h"

namespace arcwright::godot_physics {

// Where two supporting features meet, given the axis of least overlap toward the first.
Touches pointsBetween(const Feature& a, const Feature& b, const glm::vec3& axis);

// Adds their contact points to the manifold, and says whether they overlap. The first may be a
// plane, and neither is a mesh.
bool collideConvex(const Solid& a, const Solid& b, Manifold& manifold);

}  // namespace arcwright::godot_physics
