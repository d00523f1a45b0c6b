#include "widgets/tables.h"

#include <QHeaderView>
#include <QShortcut>

namespace arcwright::ui {

QTableWidget* makeReadOnlyTable(const QStringList& titles) {
    auto* table = new QTableWidget(0, static_cast<int>(titles.size()));
    table->setHorizontalHeaderLabels(titles);
    table->horizontalHeader()->setHighlightSections(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(23);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    return table;
}

void setCell(QTableWidget& table, int row, int column, const QString& text) {
    if (!table.item(row, column)) table.setItem(row, column, new QTableWidgetItem);
    table.item(row, column)->setText(text);
    table.item(row, column)
        ->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

void onEnter(QAbstractItemView& view, const std::function<void(const QModelIndex&)>& act) {
    auto* enter = new QShortcut(&view);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    QObject::connect(enter, &QShortcut::activated, &view, [&view, act] {
        if (view.currentIndex().isValid()) act(view.currentIndex());
    });
}

}  // namespace arcwright::ui
