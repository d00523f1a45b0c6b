#pragma once

#include "document/workspace.h"

class QWidget;

namespace arcwright::ui {

// Solves that object's goals with the parameters that the designer ticks. The scene shows the
// answer at once, and keeping it is one undo step. An object with no goals is first given one.
void showSolver(Workspace& workspace, const std::string& object, QWidget* parent);

}  // namespace arcwright::ui
