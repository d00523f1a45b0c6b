#pragma once

class QMenu;

namespace arcwright::ui {

class MainWindow;

// A choice takes effect at the next start, which it offers to make at once.
void addLanguageMenu(QMenu& parent, MainWindow& window);

}  // namespace arcwright::ui
