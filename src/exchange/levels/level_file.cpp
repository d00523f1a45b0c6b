#include "exchange/levels/level_file.h"

#include "exchange/levels/level_readers.h"
#include "formats/file_error.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace arcwright {
namespace {

// Each reading makes its meshes anew, so they are compared by what they hold.
bool isSamePart(const LevelPart& a, LevelPart b) {
    const bool isSameMesh = a.mesh && b.mesh &&
                            std::ranges::equal(a.mesh->vertices(), b.mesh->vertices()) &&
                            std::ranges::equal(a.mesh->triangles(), b.mesh->triangles());
    if (isSameMesh) b.mesh = a.mesh;
    return a == b && a.role == b.role && a.layers == b.layers && a.collidesWith == b.collidesWith;
}

}  // namespace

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
        translatable(
            "In Unity, set Asset Serialization to Force Text; in Godot, save the scene as .tscn."));
    const std::string fault = tr(
        "%1: is neither a Unity scene, prefab or preset nor a Godot 4 scene", path.toStdString());
    throw FileError(
        head.contains("config_version") ? tr("%1. Choose a .tscn in this project", fault) : fault);
}

std::shared_ptr<const LevelContents> loadLevel(const QString& path, double pixelsPerMetre,
                                               const Proceed& proceed) {
    LevelBuilder level(path, proceed);
    level.contents().file = path.toStdString();
    level.contents().pixelsPerMetre = pixelsPerMetre;
    try {
        switch (kindOfGameFile(path)) {
            case GameFileKind::unity: readUnityLevel(path, level); break;
            case GameFileKind::godot: readGodotLevel(path, pixelsPerMetre, level); break;
            case GameFileKind::collision: readCollisionFile(path, pixelsPerMetre, level); break;
        }
    } catch (const FileError& error) {
        throw LevelError(error.what(), std::make_shared<const LevelContents>(level.finish()));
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

std::vector<std::size_t> currentStampsOf(const LevelContents& level) {
    std::vector<std::size_t> stamps;
    stamps.reserve(level.files.size());
    for (const std::string& file : level.files)
        stamps.push_back(stampOf(QString::fromStdString(file)));
    return stamps;
}

std::vector<std::string> changesBetween(const LevelContents& before, const LevelContents& after) {
    std::vector<std::string> added;
    std::vector<std::string> removed;
    std::vector<std::string> changed;
    auto old = before.parts.begin();
    for (const LevelPart& part : after.parts) {
        for (; old != before.parts.end() && old->name < part.name; ++old)
            removed.push_back(old->name);
        if (old == before.parts.end() || old->name != part.name) {
            added.push_back(part.name);
        } else if (!isSamePart(*old++, part)) {
            changed.push_back(part.name);
        }
    }
    for (; old != before.parts.end(); ++old) removed.push_back(old->name);

    std::vector<std::string> sentences;
    if (!added.empty()) sentences.push_back(tr("Added %1.", quotedList(added, 3)));
    if (!changed.empty()) sentences.push_back(tr("Changed %1.", quotedList(changed, 3)));
    if (!removed.empty()) sentences.push_back(tr("Removed %1.", quotedList(removed, 3)));
    return sentences;
}

}  // namespace arcwright
