#pragma once

#include "document/workspace.h"

class QWidget;

namespace arcwright::ui {

// The charge curve of the body being tuned, with the range that it gives. It hides itself while
// that body has no charge.
QWidget* makeChargeCard(Workspace& workspace);

}  // namespace arcwright::ui
