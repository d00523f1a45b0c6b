#pragma once

#include <QImage>

namespace arcwright::ui {

class MainWindow;

// Waits until the window is on screen with its tracks drawn at that time, and returns all of it.
// The image is null if the viewport can't be drawn.
QImage takeScreenshot(MainWindow& window, double time);

// Asks where, and saves the viewport as it is.
void saveViewAsPicture(MainWindow& window);

// As a PNG, atomically. It throws a FileError.
void savePicture(const QString& path, const QImage& image, const QStringList& inputs);

}  // namespace arcwright::ui
