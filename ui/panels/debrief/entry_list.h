// Moments on the timeline, as a list. A click or Enter goes to one.
#pragma once

#include "panels/debrief/debrief_entries.h"

#include <QListWidget>

namespace arcwright::ui {

class EntryList : public QListWidget {
public:
    static constexpr std::size_t mostEntries = 5000;

    // `name` is its object name, and `emptyText` shows while it has no entries.
    EntryList(Workspace& workspace, const char* name, QString emptyText);

    void showEntries(std::vector<DebriefEntry> entries);
    const std::vector<DebriefEntry>& entries() const { return m_entries; }

private:
    void goTo(int row);
    void paintEvent(QPaintEvent* event) override;
    // An input method would take the letters that are shortcuts.
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override {
        return query == Qt::ImEnabled ? false : QListWidget::inputMethodQuery(query);
    }

    Workspace& m_workspace;
    QString m_emptyText;
    std::vector<DebriefEntry> m_entries;
};

}  // namespace arcwright::ui
