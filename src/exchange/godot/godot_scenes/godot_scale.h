// What scale does to shapes, which differs between GodotPhysics and Jolt.
#pragma once

#include "exchange/godot/godot_scenes/godot_shape.h"

namespace arcwright {

// Where the children of a collision object have their shapes. GodotPhysics drops the scale of a
// rigid body itself. Jolt keeps it, but makes it even if it would distort a shape.
glm::dmat4 placeOfShapes(const GodotTree& tree, const GodotNode& body, GodotShapes& shapes,
                         const GodotProject& project);

// What an uneven scale makes of a sphere, a capsule or a cylinder.
enum class RoundShapes { stayRound, stretch };

// The shape at that place. A primitive has the scale in its measures, or becomes a hull or a
// polygon.
GodotShape scaledShape(GodotShape shape, const glm::dmat4& place, bool is2d, RoundShapes round);

}  // namespace arcwright
