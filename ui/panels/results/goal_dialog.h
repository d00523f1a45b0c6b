#pragma once

#include "document/workspace.h"

class QWidget;

namespace arcwright::ui {

// Each asks in a dialog, and makes one undo step. A new goal starts around the figure's value.
void addGoal(Workspace& workspace, const std::string& object, std::optional<Figure> figure,
             QWidget* parent);
// Its bounds are suggested.
void addGoal(Workspace& workspace, const Goal& draft, QWidget* parent);
void editGoal(Workspace& workspace, std::size_t index, QWidget* parent);

}  // namespace arcwright::ui
