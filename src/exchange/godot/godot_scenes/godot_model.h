// A model file as the scene that Godot's importer makes of it.
#pragma once

#include "exchange/godot/godot_scenes/godot_nodes.h"

namespace arcwright {

// With the bodies and shapes that its .import file and its nodes' names ask for. If it can't be
// read, its root has a problem.
GodotTree readGodotModel(const QString& path, GodotResources& resources);

// The [params] of the .import file beside it. Empty if there is none.
Record importOptionsOf(const QString& path, GodotPaths& paths);

}  // namespace arcwright
