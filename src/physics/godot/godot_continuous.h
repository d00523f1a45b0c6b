// Godot's continuous detection is a ray cast that slows a fast body, so that it ends the step just
// inside what it would have passed through. The speed is lost, and the bounce is weaker for it.
#pragma once

#include "physics/godot/godot_constraints.h"

#include <optional>

namespace arcwright::godot_physics {

// For shapes that don't overlap yet. If the mover was slowed, gives the normal toward it.
std::optional<glm::dvec3> slowBeforeImpact(const Partner& mover, const Partner& target,
                                           double timestep, bool hasBackFaces);

}  // namespace arcwright::godot_physics
