#pragma once

#include "shell/main_window.h"

namespace arcwright::ui {

// Asks about the unsaved work of each editor that crashed. `windowFor` is given the path of a scene
// to recover, which may be empty.
void offerRecovery(QWidget* parent,
                   const std::function<MainWindow&(const QString& path)>& windowFor);

}  // namespace arcwright::ui
