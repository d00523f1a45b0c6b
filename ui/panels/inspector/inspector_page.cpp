#include "panels/inspector/inspector_page.h"

#include "document/editing/edits.h"
#include "widgets/display_text.h"
#include "widgets/engine_picker.h"
#include "widgets/notes.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace arcwright::ui {
namespace {

constexpr int columns = 3;  // label, editor, reset

}  // namespace

InspectorPage::InspectorPage(std::span<const Property> properties, Workspace& workspace,
                             bool hasHeadings)
    : m_workspace(workspace), m_document(workspace.document), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(hasHeadings ? QMargins(10, 0, 2, 8) : QMargins());
    m_grid->setHorizontalSpacing(2);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnMinimumWidth(0, labelWidth);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(2, hasHeadings ? 18 : 0);

    std::string_view group;
    if (!hasHeadings) m_groups.push_back({nullptr, {}});
    for (const Property& property : properties) {
        if (hasHeadings && std::exchange(group, property.info->group) != property.info->group)
            addGroup(group);
        addRow(property);
    }
    m_grid->setAlignment(Qt::AlignTop);
}

void InspectorPage::addGroup(std::string_view name) {
    auto* heading = new QToolButton;
    heading->setProperty("role", "heading");
    heading->setText(translated(name));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QIcon chevron = theme::icon("closed");
    chevron.addFile(":/icons/open.svg", {}, QIcon::Normal, QIcon::On);
    heading->setIcon(chevron);
    heading->setIconSize({12, 12});
    heading->setCheckable(true);
    heading->setChecked(true);
    connect(heading, &QToolButton::toggled, this, [this] { refresh(); });
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, columns);
    m_groups.push_back({heading, {}});
}

void InspectorPage::addRow(const Property& property) {
    const ParameterInfo& info = *property.info;
    const Row row{property, new QLabel(translated(info.label)), makeEditor(property, m_workspace),
                  new QToolButton, property.warning ? makeNote("inspectorWarning") : nullptr};
    // Three fields leave no room for the unit, so the label carries it.
    if (std::holds_alternative<glm::dvec3>(property.defaultValue)) {
        row.label->setText(QString("%1 <span style='color:%2'>%3</span>")
                               .arg(translated(info.label), theme::quiet.name(), toQt(info.unit)));
    }
    row.reset->setObjectName("reset " + toQt(info.key));
    row.reset->setProperty("role", "reset");
    row.reset->setIcon(theme::icon("reset"));
    row.reset->setIconSize({12, 12});
    row.reset->setToolTip(tr("Reset to the default"));
    row.reset->setAccessibleName(tr("Reset %1").arg(translated(info.label)));
    row.reset->setFocusPolicy(Qt::TabFocus);
    connect(row.reset, &QToolButton::clicked, this, [this, property] {
        m_document.edit(tr("Reset %1").arg(translated(property.info->label)), [&](Scene& scene) {
            property.change(scene, [&](Value& value) { value = property.defaultValue; });
        });
    });

    const int line = m_grid->rowCount();
    m_grid->addWidget(row.label, line, 0);
    m_grid->addWidget(row.editor.widget, line, 1);
    m_grid->addWidget(row.reset, line, 2);
    if (row.warning) m_grid->addWidget(row.warning, line + 1, 1, 1, columns - 1);
    m_groups.back().rows.push_back(row);
}

void InspectorPage::addEngineNotes() {
    auto* defaults = new QPushButton(tr("Use this engine's timestep and gravity"));
    defaults->setObjectName("engineDefaults");
    defaults->setFocusPolicy(Qt::TabFocus);
    defaults->setToolTip(
        tr("Sets the timestep, gravity and bounce limit that a new project has in this engine."));
    connect(defaults, &QPushButton::clicked, this, [this] { useEngineDefaults(m_document); });
    m_engineNotes = new QLabel;
    m_engineNotes->setProperty("role", "note");
    m_engineNotes->setWordWrap(true);
    m_grid->setRowMinimumHeight(m_grid->rowCount(), 4);
    m_grid->addWidget(defaults, m_grid->rowCount(), 0, 1, columns - 1);
    m_grid->addWidget(m_engineNotes, m_grid->rowCount(), 0, 1, columns - 1);
}

void InspectorPage::refresh() {
    for (const Group& group : m_groups) {
        bool anyMatters = false;
        for (const Row& row : group.rows)
            anyMatters |= refresh(row, !group.heading || group.heading->isChecked());
        if (group.heading) group.heading->setVisible(anyMatters);
    }
    if (m_engineNotes) {
        m_engineNotes->setText(exactnessText(profileOf(m_document.scene().world.engine), true));
    }
}

// Says whether the row matters to the selection.
bool InspectorPage::refresh(const Row& row, bool isOpen) const {
    const ParameterInfo& info = *row.property.info;
    const std::vector<Value> values = row.property.values(m_document.scene());
    const bool isShown = isOpen && !values.empty();
    const bool isChanged = std::ranges::any_of(
        values, [&](const Value& value) { return value != row.property.defaultValue; });
    row.label->setVisible(isShown);
    row.editor.widget->setVisible(isShown);
    row.reset->setVisible(isShown && isChanged && row.property.canBeReset);
    if (row.warning)
        showNote(*row.warning, isShown ? row.property.warning(m_document.scene()) : QString(),
                 "warning");
    if (!isShown) return !values.empty();

    row.editor.show(values);
    const EngineProfile& profile = profileOf(m_document.scene().world.engine);
    const bool isIgnored = ignores(profile, info.key);
    const QString help = isIgnored ? tr("%1 has no place for this.").arg(translated(profile.label))
                                   : translated(info.help);
    for (QWidget* widget : {static_cast<QWidget*>(row.label), row.editor.widget}) {
        widget->setEnabled(!isIgnored);
        widget->setToolTip(toolTipText(translated(info.label), help));
    }
    return true;
}

}  // namespace arcwright::ui
