#include "panels/tune/tune_page.h"

#include "panels/inspector/inspector_page.h"
#include "widgets/display_text.h"
#include "widgets/tables.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {

TunePage::TunePage(Workspace& workspace) : m_workspace(workspace), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(10, 4, 8, 8);
    m_grid->setHorizontalSpacing(2);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    connect(&workspace.document, &Document::sceneChanged, this, &TunePage::refreshIfShown);
    connect(&workspace.document, &Document::selectionChanged, this, &TunePage::refreshIfShown);
    connect(&workspace.studies, &Studies::changed, this, &TunePage::refreshIfShown);
}

void TunePage::showEvent(QShowEvent* /*event*/) {
    refreshIfShown();
    renewRequests();
}

void TunePage::hideEvent(QHideEvent* /*event*/) { renewRequests(); }

void TunePage::refreshIfShown() {
    if (!isVisible() || !subject()) return;
    if (m_parameters) m_parameters->refresh();
    refresh(*subject());
}

void TunePage::renewRequests() {
    m_workspace.studies.request(
        [this](Studies::Requests& requests) { request(requests, isVisible()); });
}

Document::Edit TunePage::ofSubject(const std::function<void(Body&)>& change) const {
    return [change, name = m_workspace.studies.subject()](Scene& scene) {
        if (Body* body = findNamed(scene.bodies, name)) change(*body);
    };
}

void TunePage::addParameters(std::string_view group) {
    std::vector<Property> properties;
    for (const Parameter<Body>& parameter : parametersOf<Body>()) {
        if (parameter.info.group != group) continue;
        const auto values = [this, &parameter](const Scene& scene) {
            const Body* body = m_workspace.studies.subjectIn(scene);
            return body && parameter.matters(*body) ? std::vector{parameter.get(*body)}
                                                    : std::vector<Value>();
        };
        const auto change = [this, &parameter](Scene& scene,
                                               const std::function<void(Value&)>& edit) {
            ofSubject([&](Body& body) {
                Value value = parameter.get(body);
                edit(value);
                parameter.set(body, value);
            })(scene);
        };
        properties.push_back({&parameter.info, parameter.defaultValue(), values, change, false});
    }
    m_parameters = new InspectorPage(properties, m_workspace, false);
    addRow(m_parameters, "parameters");
}

void TunePage::addRow(const QString& label, QWidget* field, const char* name, const QString& help) {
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

void TunePage::addRow(QWidget* widget, const char* name) {
    widget->setObjectName(name);
    m_grid->addWidget(widget, m_grid->rowCount(), 0, 1, 2);
}

void TunePage::showRow(QWidget* field, bool isShown) {
    field->setVisible(isShown);
    m_captions.at(field)->setVisible(isShown);
}

void TunePage::addHeading(const QString& text) {
    auto* heading = new QLabel(text);
    heading->setProperty("role", "heading");
    addRow(heading, "heading");
}

QLabel* TunePage::addNote(const char* name) {
    QLabel* note = makeNote(name);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addRow(note, name);
    return note;
}

QPushButton* TunePage::addButton(const QString& text, const char* name, const QString& help,
                                 const std::function<void()>& press) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(toolTipText(text, help));
    connect(button, &QPushButton::clicked, this, press);
    addRow(button, name);
    return button;
}

QComboBox* TunePage::makeChoice() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QTableWidget* TunePage::makeTable(const QStringList& titles, int rows) {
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
