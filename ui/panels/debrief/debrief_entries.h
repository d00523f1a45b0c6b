// The rows of the debrief's lists, for predictions and recordings alike.
#pragma once

#include "document/workspace.h"

namespace arcwright::ui {

struct DebriefEntry {
    double time = 0.0;
    QString title;
    QString detail;
    QColor color;
    std::vector<std::string> actors{};  // who acts, and on whom
};

// Each is in order of time.
std::vector<DebriefEntry> eventEntriesOf(const Workspace& workspace);
// The work can be done on any thread.
std::function<std::vector<DebriefEntry>()> shotEntriesOf(const Workspace& workspace);

}  // namespace arcwright::ui
