// The separating axis tests of GodotPhysics. Each gives the axis of least overlap, of length 1 and
// toward the first shape, or nothing if the shapes are apart.
#pragma once

#include "physics/godot/godot_shapes.h"

#include <optional>

namespace arcwright::godot_physics {

// The other shape is a box or a capsule. The axis of their last contact, or 0, is tried first.
std::optional<glm::vec3> overlapAxisOfBox(const Solid& box, const Solid& other,
                                          const glm::vec3& lastAxis);

// The shape is a sphere, a capsule or a box.
std::optional<glm::vec3> overlapAxisOnTriangle(const Solid& convex, const Corners& triangle,
                                               const glm::vec3& normal);

}  // namespace arcwright::godot_physics
