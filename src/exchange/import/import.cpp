#include "exchange/import/import.h"

#include "exchange/import/importer.h"
#include "formats/file_error.h"
#include "scene/text.h"
#include "scene/validation.h"

#include <QDir>
#include <QRegularExpression>

namespace arcwright {
namespace {

void dropMissingTargets(Import& import) {
    Scene& scene = import.scene;
    for (Missile& missile : scene.missiles) {
        if (missile.target.empty() || findNamed(scene.bodies, missile.target) ||
            findNamed(scene.aircraft, missile.target))
            continue;
        import.unread.push_back(inQuotes(missile.name) + " chases " + inQuotes(missile.target) +
                                ", which is not in this file.");
        missile.target.clear();
    }
}

}  // namespace

Import importFile(const QString& path, double pixelsPerMetre) {
    const std::string text = readEngineText(
        path,
        "In Unity, set Asset Serialization to Force Text; in Godot, save the scene as .tscn.");
    static const QRegularExpression unity(R"(^\s*(%YAML|%TAG !u!|--- !u!))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression godot(R"(^\s*\[\s*gd_scene\b)",
                                          QRegularExpression::MultilineOption);
    const QString head = QString::fromStdString(text.substr(0, 4096));
    Import import;
    if (head.contains(godot)) {
        importGodot(path, pixelsPerMetre, import);
    } else if (head.contains(unity)) {
        importUnity(path, import);
    } else {
        throw FileError(
            path.toStdString() + ": is neither a Unity prefab or preset nor a Godot 4 scene" +
            (head.contains("config_version") ? ". Choose a .tscn in this project" : ""));
    }
    dropMissingTargets(import);
    Names said;
    std::erase_if(import.unread,
                  [&](const std::string& each) { return !said.insert(each).second; });
    if (const auto problem = checkScene(import.scene)) {
        throw FileError(path.toStdString() + ": " + problem->key + ": " + problem->cause);
    }
    return import;
}

QStringList importPatterns() { return {"*.prefab", "*.preset", "*.asset", "*.unity", "*.tscn"}; }

bool isImportFile(const QString& path) {
    return QDir::match(importPatterns(), QFileInfo(path).fileName());
}

}  // namespace arcwright
