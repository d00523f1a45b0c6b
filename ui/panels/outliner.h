// The list of objects. Its context menu shows the actions that are added to it.
#pragma once

#include "panels/outliner_model.h"

#include <QTreeView>

namespace arcwright::ui {

class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Document& document);

    void renameSelected();

    QSize sizeHint() const override { return {200, 300}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}  // letters are shortcuts here

private:
    bool toggleEyeAt(const QPoint& position);
    void showSelection();
    void takeSelection();

    Document& m_document;
    OutlinerModel m_model;
    bool m_isSyncing = false;
};

}  // namespace arcwright::ui
