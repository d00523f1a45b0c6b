// Writing an export into a folder that may hold other people's files, and other scenes'.
#pragma once

#include "exchange/export/export_manifest.h"

#include <QStringList>

#include <span>
#include <string>
#include <vector>

namespace arcwright {

struct ExportFile {
    std::string path;  // within the folder
    std::string contents;
};

// All that one export does to its folder.
struct FolderUpdate {
    std::vector<ExportFile> files;
    std::vector<std::string> removals;  // the files of objects that were renamed or deleted
    std::string sceneKey;
    std::string listedKey;
    SceneExports exports;  // what belongs to the scene afterwards
    QStringList inputs;    // which it must not replace, even with consent
};

// A foreign file is one that Arcwright didn't write, or that has been edited since.
enum class FileState { absent, unchanged, outdated, foreign };

// What is in each file's place now.
std::vector<FileState> statesOf(const QString& folder, std::span<const ExportFile> files);
bool isForeign(const QString& folder, const std::string& path, const Manifest& manifest);

std::vector<std::string> foreignAmong(std::span<const ExportFile> files,
                                      std::span<const FileState> states);

// Writes the files that are not unchanged, each atomically, and returns their states from before.
// Without consent, a foreign file stops it before it starts. It throws a FileError.
std::vector<FileState> writeExport(const QString& folder, const FolderUpdate& update,
                                   bool mayReplaceForeign);

}  // namespace arcwright
