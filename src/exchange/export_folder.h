// Writing an export into a folder that may hold other people's files.
#pragma once

#include <QString>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace arcwright {

struct ExportFile {
    std::string path;  // within the folder
    std::string contents;
    std::string object{};  // the name of the one that it is named after, if any
};

// A foreign file is one that Arcwright didn't write, or that has been edited since.
enum class FileState { absent, unchanged, outdated, foreign };

// From each file name that an object was ever given there, without its ending, to the object.
std::map<std::string, std::string> namesGivenIn(const QString& folder);

// What is in each file's place now.
std::vector<FileState> statesOf(const QString& folder, std::span<const ExportFile> files);

std::vector<std::string> foreignAmong(std::span<const ExportFile> files,
                                      std::span<const FileState> states);

// Writes those that are not unchanged, each atomically, and returns the states from before. Without
// consent, a foreign file stops it before it starts. It throws a FileError.
std::vector<FileState> writeExport(const QString& folder, std::span<const ExportFile> files,
                                   bool mayReplaceForeign);

}  // namespace arcwright
