// Our editor scripts, which write a level's collision from inside the engine.
#pragma once

#include <QString>

namespace arcwright {

// Puts the script in the project around that path, and says where. It throws a FileError rather
// than replace a file that differs.
QString addLevelExporter(const QString& path);

}  // namespace arcwright
