#pragma once

class QMainWindow;

namespace arcwright::ui {

class Document;

// Finds any of the menus' commands, or an object to select, by a few of its letters.
void showCommandPalette(QMainWindow& window, Document& document);

}  // namespace arcwright::ui
