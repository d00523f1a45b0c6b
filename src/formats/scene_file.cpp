#include "formats/scene_file.h"

#include "formats/file_error.h"
#include "formats/files.h"

namespace arcwright {

LoadedScene loadScene(const QString& path) {
    constexpr qint64 maxMebibytes = 128;
    const std::string text = readFile(path, maxMebibytes);
    try {
        return readScene(text);
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

void saveScene(const QString& path, const Scene& scene) {
    writeFileAtomically(path, writeScene(scene));
}

}  // namespace arcwright
