// The figures of one shot or flight, with how far each has moved during a drag, and the goals.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace arcwright::ui {

class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Workspace& workspace);

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Tile {
        QWidget* box;
        QLabel* caption;
        QLabel* value;
        QLabel* change;
    };

    void refresh();
    void arrange(std::size_t figures);
    std::optional<std::size_t> chooseActor();

    Workspace& m_workspace;
    QLabel* m_summary;
    QLabel* m_certainty;
    QToolButton* m_addGoal;
    QToolButton* m_solve;
    QGridLayout* m_grid;
    std::vector<Tile> m_tiles;
    std::size_t m_arranged = 0;
    bool m_followsPlayhead = false;
    std::string m_shown;  // stays while an obstacle or the world is being edited
};

}  // namespace arcwright::ui
