// A quick pass over a mesh file before assimp reads it, which refuses what is too large. Each
// function throws a FileError.
#pragma once

#include "formats/meshes/assimp_file.h"

#include <string>

class QIODevice;

namespace arcwright {

// Only its vertices and faces, as one object or in those parts. Assimp skips a line that has a
// byte order mark or an indent before its first word, and its time and memory grow as objects times
// materials.
std::string bareObj(QIODevice& file, ObjParts parts);

// Either form of each: text or binary.
void checkGltfSize(QIODevice& file);
void checkFbxSize(QIODevice& file);

}  // namespace arcwright
