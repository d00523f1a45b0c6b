// A scene from a game's own files: its levels, its projectiles and its settings.
#pragma once

#include "exchange/export/export.h"
#include "formats/progress.h"

#include <QStringList>

namespace arcwright {

// One value, and where it came from.
struct Finding {
    std::string object;  // empty for the world
    std::string label;   // translated where it is shown
    std::string value;
    std::string source;
};

// A number in one of a body's scripts. Its launch is often among them.
struct ScriptNumber {
    std::string object;
    std::string name;
    double value = 0.0;  // as the script has it, so in 2D Godot in pixels
    std::string source;
};

struct Import {
    Scene scene{};
    QString project{};  // the folder that was found around the file, or empty
    std::vector<Finding> findings{};
    std::vector<std::string> unread{};  // sentences: what was not understood, or can't be predicted
    bool hasPixels = false;             // so the scale counts
    std::vector<ScriptNumber> scriptNumbers{};
};

// What to take with a level.
struct LevelChoices {
    // Files, from the working folder or the project's, and names or paths of the level's own
    // objects.
    QStringList projectiles{};
    bool takesItsBodies = true;  // its dynamic ones, which otherwise stand still
    Proceed proceed{};
};

// The file is a projectile or a level. The scale is that of a 2D Godot scene that doesn't have its
// own. It throws a FileError.
Import importFile(const QString& path, double pixelsPerMetre = usualPixelsPerMetre,
                  const LevelChoices& choices = {});

// Its parts: what moves in a file, or just those objects of a level; and only the settings of the
// project around a level that has been read.
Import importObjects(const QString& path, const std::optional<Names>& objects,
                     double pixelsPerMetre);
Import importWorldOf(const GameLevel& level);

// For a file dialog: "*.prefab" and so on.
QStringList importPatterns();
bool isImportFile(const QString& path);

}  // namespace arcwright
