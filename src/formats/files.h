// Whole files in and out. Each function throws a FileError that names the file.
#pragma once

#include <QString>

#include <functional>
#include <string>
#include <string_view>

namespace arcwright {

std::string readFile(const QString& path, qint64 maxMebibytes);

// Absolute, with every link followed as the system does it. The file need not exist.
QString realPathOf(const QString& path);

// Whether the path is in the folder or below it, with every link followed.
bool isInside(const QString& folder, const QString& path);

// With the folders above it.
void makeFolder(const QString& path);

// The file is the old one or the new one, whole, whatever happens.
void writeFileAtomically(const QString& path, std::string_view bytes);

// The same, for contents that `produce` hands over piece by piece.
using Write = std::function<void(std::string_view bytes)>;
void writeFileAtomically(const QString& path, const std::function<void(const Write&)>& produce);

}  // namespace arcwright
