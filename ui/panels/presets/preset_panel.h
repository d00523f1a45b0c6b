// The preset library: search it, add from it, apply from it, and save to it.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace arcwright::ui {

class PresetPanel : public QWidget {
    Q_OBJECT

public:
    explicit PresetPanel(Workspace& workspace);

    // Those that don't need a preset to be chosen, for a menu.
    QList<QAction*> generalActions() const { return {m_save, m_search, m_table, m_addFromFile}; }

signals:
    void wantsAttention();

private:
    void makeActions();
    void layOut();
    void fill();
    void enableActions();
    const Preset* chosen() const;
    void use(void (*edit)(Document&, const Preset&));

    void saveSelection();
    void addFromFile();
    void store(const std::vector<Preset>& presets);
    void share();
    void remove();

    Workspace& m_workspace;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    QLabel* m_note;
    QAction* m_add = nullptr;
    QAction* m_apply = nullptr;
    QAction* m_share = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_save = nullptr;
    QAction* m_search = nullptr;
    QAction* m_table = nullptr;
    QAction* m_addFromFile = nullptr;
};

}  // namespace arcwright::ui
