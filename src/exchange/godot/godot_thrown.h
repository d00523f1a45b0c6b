// Tells a scene that is one thrown thing from a level.
#pragma once

#include "exchange/godot/godot_scenes/godot_script.h"

namespace arcwright {

// The node that flies, or null if the scene is a level.
const GodotNode* thrownNodeOf(const GodotTree& tree, GodotScripts& scripts);

// With no body, a scene of more nodes than this is not taken for a projectile.
inline constexpr std::size_t mostNodesOfProjectile = 30;

}  // namespace arcwright
