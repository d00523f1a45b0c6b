// Plain text in labels.
#pragma once

#include <QString>

class QLabel;

namespace arcwright::ui {

// It wraps, and is hidden until it has something to say. `name` is its object name.
QLabel* makeNote(const char* name);
// `role` picks its style from the theme. It hides when it is empty.
void showNote(QLabel& label, const QString& text, const char* role = "note");

}  // namespace arcwright::ui
