#include "widgets/notes.h"

#include <QHeaderView>
#include <QLabel>
#include <QStyle>
#include <QTableWidget>

namespace arcwright::ui {

QLabel* makeNote(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->hide();
    return label;
}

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

void showNote(QLabel& label, const QString& text, const char* role) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
    label.setProperty("role", role);
    label.style()->polish(&label);
}

}  // namespace arcwright::ui
