#include "panels/tune/tune_form.h"

#include "panels/inspector/inspector_page.h"
#include "widgets/display_text.h"
#include "widgets/tables.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {

TuneForm::TuneForm(Workspace& workspace) : m_workspace(workspace), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(10, 4, 8, 8);
    m_grid->setHorizontalSpacing(2);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    connect(&workspace.document, &Document::sceneChanged, this, &TuneForm::refreshIfShown);
    connect(&workspace.document, &Document::selectionChanged, this, &TuneForm::refreshIfShown);
    connect(&workspace.studies, &Studies::changed, this, &TuneForm::refreshIfShown);
}

void TuneForm::showEvent(QShowEvent* /*event*/) { refreshIfShown(); }

void TuneForm::addRow(const QString& label, QWidget* field, const char* name, const QString& help) {
    auto* caption = new QLabel(label);
    caption->setMinimumWidth(InspectorPage::labelWidth);
    field->setObjectName(name);
    field->setAccessibleName(label);
    if (field->focusPolicy() != Qt::NoFocus) field->setFocusPolicy(Qt::TabFocus);
    for (QWidget* widget : {static_cast<QWidget*>(caption), field})
        widget->setToolTip(toolTipText(label, help));
    const int row = m_grid->rowCount();
    m_grid->addWidget(caption, row, 0);
    m_grid->addWidget(field, row, 1);
    m_captions[field] = caption;
}

void TuneForm::addRow(QWidget* widget, const char* name) {
    widget->setObjectName(name);
    m_grid->addWidget(widget, m_grid->rowCount(), 0, 1, 2);
}

void TuneForm::showRow(QWidget* field, bool isShown) {
    field->setVisible(isShown);
    m_captions.at(field)->setVisible(isShown);
}

void TuneForm::addHeading(const QString& text) {
    auto* heading = new QLabel(text);
    heading->setProperty("role", "heading");
    addRow(heading, "heading");
}

QLabel* TuneForm::addNote(const char* name) {
    QLabel* note = makeNote(name);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addRow(note, name);
    return note;
}

QPushButton* TuneForm::addButton(const QString& text, const char* name, const QString& help,
                                 const std::function<void()>& press) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(toolTipText(text, help));
    connect(button, &QPushButton::clicked, this, press);
    addRow(button, name);
    return button;
}

QComboBox* TuneForm::makeChoice() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QTableWidget* TuneForm::makeTable(const QStringList& titles, int rows) {
    constexpr int rowHeight = 20;
    QTableWidget* table = makeReadOnlyTable(titles);
    table->setRowCount(rows);
    table->setProperty("role", "compact");
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->horizontalHeader()->setFixedHeight(rowHeight);
    table->horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->verticalHeader()->setMinimumSectionSize(rowHeight);
    table->verticalHeader()->setDefaultSectionSize(rowHeight);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::TabFocus);
    table->setShowGrid(false);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setFixedHeight((rows + 1) * rowHeight + 2);
    return table;
}

}  // namespace arcwright::ui
