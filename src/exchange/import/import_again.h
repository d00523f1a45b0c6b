// Bringing a scene up to date with its game, without losing the designer's tuning.
#pragma once

#include "exchange/import/import.h"

namespace arcwright {

// One value that the game has changed since the last import.
struct GameChange {
    std::string object;  // empty for the world
    std::string label;   // translated where it is shown
    std::string before;
    std::string now;
    std::optional<std::string> kept;  // the designer's own value, which stays
};

struct ImportUpdate {
    Scene scene;
    std::vector<GameChange> changes;
    std::vector<std::string> unread;  // sentences
};

// Notes the world's and the bodies' present values as the game's, and their scale if it counts.
void rememberImportedValues(Import& import, double pixelsPerMetre);

// Whether any of its levels or bodies came from a game, or from that file.
bool isImported(const Scene& scene);
bool isImportedFrom(const Scene& scene, const QString& path);

// A value follows the game unless the designer has changed it. A body whose source is gone stays as
// it is, with a note. The levels must have been read. It throws a FileError.
ImportUpdate importAgain(Scene scene);

}  // namespace arcwright
