#pragma once

#include "panels/tune/tune_page.h"

namespace arcwright::ui {

TunePage* makeAimPage(Workspace& workspace);
TunePage* makeSpreadPage(Workspace& workspace);
TunePage* makeFitPage(Workspace& workspace);
TunePage* makePortPage(Workspace& workspace);

}  // namespace arcwright::ui
