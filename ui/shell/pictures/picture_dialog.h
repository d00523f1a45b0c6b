// Asking for a picture's or a clip's size, and saving it.
#pragma once

namespace arcwright::ui {

class MainWindow;

void chooseAndSavePicture(MainWindow& window);
// From the timeline's in point to its out point.
void chooseAndSaveClip(MainWindow& window);

}  // namespace arcwright::ui
