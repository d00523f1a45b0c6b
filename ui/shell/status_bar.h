// The engine and how exact it is, warnings, and how long the prediction took or still takes.
#pragma once

#include "document/workspace.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace arcwright::ui {

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

private:
    bool isBusy() const;
    void showEngine();
    void showWarnings();
    void showProgress();

    Workspace& m_workspace;
    QLabel* m_engine;
    QLabel* m_warnings;
    QLabel* m_timing;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QTimer m_progressTimer;
};

}  // namespace arcwright::ui
