#include "formats/scene_file.h"

#include "formats/file_error.h"
#include "formats/files.h"

#include <QDir>

namespace arcwright {
namespace {

template <typename Convert>
void convertPaths(Scene& scene, const Convert& convert) {
    const auto update = [&](std::string& file) {
        // A file that is built into the program is found from anywhere.
        if (file.empty() || file.starts_with(":/")) return;
        file = convert(QString::fromStdString(file)).toStdString();
    };
    for (Recording& recording : scene.recordings) update(recording.file);
    for (Obstacle& obstacle : scene.obstacles) update(obstacle.file);
}

}  // namespace

LoadedScene loadScene(const QString& path) {
    constexpr qint64 maxMebibytes = 128;
    const std::string text = readFile(path, maxMebibytes);
    try {
        LoadedScene loaded = readScene(text);
        convertPaths(loaded.scene, [folder = QFileInfo(path).absoluteDir()](QString file) {
            return QDir::cleanPath(folder.absoluteFilePath(file.replace('\\', '/')));
        });
        return loaded;
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

void saveScene(const QString& path, Scene scene) {
    convertPaths(scene, [folder = QFileInfo(path).absoluteDir()](const QString& file) {
        return folder.relativeFilePath(file);
    });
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
