#include "panels/outliner/outliner.h"

#include "document/editing/edits.h"
#include "widgets/actions.h"
#include "widgets/cell_delegate.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

class NameDelegate final : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

private:
    // A rename that finished beneath a dialog would take away the name that it works on. So it
    // waits when a dialog takes the keyboard, and Enter finishes it at once, where Qt queues that.
    bool eventFilter(QObject* editor, QEvent* event) override {
        if (event->type() == QEvent::FocusOut && QApplication::activeModalWidget()) return false;
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return CellDelegate::eventFilter(editor, event);
        emit commitData(static_cast<QWidget*>(editor));
        emit closeEditor(static_cast<QWidget*>(editor));
        return true;
    }
};

}  // namespace

Outliner::Outliner(Workspace& workspace) : m_document(workspace.document), m_model(workspace) {
    setModel(&m_model);
    setItemDelegate(new NameDelegate(this));
    setAccessibleName(tr("Outliner"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle);  // what tells names apart is often at their end
    setExpandsOnDoubleClick(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(OutlinerModel::nameColumn, QHeaderView::Stretch);
    header()->setMinimumSectionSize(28);
    header()->resizeSection(OutlinerModel::eyeColumn, 28);

    connect(&m_document, &Document::selectionChanged, this, &Outliner::showSelection);
    connect(&m_model, &OutlinerModel::modelReset, this, &Outliner::showRows);
    const auto rememberAs = [this](bool isOpen) {
        return [this, isOpen](const QModelIndex& index) {
            if (!m_model.isFiltered()) m_isOpen[m_model.nameAt(index)] = isOpen;
        };
    };
    connect(this, &QTreeView::collapsed, this, rememberAs(false));
    connect(this, &QTreeView::expanded, this, rememberAs(true));
    connect(&m_model, &OutlinerModel::dataChanged, this, [this](const QModelIndex& first) {
        if (!first.parent().isValid()) showSelection();
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &Outliner::takeSelection);
    showSelection();
}

void Outliner::renameSelected() {
    if (m_document.selection().empty()) return;
    setFocus();
    edit(currentIndex().siblingAtColumn(OutlinerModel::nameColumn));
}

void Outliner::renameSelectedGroup() {
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const QModelIndex index = m_model.index(row, OutlinerModel::nameColumn);
        if (!m_model.isGroup(index) || m_model.namesAt(index) != m_document.selection()) continue;
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        return renameSelected();
    }
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleEyeAt(event->pos())) {
        QTreeView::mousePressEvent(event);
    }
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleEyeAt(event->pos())) QTreeView::mouseDoubleClickEvent(event);
}

// Qt would finish a rename here, even in the midst of an undo, and then use rows that the new name
// has taken away.
void Outliner::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    const QPersistentModelIndex to(current);
    const QPersistentModelIndex from(previous);
    if (QWidget* editor = indexWidget(from); editor && !m_isSyncing) commitData(editor);
    if (QWidget* editor = indexWidget(from)) closeEditor(editor, QAbstractItemDelegate::NoHint);
    QTreeView::currentChanged(to, from);
}

bool Outliner::toggleEyeAt(const QPoint& position) {
    const QModelIndex index = indexAt(position);
    const bool isEye = index.column() == OutlinerModel::eyeColumn && !m_model.nameAt(index).empty();
    if (isEye) toggleHidden(m_document, m_model.namesAt(index));
    return isEye;
}

// A recording starts open, and a level folded. Says whether any of these rows can be opened.
bool Outliner::openRows(const QModelIndex& parent) {
    bool hasBranches = false;
    for (int row = 0; row < m_model.rowCount(parent); ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        if (!m_model.hasChildren(index)) continue;
        hasBranches = true;
        const auto known = m_isOpen.find(m_model.nameAt(index));
        if (!m_model.isFiltered() &&
            !(known == m_isOpen.end() ? !m_model.isLevel(index) : known->second))
            continue;
        expand(index);
        openRows(index);
    }
    return hasBranches;
}

void Outliner::showRows() {
    scheduleDelayedItemsLayout();  // or else each row that opens would lay them all out
    setRootIsDecorated(openRows({}));
    showSelection();
}

void Outliner::addSelectedRows(const QModelIndex& parent, QItemSelection& rows) const {
    const Names& names = m_document.selection();
    for (int row = 0; row < m_model.rowCount(parent); ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        const std::string& name = m_model.nameAt(index);
        if (m_model.isGroup(index)) {
            addSelectedRows(index, rows);
            continue;
        }
        if (name.empty() ? names.empty() : names.contains(name)) {
            // Runs of rows are joined, because Qt's work grows with the square of their number.
            const bool continuesRun = !rows.isEmpty() && rows.back().parent() == parent &&
                                      rows.back().bottom() == row - 1;
            const QModelIndex first = continuesRun ? QModelIndex(rows.takeLast().topLeft()) : index;
            rows.select(first, index.siblingAtColumn(OutlinerModel::eyeColumn));
        }
        if (m_model.hasChildren(index) && m_document.hasSelectionIn(name))
            addSelectedRows(index, rows);
    }
}

void Outliner::showSelection() {
    if (m_isSyncing) return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection rows;
    addSelectedRows({}, rows);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    const bool isOnItsGroup = m_model.isGroup(currentIndex()) &&
                              m_model.namesAt(currentIndex()) == m_document.selection();
    if (!rows.isEmpty() && !rows.contains(currentIndex()) && !isOnItsGroup) {
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        if (currentIndex().parent().isValid()) scrollTo(currentIndex());  // which opens its groups
    }
}

void Outliner::takeSelection() {
    if (m_isSyncing) return;
    const QModelIndexList rows = selectedIndexes();
    Names names;
    for (const QModelIndex& index : rows) names.merge(m_model.namesAt(index));
    names.erase("");  // the world's
    {
        const QScopedValueRollback syncing(m_isSyncing, true);
        m_document.select(std::move(names));
    }
    // A group's row stands for its members, and they are what shows as selected.
    if (std::ranges::any_of(rows, [this](const QModelIndex& row) { return m_model.isGroup(row); }))
        showSelection();
}

QWidget* withFilter(Outliner* outliner, const Document& document) {
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setPlaceholderText(Outliner::tr("Filter by name"));
    filter->setClearButtonEnabled(true);
    filter->setFixedHeight(24);
    QObject::connect(filter, &QLineEdit::textChanged, outliner, &Outliner::setFilter);
    QObject::connect(&document, &Document::wasReset, filter, &QLineEdit::clear);
    QObject::connect(filter, &QLineEdit::returnPressed, outliner, qOverload<>(&QWidget::setFocus));

    auto* panel = new QWidget;
    panel->addAction(
        makeAction(panel, "find", Outliner::tr("&Filter by Name"), {QKeySequence::Find}, [filter] {
            filter->setFocus();
            filter->selectAll();
        }));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 5, 6, 0);
    row->addWidget(filter);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(outliner);
    return panel;
}

}  // namespace arcwright::ui
