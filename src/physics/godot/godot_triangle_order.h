// The order in which GodotPhysics meets a mesh's triangles, and so the order of a body's contact
// points on them. It is that of the leaves of its bounding volume hierarchy.
#pragma once

#include "collision/mesh.h"

namespace arcwright::godot_physics {

using TriangleRanks = std::vector<std::uint32_t>;

// Each triangle's place in that order. It is worked out once for a mesh, and any thread may ask.
// It is empty for a mesh so large that sorting it would hold up the editor.
std::shared_ptr<const TriangleRanks> triangleRanksOf(const std::shared_ptr<const Mesh>& mesh);

}  // namespace arcwright::godot_physics
