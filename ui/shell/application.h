#pragma once

class QApplication;

namespace arcwright::ui {

// The application's name, for its settings, and its look.
void setUpApplication(QApplication& application);

}  // namespace arcwright::ui
