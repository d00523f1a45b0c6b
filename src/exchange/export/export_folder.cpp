#include "exchange/export/export_folder.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/output_guard.h"
#include "scene/translation.h"

#include <QDir>

namespace arcwright {
namespace {

constexpr qint64 maxMebibytes = 1024;

QFileInfo placeOf(const QString& folder, const std::string& path) {
    return QFileInfo(QDir(folder).filePath(QString::fromStdString(path)));
}

// A link is replaced and not followed, or the writing would leave the folder.
void replaceFile(const QFileInfo& file, std::string_view contents) {
    makeFolder(file.path());
    if (file.isSymLink()) QFile::remove(file.filePath());
    writeFileAtomically(file.filePath(), contents);
}

void writeManifest(const QString& folder, const Manifest& manifest) {
    if (manifest != readManifest(folder))
        replaceFile(placeOf(folder, manifestName), textOf(manifest));
}

FileState stateOf(const QString& folder, const ExportFile& file, const Manifest& manifest) {
    const QFileInfo place = placeOf(folder, file.path);
    if (!place.exists() && !place.isSymLink()) return FileState::absent;
    if (place.isFile() &&
        fingerprintOf(readFile(place.filePath(), maxMebibytes)) == fingerprintOf(file.contents)) {
        return FileState::unchanged;
    }
    return isForeign(folder, file.path, manifest) ? FileState::foreign : FileState::outdated;
}

}  // namespace

std::vector<FileState> statesOf(const QString& folder, std::span<const ExportFile> files) {
    const Manifest manifest = readManifest(folder);
    std::vector<FileState> states(files.size());
    std::ranges::transform(files, states.begin(),
                           [&](const ExportFile& file) { return stateOf(folder, file, manifest); });
    return states;
}

bool isForeign(const QString& folder, const std::string& path, const Manifest& manifest) {
    const QFileInfo place = placeOf(folder, path);
    if (place.isSymLink() || !place.isFile()) return place.isSymLink() || place.exists();
    const auto written = manifest.files.find(path);
    return written == manifest.files.end() ||
           !written->second.contains(fingerprintOf(readFile(place.filePath(), maxMebibytes)));
}

std::vector<std::string> foreignAmong(std::span<const ExportFile> files,
                                      std::span<const FileState> states) {
    std::vector<std::string> paths;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (states[index] == FileState::foreign) paths.push_back(files[index].path);
    }
    return paths;
}

std::vector<FileState> writeExport(const QString& folder, const FolderUpdate& update,
                                   bool mayReplaceForeign) {
    const std::vector<ExportFile>& files = update.files;
    std::vector<FileState> states = statesOf(folder, files);
    for (std::size_t index = 0; index < files.size(); ++index) {
        const QString path = placeOf(folder, files[index].path).filePath();
        if (states[index] != FileState::unchanged) checkNotAnInput(path, update.inputs);
        if (states[index] == FileState::foreign && !mayReplaceForeign) {
            throw FileError(tr("%1: Arcwright did not write this file, or it was edited since",
                               path.toStdString()));
        }
    }

    // While the files are written, each may be the old or the new one.
    Manifest manifest = readManifest(folder);
    SceneExports& meanwhile = manifest.scenes[update.listedKey];
    meanwhile.files.insert(update.exports.files.begin(), update.exports.files.end());
    meanwhile.names.insert(update.exports.names.begin(), update.exports.names.end());
    for (const ExportFile& file : files)
        manifest.files[file.path].insert(fingerprintOf(file.contents));
    writeManifest(folder, manifest);

    for (std::size_t index = 0; index < files.size(); ++index) {
        const auto& [path, contents] = files[index];
        if (states[index] != FileState::unchanged) replaceFile(placeOf(folder, path), contents);
        manifest.files[path] = {fingerprintOf(contents)};
    }
    for (const std::string& path : update.removals) {
        QFile file(placeOf(folder, path).filePath());
        if (file.exists() && !file.remove()) {
            throw FileError(tr("%1: can't be deleted: %2", file.fileName().toStdString(),
                               file.errorString().toStdString()));
        }
        manifest.files.erase(path);
    }
    manifest.scenes.erase(update.listedKey);
    manifest.scenes[update.sceneKey] = update.exports;
    for (const auto& [name, object] : update.exports.names) manifest.unclaimedNames.erase(name);
    writeManifest(folder, manifest);
    return states;
}

}  // namespace arcwright
