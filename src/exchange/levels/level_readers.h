// The reader of each kind of level file. Each throws a FileError with the file and the line.
#pragma once

#include "exchange/levels/level_builder.h"

namespace arcwright {

// A scene or a prefab.
void readUnityLevel(const QString& path, LevelBuilder& level);
void readGodotLevel(const QString& path, double pixelsPerMetre, LevelBuilder& level);
// What our editor scripts write.
void readCollisionFile(const QString& path, double pixelsPerMetre, LevelBuilder& level);

}  // namespace arcwright
