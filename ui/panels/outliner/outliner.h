// The tree of objects. Its context menu shows the actions that are added to it.
#pragma once

#include "panels/outliner/outliner_model.h"

#include <QTreeView>

namespace arcwright::ui {

class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Workspace& workspace);

    void renameSelected();
    // Starts to rename the group that is the selection, if there is one.
    void renameSelectedGroup();
    void selectAll() override { m_document.select(m_model.listedNames()); }
    void setFilter(const QString& text) { m_model.setFilter(text); }

    QSize sizeHint() const override { return {200, 300}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}  // letters are shortcuts here

private:
    bool toggleEyeAt(const QPoint& position);
    bool openRows(const QModelIndex& parent);
    void showRows();
    void addSelectedRows(const QModelIndex& parent, QItemSelection& rows) const;
    void showSelection();
    void takeSelection();

    Document& m_document;
    OutlinerModel m_model;
    std::map<std::string, bool> m_isOpen;  // as the user has left each row
    bool m_isSyncing = false;
};

// The outliner, beneath a field that filters it by name.
QWidget* withFilter(Outliner* outliner, const Document& document);

}  // namespace arcwright::ui
