// The actions that move the playhead, for the timeline's bar and the Playback menu.
#pragma once

#include "document/workspace.h"

#include <QAction>

namespace arcwright::ui {

QList<QAction*> makeTransportActions(Workspace& workspace, QObject* parent);

}  // namespace arcwright::ui
