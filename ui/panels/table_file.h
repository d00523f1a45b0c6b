#pragma once

#include <QString>

class QLabel;

namespace arcwright::ui {

// Asks where, saves the CSV there, and says in the note how that went.
void saveTable(const std::string& csv, const QString& suggestion, QLabel& note);

}  // namespace arcwright::ui
