#include "panels/inspector/inspector_page.h"

#include "document/editing/clipboard_edits.h"
#include "document/editing/edits.h"
#include "panels/inspector/sections.h"
#include "widgets/display_text.h"
#include "widgets/engine_picker.h"
#include "widgets/notes.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace arcwright::ui {
namespace {

constexpr int columns = 3;  // label, editor, reset

Value resetValueOf(const Property& property, const Scene& scene) {
    return (property.inherited ? property.inherited(scene) : std::nullopt)
        .value_or(property.defaultValue);
}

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
            addGroup(group, property.isOfMover && isOptionalSection(group));
        addRow(property);
    }
    m_grid->setAlignment(Qt::AlignTop);
}

void InspectorPage::addGroup(std::string_view name, bool isOptional) {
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
    heading->setObjectName("section " + toQt(name));
    heading->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(heading, &QWidget::customContextMenuRequested, this,
            [=, this](const QPoint& at) { showSectionMenu(name, heading->mapToGlobal(at)); });
    const int line = m_grid->rowCount();
    m_grid->addWidget(heading, line, 0, 1, columns - 1);
    m_groups.push_back({heading, {}});
    if (!isOptional) return;

    auto* remove = m_groups.back().remove = new QToolButton;
    remove->setObjectName("remove " + toQt(name));
    remove->setProperty("role", "reset");
    remove->setIcon(theme::icon("close"));
    remove->setIconSize({12, 12});
    remove->setToolTip(tr("Remove the section %1").arg(translated(name)));
    remove->setAccessibleName(remove->toolTip());
    remove->setFocusPolicy(Qt::TabFocus);
    connect(remove, &QToolButton::clicked, this, [this, name, index = m_groups.size() - 1] {
        removeSection(m_document, name);
        m_groups[index].wasInUse = false;
        refresh();
    });
    m_grid->addWidget(remove, line, 2, Qt::AlignBottom);
}

void InspectorPage::showSectionMenu(std::string_view section, const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setObjectName("sectionMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy Values"), this, [=, this] { copySection(m_document, section); });
    menu->addAction(tr("&Paste Values"), this, [=, this] { pasteSection(m_document, section); })
        ->setEnabled(canPasteSection(section));
    menu->popup(position);
}

void InspectorPage::addRow(const Property& property) {
    const ParameterInfo& info = *property.info;
    const Row row{property, new QLabel(translated(info.label)), makeEditor(property, m_workspace),
                  new QToolButton, property.warning ? makeNote("inspectorWarning") : nullptr};
    row.reset->setObjectName("reset " + toQt(info.key));
    row.reset->setProperty("role", "reset");
    row.reset->setIcon(theme::icon("reset"));
    row.reset->setIconSize({12, 12});
    row.reset->setAccessibleName(tr("Reset %1").arg(translated(info.label)));
    row.reset->setFocusPolicy(Qt::TabFocus);
    connect(row.reset, &QToolButton::clicked, this, [this, property] {
        m_document.edit(tr("Reset %1").arg(translated(property.info->label)), [&](Scene& scene) {
            property.change(scene,
                            [to = resetValueOf(property, scene)](Value& value) { value = to; });
        });
    });

    const int line = m_grid->rowCount();
    m_grid->addWidget(row.label, line, 0);
    m_grid->addWidget(row.editor.widget, line, 1);
    m_grid->addWidget(row.reset, line, 2);
    if (row.warning) m_grid->addWidget(row.warning, line + 1, 1, 1, columns - 1);
    m_groups.back().rows.push_back(row);
}

// Tab goes from field to field. Shift+Tab also stops at the reset arrows.
bool InspectorPage::focusNextPrevChild(bool next) {
    const bool hasMoved = QWidget::focusNextPrevChild(next);
    const QWidget* reached = QApplication::focusWidget();
    const bool isArrow = std::ranges::any_of(m_groups, [reached](const Group& group) {
        return std::ranges::find(group.rows, reached, &Row::reset) != group.rows.end();
    });
    return hasMoved && next && isArrow ? QWidget::focusNextPrevChild(next) : hasMoved;
}

void InspectorPage::addEngineNotes() {
    auto* defaults = new QPushButton(tr("Use this engine's timestep and gravity"));
    defaults->setObjectName("engineDefaults");
    defaults->setFocusPolicy(Qt::TabFocus);
    defaults->setToolTip(tr(
        "Sets the timestep, gravity and bounce threshold that a new project has in this engine."));
    connect(defaults, &QPushButton::clicked, this, [this] { useEngineDefaults(m_document); });
    m_engineDefaults = defaults;
    m_engineNotes = new QLabel;
    m_engineNotes->setProperty("role", "note");
    m_engineNotes->setWordWrap(true);
    m_grid->setRowMinimumHeight(m_grid->rowCount(), 4);
    m_grid->addWidget(defaults, m_grid->rowCount(), 0, 1, columns - 1);
    m_grid->addWidget(m_engineNotes, m_grid->rowCount(), 0, 1, columns - 1);
}

void InspectorPage::refresh() {
    const bool isSameSelection =
        std::exchange(m_selection, m_document.selection()) == m_document.selection();
    for (Group& group : m_groups) {
        const bool isEdited = m_document.inGesture() || isAncestorOf(QApplication::focusWidget());
        group.wasInUse =
            !group.remove || (group.wasInUse && isSameSelection && isEdited) ||
            std::ranges::any_of(group.rows, [this](const Row& row) { return isChanged(row); });
        const bool isOpen = group.wasInUse && (!group.heading || group.heading->isChecked());
        bool anyMatters = false;
        for (const Row& row : group.rows)
            anyMatters |= refresh(row, m_search.isEmpty() ? isOpen : isFound(row)) && isFound(row);
        if (group.heading)
            group.heading->setVisible(anyMatters && (group.wasInUse || !m_search.isEmpty()));
        if (group.remove) group.remove->setVisible(anyMatters && group.wasInUse);
    }
    if (m_engineNotes) {
        m_engineNotes->setText(exactnessText(profileOf(m_document.scene().world.engine), true));
        m_engineNotes->setVisible(m_search.isEmpty());
        m_engineDefaults->setVisible(m_search.isEmpty());
    }
}

bool InspectorPage::isFound(const Row& row) const {
    if (m_search.isEmpty()) return true;
    const ParameterInfo& info = *row.property.info;
    const QString words =
        translated(info.group) + ' ' + translated(info.label) + ' ' + toQt(info.key);
    return std::ranges::all_of(m_search.split(' '), [&](const QString& word) {
        return words.contains(word, Qt::CaseInsensitive);
    });
}

bool InspectorPage::isChanged(const Row& row) const {
    return std::ranges::any_of(row.property.values(m_document.scene()), [&](const Value& value) {
        return value != row.property.defaultValue;
    });
}

// Says whether the row matters to the selection.
bool InspectorPage::refresh(const Row& row, bool isOpen) const {
    const ParameterInfo& info = *row.property.info;
    const std::vector<Value> values = row.property.values(m_document.scene());
    const bool isShown = isOpen && !values.empty();
    const Scene& scene = m_document.scene();
    const bool isVariant = row.property.inherited && row.property.inherited(scene);
    const bool canReset = isShown && std::ranges::count(values, resetValueOf(row.property, scene)) <
                                         std::ssize(values);
    row.label->setVisible(isShown);
    row.editor.widget->setVisible(isShown);
    row.reset->setVisible(canReset && row.property.canBeReset);
    row.reset->setToolTip(isVariant ? tr("Follow the base again") : tr("Reset to the default"));
    // As in a prefab, an override is bold.
    QFont font = row.label->font();
    font.setBold(isVariant && canReset);
    row.label->setFont(font);
    if (row.warning)
        showNote(*row.warning, isShown ? row.property.warning(m_document.scene()) : QString(),
                 "warning");
    if (!isShown) return !values.empty();

    row.editor.show(values);
    // Three fields leave no room for the unit, so the label carries it.
    if (std::holds_alternative<glm::dvec3>(row.property.defaultValue)) {
        row.label->setText(QString("%1 <span style='color:%2'>%3</span>")
                               .arg(translated(info.label), theme::quiet.name(),
                                    toQt(shownUnit(info.unit).symbol)));
    }
    const EngineProfile& profile = profileOf(m_document.scene().world.engine);
    bool isIgnored = ignores(profile, info.key);
    if (isIgnored)
        forEachSelected<Body>(scene, m_document,
                              [&](const Body& body) { isIgnored &= !isMovedByScript(body); });
    const QString help = isIgnored ? tr("%1 has no place for this.").arg(translated(profile.label))
                                   : translated(info.help);
    for (QWidget* widget : {static_cast<QWidget*>(row.label), row.editor.widget}) {
        widget->setEnabled(!isIgnored);
        widget->setToolTip(toolTipText(translated(info.label), help));
    }
    return true;
}

}  // namespace arcwright::ui
