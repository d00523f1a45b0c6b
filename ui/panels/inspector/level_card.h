// The selected level or part of one: what it holds, what is left out, and what can be done.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace arcwright::ui {

struct LevelActions {
    QAction* reload;
    QAction* locate;
    QAction* importAgain;
    QAction* addExporter;
};

class LevelCard : public QWidget {
    Q_OBJECT

public:
    LevelCard(Workspace& workspace, const LevelActions& actions);

private:
    void refresh();
    void showLevel(const GameLevel& level);
    void showParts(const GameLevel& level);

    Workspace& m_workspace;
    QLabel* m_summary;
    QLabel* m_changes;
    QLabel* m_warnings;
    QPushButton* m_toggle;
    QPushButton* m_aim;
    QList<QPushButton*> m_levelButtons;
};

}  // namespace arcwright::ui
