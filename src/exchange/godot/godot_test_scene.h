#pragma once

#include "exchange/export/exporter.h"
#include "exchange/godot/godot_text.h"

namespace arcwright {

// Adds test/scene.tscn: all that is exported, among the obstacles, with a camera.
void addGodotTestScene(ExportJob& job, GodotSceneText scene, const GodotSpace& space);

}  // namespace arcwright
