// The scene's goals, each met or missed. It hides when there are none.
#pragma once

#include "document/workspace.h"

#include <QListWidget>

namespace arcwright::ui {

class GoalList : public QListWidget {
    Q_OBJECT

public:
    explicit GoalList(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    std::vector<std::size_t> m_order;  // the goal in each row
};

}  // namespace arcwright::ui
