// The selected recording's file: what it holds or what is wrong with it, and what can be done.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;

namespace arcwright::ui {

struct RecordingActions {
    QAction* align;
    QAction* options;
    QAction* reload;
    QAction* locate;
};

class RecordingCard : public QWidget {
    Q_OBJECT

public:
    RecordingCard(Workspace& workspace, const RecordingActions& actions);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_summary;
    QLabel* m_warnings;
};

}  // namespace arcwright::ui
