// Tables and lists that only show.
#pragma once

#include <QTableWidget>

namespace arcwright::ui {

// It can't be edited, and has no row numbers.
QTableWidget* makeReadOnlyTable(const QStringList& titles);
// All but the first column are for figures.
void setCell(QTableWidget& table, int row, int column, const QString& text);

// Enter acts on the current cell, and no longer presses the dialog's default button.
void onEnter(QAbstractItemView& view, const std::function<void(const QModelIndex&)>& act);

}  // namespace arcwright::ui
