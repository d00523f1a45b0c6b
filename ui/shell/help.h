#pragma once

class QString;
class QWidget;

namespace arcwright::ui {

// What the mouse does. Keys are shown in the menus.
void showControls(QWidget& window);
void showAbout(QWidget& window);

void showError(QWidget* window, const QString& summary, const QString& cause);

}  // namespace arcwright::ui
