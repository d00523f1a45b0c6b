#pragma once

#include "document/workspace.h"

namespace arcwright::ui {

// A sortable table of the scene's bodies or of the presets. It stays open, and follows every edit.
void showShotTable(Workspace& workspace, QWidget* parent);

}  // namespace arcwright::ui
