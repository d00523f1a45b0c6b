#pragma once

#include "exchange/godot/godot_object_text.h"

namespace arcwright {

// Adds test/scene.tscn: all that is exported, among the obstacles, with a camera.
void addGodotTestScene(ExportJob& job, const GodotExport& into);

}  // namespace arcwright
