// The figures of one shot, with how far each has moved during a drag.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;

namespace arcwright::ui {

class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Workspace& workspace);

private:
    struct Tile {
        QLabel* value;
        QLabel* change;
    };

    void refresh();
    std::optional<std::size_t> chooseBody();

    Workspace& m_workspace;
    QLabel* m_summary;
    std::vector<Tile> m_tiles;
    std::string m_shown;  // stays while an obstacle or the world is being edited
};

}  // namespace arcwright::ui
