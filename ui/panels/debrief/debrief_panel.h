// The shot log, the events and the bookmarks.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace arcwright::ui {

class EntryList;

class DebriefPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebriefPanel(Workspace& workspace);

    // To bookmark the playhead, and to set and clear the in and out points.
    const QList<QAction*>& markActions() const { return m_marks; }

signals:
    void wantsAttention();

private:
    QList<QAction*> makeMarkActions();
    QWidget* makeBookmarksPage();
    void bookmarkPlayhead();
    void showEvent(QShowEvent* event) override;
    void refresh();

    Workspace& m_workspace;
    QTabBar* m_tabs;
    EntryList* m_shots;
    EntryList* m_events;
    EntryList* m_bookmarks;
    QLabel* m_trim;
    QList<QAction*> m_marks;
    Worker m_worker;
};

}  // namespace arcwright::ui
