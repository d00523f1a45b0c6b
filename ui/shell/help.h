#pragma once

class QWidget;

namespace arcwright::ui {

// What the mouse does. Keys are shown in the menus.
void showControls(QWidget& window);
void showAbout(QWidget& window);

}  // namespace arcwright::ui
