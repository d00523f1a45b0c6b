#pragma once

#include "shell/pictures/clip_file.h"
#include "viewport/viewport.h"

namespace arcwright::ui {

class MainWindow;

// Waits until the window is on screen with its tracks drawn at that time, and returns all of it.
// The image is null if the viewport can't be drawn.
QImage takeScreenshot(MainWindow& window, double time);

inline constexpr Range pictureSides{64, 8192};  // px

// "1920x1080", with any sign between the two.
std::optional<QSize> parseSize(const QString& text);

// Each moves the playhead to its time. It throws a FileError if nothing can be drawn.
Frames framesOf(MainWindow& window, const PictureOptions& options, const TimeSpan& span,
                int perSecond);

// In the last folder, named after the scene.
QString suggestedPath(MainWindow& window, const QString& ending);
void askAndSavePicture(MainWindow& window, const QImage& image);

// As a PNG, atomically. It throws a FileError.
void savePicture(const QString& path, const QImage& image, const QStringList& inputs);

}  // namespace arcwright::ui
