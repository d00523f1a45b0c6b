#pragma once

#include "document/workspace.h"

class QWidget;

namespace arcwright::ui {

// It stays open beside the main window, and follows every edit.
void showWeaponTable(Workspace& workspace, QWidget* parent);

}  // namespace arcwright::ui
