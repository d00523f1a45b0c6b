// The tools that tune a body by its outcome, one page each.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace arcwright::ui {

enum class TuneTab { aim, spread, fit, port };

class TunePanel : public QWidget {
    Q_OBJECT

public:
    explicit TunePanel(Workspace& workspace);

    void showTab(TuneTab tab);

private:
    void refresh();

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QLabel* m_title;
    std::vector<QWidget*> m_pages;
};

}  // namespace arcwright::ui
