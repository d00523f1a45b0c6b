// A game's level, from its own files. What can't be read at all throws a FileError.
#pragma once

#include "formats/file_error.h"
#include "formats/progress.h"
#include "scene/level.h"

#include <QString>

namespace arcwright {

enum class GameFileKind { unity, godot, collision };

// By how it starts.
GameFileKind kindOfGameFile(const QString& path);

// It knows which files were read up to the fault, so that the level can be tried again when one
// changes.
struct LevelError : FileError {
    LevelError(const std::string& message, std::shared_ptr<const LevelContents> soFar)
        : FileError(message), soFar(std::move(soFar)) {}

    std::shared_ptr<const LevelContents> soFar;
};

// The scale is that of a 2D Godot scene.
std::shared_ptr<const LevelContents> loadLevel(const QString& path, double pixelsPerMetre,
                                               const Proceed& proceed = {});

// Gives each of the scene's levels its contents. The error names the key too.
void loadLevels(Scene& scene);

// Of its files as they are now, to compare with its `fileStamps`.
std::vector<std::size_t> currentStampsOf(const LevelContents& level);

// Sentences: which parts were added, removed and changed.
std::vector<std::string> changesBetween(const LevelContents& before, const LevelContents& after);

}  // namespace arcwright
