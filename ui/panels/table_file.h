#pragma once

#include "scene/scene.h"

#include <QString>

class QLabel;

namespace arcwright::ui {

// Asks where, saves the CSV there, and says in the note how that went. It replaces none of
// the scene's files.
void saveTable(const std::string& csv, const QString& suggestion, const Scene& scene, QLabel& note);

}  // namespace arcwright::ui
