// Plain text in labels and tables.
#pragma once

#include <QStringList>

class QLabel;
class QTableWidget;

namespace arcwright::ui {

// It wraps, and is hidden until it has something to say. `name` is its object name.
QLabel* makeNote(const char* name);
// `role` picks its style from the theme. It hides when it is empty.
void showNote(QLabel& label, const QString& text, const char* role = "note");

// It can't be edited, and has no row numbers.
QTableWidget* makeReadOnlyTable(const QStringList& titles);
// All but the first column are for figures.
void setCell(QTableWidget& table, int row, int column, const QString& text);

}  // namespace arcwright::ui
