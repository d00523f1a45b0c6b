// Whole files in and out. Both functions throw a FileError that names the file.
#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace arcwright {

std::string readFile(const QString& path, qint64 maxMebibytes);

// The file is the old one or the new one, whole, whatever happens.
void writeFileAtomically(const QString& path, std::string_view bytes);

}  // namespace arcwright
