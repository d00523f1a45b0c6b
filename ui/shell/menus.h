// The menu bar and the toolbar.
#pragma once

namespace arcwright::ui {

class MainWindow;

void addMenus(MainWindow& window);

}  // namespace arcwright::ui
