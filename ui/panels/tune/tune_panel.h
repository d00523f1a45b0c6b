// The tools that tune the selected body, aircraft or missile, one page each.
#pragma once

#include "document/workspace.h"
#include "scene/fields.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace arcwright::ui {

// A body's. For another kind, they stand for its tabs in the same places.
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
    struct Page {
        MoverKind kind;
        QString label;
        QWidget* widget;
    };
    std::vector<Page> m_pages;
    std::optional<MoverKind> m_kind;  // whose tabs are shown
};

}  // namespace arcwright::ui
