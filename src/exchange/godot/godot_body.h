// A body from a RigidBody3D or a RigidBody2D, and its shape and material.
#pragma once

#include "exchange/godot/godot_nodes.h"

namespace arcwright {

// Returns what it can't read or predict, as the ends of sentences about the body.
std::vector<std::string> readRigidBody(GodotProject& project, const GodotTree& tree,
                                       const GodotNode& node, const GodotSpace& space,
                                       ImportBuilder<Body>& body);

}  // namespace arcwright
