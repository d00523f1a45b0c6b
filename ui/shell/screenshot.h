#pragma once

#include <QImage>

namespace arcwright::ui {

class MainWindow;

// Waits until the window is on screen with its tracks drawn at that time, and returns all of it.
// The image is null if the viewport can't be drawn.
QImage takeScreenshot(MainWindow& window, double time);

}  // namespace arcwright::ui
