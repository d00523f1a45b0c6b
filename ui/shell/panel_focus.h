#pragma once

class QMainWindow;

namespace arcwright::ui {

// Gives the keyboard to the next (1) or previous (-1) of the viewport and the panels that are open.
void focusNextPanel(QMainWindow& window, int direction);

}  // namespace arcwright::ui
