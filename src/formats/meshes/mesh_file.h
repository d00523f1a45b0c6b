// Levels from glTF, GLB, OBJ and FBX files. What can't be read throws a FileError that names the
// file.
#pragma once

#include "collision/mesh.h"
#include "formats/progress.h"
#include "scene/scene.h"

#include <QStringList>

namespace arcwright {

// Every triangle in the file, where its node puts it. These formats are right-handed, so z is
// mirrored. An FBX file's own unit and up axis are applied.
std::shared_ptr<const Mesh> loadMesh(const QString& path, const Proceed& proceed = {});

// If the mesh is too flat for a convex hull in that world.
std::optional<std::string> whyNoHull(const World& world, const Mesh& mesh, const std::string& file);

// Gives each obstacle and body with a file its triangles, reading each file once. The error names
// the key too.
void loadMeshes(Scene& scene);

// For a file dialog: "*.gltf" and so on.
QStringList meshPatterns();
bool isMeshFile(const QString& path);

}  // namespace arcwright
