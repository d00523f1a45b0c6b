#include "exchange/levels/level_file.h"

#include "exchange/levels/level_readers.h"
#include "formats/file_error.h"
#include "scene/text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace arcwright {

GameFileKind kindOfGameFile(const QString& path) {
    static const QRegularExpression unity(R"(^\s*(%YAML|%TAG !u!|--- !u!))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression godot(R"(^\s*\[\s*gd_scene\b)",
                                          QRegularExpression::MultilineOption);
    QFile file(path);
    const QString head = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
                             ? QTextStream(&file).read(4096).replace('\r', '\n')
                             : QString();
    if (head.contains(godot)) return GameFileKind::godot;
    if (head.contains(unity)) return GameFileKind::unity;
    if (head.contains("\"arcwright-collision\"")) return GameFileKind::collision;
    // This says why, if it can't be opened or is not text.
    readEngineText(
        path,
        "In Unity, set Asset Serialization to Force Text; in Godot, save the scene as .tscn.");
    throw FileError(path.toStdString() +
                    ": is neither a Unity scene, prefab or preset nor a Godot 4 scene" +
                    (head.contains("config_version") ? ". Choose a .tscn in this project" : ""));
}

std::shared_ptr<const LevelContents> loadLevel(const QString& path, double pixelsPerMetre,
                                               const Proceed& proceed) {
    LevelBuilder level(path, proceed);
    switch (kindOfGameFile(path)) {
        case GameFileKind::unity: readUnityLevel(path, level); break;
        case GameFileKind::godot: readGodotLevel(path, pixelsPerMetre, level); break;
        case GameFileKind::collision: readCollisionFile(path, pixelsPerMetre, level); break;
    }
    return std::make_shared<const LevelContents>(level.finish());
}

void loadLevels(Scene& scene) {
    for (std::size_t index = 0; GameLevel & level : scene.levels) {
        try {
            level.contents = loadLevel(QString::fromStdString(level.file), level.pixelsPerMetre);
        } catch (const FileError& error) {
            throw FileError(itemOf("levels", index) + ".file: " + error.what());
        }
        ++index;
    }
}

}  // namespace arcwright
