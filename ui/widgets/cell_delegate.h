// For editing in place, in a table, a list or a tree.
#pragma once

#include <QStyledItemDelegate>

namespace arcwright::ui {

// Qt refills an open editor whenever its model reports a change, which overwrites what is being
// typed. This does so only if the cell's own value has changed.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const final {
        const QVariant value = index.data(Qt::EditRole);
        if (editor->property("cellValue") == value) return;
        editor->setProperty("cellValue", value);
        fillEditor(editor, index);
    }

protected:
    virtual void fillEditor(QWidget* editor, const QModelIndex& index) const {
        QStyledItemDelegate::setEditorData(editor, index);
    }
};

}  // namespace arcwright::ui
