// The solids that Godot's CSG nodes start from.
#pragma once

#include "exchange/godot/godot_scenes/godot_nodes.h"

namespace arcwright {

// Convex faces in Godot's axes. They all run the same way round, but that may be either way.
using BrushFaces = std::vector<std::vector<glm::dvec3>>;

struct Brush {
    BrushFaces faces;
    std::string problem{};  // why it can't be read
};

// Its own, without its children. A combiner's is empty.
Brush brushOf(const GodotNode& node, GodotResources& resources);

// The triangles of an ArrayMesh, or of an OBJ file that is imported as a mesh.
Brush arrayMeshBrush(const Record& mesh);
Brush objBrush(const QString& path, GodotPaths& paths);

}  // namespace arcwright
