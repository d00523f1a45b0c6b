#pragma once

class QEvent;
class QMainWindow;
class QWidget;

namespace arcwright::ui {

// Gives the keyboard to the next (1) or previous (-1) of the viewport and the panels that are open.
void focusNextPanel(QMainWindow& window, int direction);

// Whether the event offers Space to a control that was reached with Tab. Elsewhere it is a
// shortcut.
bool isSpaceForControl(const QEvent& event, const QWidget* focused);

}  // namespace arcwright::ui
