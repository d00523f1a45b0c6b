// The weapon table's cells to and from a spreadsheet, and what a whole table would change.
#pragma once

#include "panels/tune/weapon_model.h"

class QWidget;

namespace arcwright::ui {

// The rectangle around the cells. With the names in it, it has a row of titles too.
std::string copyCells(const WeaponModel& model, const QModelIndexList& cells);

// A block with titles goes by its names and titles. Any other starts at the first selected cell,
// and a single value fills them all. Figures are passed over.
void pasteCells(WeaponModel& model, const QModelIndexList& cells, const std::string& text);

// Shows what the table changes, and says whether the designer wants that.
bool confirmTableChanges(const Scene& scene, const ImportedTable& table, QWidget* parent);

}  // namespace arcwright::ui
