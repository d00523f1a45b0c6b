// The one guard for every file that Arcwright writes. A refusal throws a FileError.
#pragma once

#include "scene/scene.h"

#include <QStringList>

namespace arcwright {

enum class FileKind { scene, csv, acmi, animation, picture, gif, video };

// The meshes, levels and recordings that the scene refers to.
QStringList filesOf(const Scene& scene);

// By any path or link. Neither has to exist.
bool isSameFile(const QString& a, const QString& b);

// Refuses a path that leads to one of the inputs.
void checkNotAnInput(const QString& path, const QStringList& inputs);

// Also refuses to replace a file of another kind. An empty file is of any kind.
void checkOutput(const QString& path, FileKind kind, const QStringList& inputs);

}  // namespace arcwright
