#include "exchange/export_folder.h"

#include "exchange/file_names.h"
#include "formats/file_error.h"
#include "formats/files.h"

#include <nlohmann/json.hpp>

#include <QDir>

#include <set>

namespace arcwright {
namespace {

// All that was ever exported to a folder.
struct Manifest {
    std::map<std::string, std::set<std::string>> files;  // the digests that each path may have
    std::map<std::string, std::string> objects;          // by their file names

    bool operator==(const Manifest&) const = default;
};

constexpr qint64 maxMebibytes = 1024;
const char* const manifestName = ".arcwright-export.json";  // both engines pass over a dotfile

// Version control may have changed the line ends.
std::string fingerprintOf(std::string contents) {
    std::erase(contents, '\r');
    return digestOf(contents, 32);
}

// Without a whole one, as after a merge conflict, every file that differs counts as foreign.
Manifest readManifest(const QDir& folder) {
    if (!QFileInfo(folder.filePath(manifestName)).isFile()) return {};
    try {
        const auto json =
            nlohmann::json::parse(readFile(folder.filePath(manifestName), maxMebibytes));
        return {json.at("files"), json.value("objects", nlohmann::json::object())};
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

// A link is replaced and not followed, or the writing would leave the folder.
void replaceFile(const QFileInfo& file, std::string_view contents) {
    makeFolder(file.path());
    if (file.isSymLink()) QFile::remove(file.filePath());
    writeFileAtomically(file.filePath(), contents);
}

void writeManifest(const QDir& folder, const Manifest& manifest) {
    if (manifest == readManifest(folder)) return;
    const nlohmann::json json{{"files", manifest.files},
                              {"format", "arcwright-export"},
                              {"objects", manifest.objects},
                              {"version", 1}};
    replaceFile(QFileInfo(folder.filePath(manifestName)), json.dump(1) + '\n');
}

QFileInfo placeOf(const QDir& folder, const ExportFile& file) {
    return QFileInfo(folder.filePath(QString::fromStdString(file.path)));
}

FileState stateOf(const QDir& folder, const ExportFile& file, const Manifest& manifest) {
    const QFileInfo place = placeOf(folder, file);
    if (!place.exists() && !place.isSymLink()) return FileState::absent;
    if (!place.isFile()) return FileState::foreign;
    const std::string found = fingerprintOf(readFile(place.filePath(), maxMebibytes));
    if (found == fingerprintOf(file.contents)) return FileState::unchanged;
    const auto written = manifest.files.find(file.path);
    const bool isOurs = written != manifest.files.end() && written->second.contains(found);
    return isOurs && !place.isSymLink() ? FileState::outdated : FileState::foreign;
}

}  // namespace

std::map<std::string, std::string> namesGivenIn(const QString& folder) {
    return (folder.isEmpty() ? Manifest{} : readManifest(QDir(folder))).objects;
}

std::vector<FileState> statesOf(const QString& folder, std::span<const ExportFile> files) {
    const QDir directory(folder);
    const Manifest manifest = readManifest(directory);
    std::vector<FileState> states(files.size());
    std::ranges::transform(files, states.begin(), [&](const ExportFile& file) {
        return stateOf(directory, file, manifest);
    });
    return states;
}

std::vector<std::string> foreignAmong(std::span<const ExportFile> files,
                                      std::span<const FileState> states) {
    std::vector<std::string> paths;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (states[index] == FileState::foreign) paths.push_back(files[index].path);
    }
    return paths;
}

std::vector<FileState> writeExport(const QString& folder, std::span<const ExportFile> files,
                                   bool mayReplaceForeign) {
    const QDir directory(folder);
    std::vector<FileState> states = statesOf(folder, files);
    if (const auto foreign = foreignAmong(files, states); !foreign.empty() && !mayReplaceForeign) {
        throw FileError(directory.filePath(QString::fromStdString(foreign.front())).toStdString() +
                        ": Arcwright did not write this file, or it was edited since");
    }
    // While the files are written, each may be the old or the new one.
    Manifest meanwhile = readManifest(directory);
    for (const ExportFile& file : files) {
        if (!file.object.empty()) meanwhile.objects[stemOf(file.path)] = file.object;
    }
    Manifest afterwards = meanwhile;
    for (const ExportFile& file : files) {
        const std::string fingerprint = fingerprintOf(file.contents);
        meanwhile.files[file.path].insert(fingerprint);
        afterwards.files[file.path] = {fingerprint};
    }
    writeManifest(directory, meanwhile);
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (states[index] == FileState::unchanged) continue;
        replaceFile(placeOf(directory, files[index]), files[index].contents);
    }
    writeManifest(directory, afterwards);
    return states;
}

}  // namespace arcwright
