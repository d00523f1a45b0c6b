// A game's level, from its own files. What can't be read at all throws a FileError.
#pragma once

#include "formats/progress.h"
#include "scene/level.h"

#include <QString>

namespace arcwright {

enum class GameFileKind { unity, godot, collision };

// By how it starts.
GameFileKind kindOfGameFile(const QString& path);

// The scale is that of a 2D Godot scene.
std::shared_ptr<const LevelContents> loadLevel(const QString& path, double pixelsPerMetre,
                                               const Proceed& proceed = {});

// Gives each of the scene's levels its contents. The error names the key too.
void loadLevels(Scene& scene);

}  // namespace arcwright
