#include "panels/outliner.h"

#include "document/edits.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace arcwright::ui {

Outliner::Outliner(Document& document) : m_document(document), m_model(document) {
    setModel(&m_model);
    setAccessibleName(tr("Outliner"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(OutlinerModel::nameColumn, QHeaderView::Stretch);
    header()->setMinimumSectionSize(28);
    header()->resizeSection(OutlinerModel::eyeColumn, 28);

    connect(&document, &Document::selectionChanged, this, &Outliner::showSelection);
    connect(&m_model, &OutlinerModel::modelReset, this, &Outliner::showSelection);
    connect(&m_model, &OutlinerModel::dataChanged, this, &Outliner::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &Outliner::takeSelection);
    showSelection();
}

void Outliner::renameSelected() {
    if (m_document.selection().empty()) return;
    setFocus();
    edit(currentIndex().siblingAtColumn(OutlinerModel::nameColumn));
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleEyeAt(event->pos())) {
        QTreeView::mousePressEvent(event);
    }
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleEyeAt(event->pos())) QTreeView::mouseDoubleClickEvent(event);
}

bool Outliner::toggleEyeAt(const QPoint& position) {
    const QModelIndex index = indexAt(position);
    const bool isEye = index.row() > 0 && index.column() == OutlinerModel::eyeColumn;
    if (isEye) toggleHidden(m_document, {m_model.nameAt(index.row())});
    return isEye;
}

void Outliner::showSelection() {
    if (m_isSyncing) return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const Names& names = m_document.selection();
    QItemSelection rows;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (row == 0 ? !names.empty() : !names.contains(m_model.nameAt(row))) continue;
        // Runs of rows are joined, because Qt's work grows with the square of their number.
        const bool continuesRun = !rows.isEmpty() && rows.back().bottom() == row - 1;
        const int first = continuesRun ? rows.takeLast().top() : row;
        rows.select(m_model.index(first, 0), m_model.index(row, OutlinerModel::eyeColumn));
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty() && !rows.contains(currentIndex())) {
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void Outliner::takeSelection() {
    if (m_isSyncing) return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    Names names;
    for (const QModelIndex& index : selectedIndexes()) {
        if (index.row() > 0) names.insert(m_model.nameAt(index.row()));
    }
    m_document.select(std::move(names));
}

}  // namespace arcwright::ui
