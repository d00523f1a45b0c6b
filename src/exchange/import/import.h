// A scene from a game's own files: a Unity prefab, preset or exported design, or a Godot 4 scene.
#pragma once

#include "exchange/export/export.h"

#include <QStringList>

namespace arcwright {

// One value, and where it came from.
struct Finding {
    std::string object;  // empty for the world
    std::string label;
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
    Scene scene;
    QString project;  // the folder that was found around the file, or empty
    std::vector<Finding> findings;
    std::vector<std::string> unread;  // sentences: what was not understood, or can't be predicted
    bool hasPixels = false;           // so the scale counts
    std::vector<ScriptNumber> scriptNumbers;
};

// It throws a FileError. The scale is that of a 2D Godot scene that doesn't have its own.
Import importFile(const QString& path, double pixelsPerMetre = usualPixelsPerMetre);

// For a file dialog: "*.prefab" and so on.
QStringList importPatterns();
bool isImportFile(const QString& path);

}  // namespace arcwright
