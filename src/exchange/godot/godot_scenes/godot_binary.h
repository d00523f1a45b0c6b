// Godot's binary resources and scenes: .res, .scn, .meshlib and so on, compressed or not.
#pragma once

#include "exchange/godot/godot_scenes/godot_file.h"

namespace arcwright {

// As if it had been saved as text, though its fields have no lines. It throws a FileError.
std::vector<Section> readGodotBinary(const QString& path, std::size_t& valuesSpent);

// "uid://...", or empty if it has none or can't be read.
std::string uidOfGodotBinary(const QString& path);

// A scene is stored as a resource with tables of names, values and nodes: its field "_bundled".
std::vector<Section> unbundledNodes(const Field& bundle, std::size_t& valuesSpent);

}  // namespace arcwright
