#pragma once

#include "exchange/godot/godot_object_text.h"

namespace arcwright {

// For the game's programmer. `resourceFolder` is the export's in the project: "res://arcwright/".
std::string godotReadme(const GodotExport& into, const std::string& resourceFolder);

}  // namespace arcwright
