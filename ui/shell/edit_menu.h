#pragma once

class QToolBar;

namespace arcwright::ui {

class MainWindow;

// Undo and redo go on the bar too, and what acts on the selection in the outliner's menu.
void addEditMenu(MainWindow& window, QToolBar& bar);

}  // namespace arcwright::ui
