#pragma once

class QMainWindow;
class QWidget;

namespace arcwright::ui {

// The sheet of shortcuts, which is read off the window's menus, and of what the mouse does.
void showControls(QMainWindow& window);
void showAbout(QWidget& window);

}  // namespace arcwright::ui
