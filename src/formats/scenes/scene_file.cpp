#include "formats/scenes/scene_file.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/output_guard.h"

#include <QDir>

namespace arcwright {
namespace {

template <typename Convert>
void convertPaths(Scene& scene, const Convert& convert) {
    std::map<std::string, std::string> converted;  // many obstacles may share a file
    const auto update = [&](std::string& file) {
        // A file that is built into the program is found from anywhere.
        if (file.empty() || file.starts_with(":/")) return;
        const auto [entry, isNew] = converted.try_emplace(file);
        if (isNew) entry->second = convert(QString::fromStdString(file)).toStdString();
        file = entry->second;
    };
    for (Recording& recording : scene.recordings) update(recording.file);
    for (Obstacle& obstacle : scene.obstacles) update(obstacle.file);
    for (GameLevel& level : scene.levels) update(level.file);
    for (Body& body : scene.bodies) {
        update(body.file);
        update(body.source.file);
    }
}

QDir realFolderOf(const QString& scenePath) { return QFileInfo(realPathOf(scenePath)).dir(); }

// A path starts from the folder that the scene is really in. Version 0.1 stored it from the folder
// as it was named, links and all, so a file that is only there is found too.
QString resolve(const QString& file, const QDir& realFolder, const QDir& namedFolder) {
    const QString joined = realFolder.absoluteFilePath(file);
    const QString tidy = QDir::cleanPath(joined);
    // After a link, ".." is not the folder before it in the path.
    if (QFileInfo::exists(joined)) return isSameFile(joined, tidy) ? tidy : realPathOf(joined);
    const QString named = QDir::cleanPath(namedFolder.absoluteFilePath(file));
    return QFileInfo::exists(named) ? named : tidy;
}

// A link below the scene's folder stays in the path, and one that only leads round to it doesn't.
QString relativeTo(const QDir& realFolder, const QString& file) {
    const QFileInfo given(file);
    const QString direct = realFolder.relativeFilePath(given.absoluteFilePath());
    const QString real =
        realFolder.relativeFilePath(realPathOf(given.path()) + '/' + given.fileName());
    return real.count("../") < direct.count("../") ? real : direct;
}

}  // namespace

LoadedScene loadScene(const QString& path) {
    constexpr qint64 maxMebibytes = 128;
    const std::string text = readFile(path, maxMebibytes);
    try {
        LoadedScene loaded = readScene(text);
        convertPaths(loaded.scene, [&](QString file) {
            return resolve(file.replace('\\', '/'), realFolderOf(path),
                           QFileInfo(path).absoluteDir());
        });
        return loaded;
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

void saveScene(const QString& path, Scene scene) {
    checkOutput(path, FileKind::scene, filesOf(scene));
    convertPaths(scene, [&](const QString& file) { return relativeTo(realFolderOf(path), file); });
    writeFileAtomically(path, writeScene(scene));
}

std::string sceneNameOf(const QString& path) {
    QString name = QFileInfo(path).fileName();
    for (const QString ending : {".json", ".arc"}) {
        if (name.endsWith(ending, Qt::CaseInsensitive)) name.chop(ending.size());
    }
    return name.toStdString();
}

}  // namespace arcwright
