// Godot's text format, which scenes, resources and project.godot share: headings in brackets, each
// followed by "key = value" lines.
#pragma once

#include "exchange/godot/godot_scenes/godot_values.h"

namespace arcwright {

struct Section {
    Field heading;  // its text is the tag, such as "node"
    Record attributes;
    Record fields;  // their values are kept as they are written
};

// Keys before any heading are in a first section with no tag. It throws a FileError.
std::vector<Section> readGodotFile(const QString& path, std::size_t& valuesSpent);

}  // namespace arcwright
