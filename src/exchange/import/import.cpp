#include "exchange/import/import.h"

#include "exchange/import/importer.h"
#include "exchange/levels/level_file.h"
#include "formats/file_error.h"
#include "scene/text.h"
#include "scene/validation.h"

#include <QDir>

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
    Import import;
    if (kindOfGameFile(path) == GameFileKind::godot) {
        importGodot(path, std::nullopt, pixelsPerMetre, import);
    } else {
        importUnity(path, std::nullopt, import);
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
