#include "panels/presets/preset_panel.h"

#include "document/editing/edits.h"
#include "exchange/export/file_names.h"
#include "formats/file_error.h"
#include "panels/tune/weapon_table_dialog.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "widgets/actions.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/theme.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

QString titleOf(const Preset& preset) {
    return preset.isBuiltIn() ? translated(preset.name()) : oneLine(preset.name());
}

QString iconOf(const Preset& preset) {
    return QStringList{"body", "aircraft", "missile"}.at(static_cast<int>(preset.design.index()));
}

QString summaryOf(const World& world, const Body& body) {
    const Aim aim = aimOf(launchVelocity(world, body));
    return PresetPanel::tr("A body of %1, launched at %2 and %3. Tuned for %4.")
        .arg(figureText(body.mass, 2, "kg"), figureText(aim.speed, 1, "m/s"),
             figureText(aim.elevation, 0, "°"), translated(profileOf(world.engine).label));
}

QString summaryOf(const World& /*world*/, const Aircraft& aircraft) {
    return PresetPanel::tr("An aircraft that cruises at %1 and turns at %2.")
        .arg(figureText(aircraft.airframe.cruiseSpeed, 0, "m/s"),
             figureText(aircraft.airframe.turnRate, 0, "°/s"));
}

QString summaryOf(const World& /*world*/, const Missile& missile) {
    return PresetPanel::tr("A missile that flies at %1 and turns at %2.")
        .arg(figureText(glm::length(missile.velocity), 0, "m/s"),
             figureText(missile.turnRate, 0, "°/s"));
}

QToolButton* toolButtonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + " button");
    button->setDefaultAction(action);
    return button;
}

}  // namespace

PresetPanel::PresetPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_filter(new QLineEdit),
      m_list(new QTreeWidget),
      m_note(makeNote("presetNote")) {
    m_filter->setObjectName("presetFilter");
    m_filter->setPlaceholderText(tr("Search"));
    m_filter->setAccessibleName(tr("Search the presets"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedHeight(24);
    m_list->setObjectName("presetList");
    m_list->setAccessibleName(tr("Presets"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(0);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    makeActions();
    layOut();

    connect(m_filter, &QLineEdit::textChanged, this, &PresetPanel::fill);
    connect(m_filter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::itemActivated, m_add, &QAction::trigger);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &PresetPanel::enableActions);
    connect(&workspace.shelf, &PresetShelf::changed, this, &PresetPanel::fill);
    connect(&workspace.document, &Document::selectionChanged, this, &PresetPanel::enableActions);
    fill();
}

void PresetPanel::makeActions() {
    m_add = makeAction(this, "add-preset", tr("Add to the Scene"), {}, [this] { use(addPreset); });
    m_add->setIconText(tr("Add"));
    m_add->setToolTip(tr("Adds the preset to the scene. So does a double click."));
    m_apply = makeAction(this, "apply-preset", tr("Apply to the Selection"), {},
                         [this] { use(applyPreset); });
    m_apply->setIconText(tr("Apply"));
    m_apply->setToolTip(
        tr("Gives its values to the selection, which keeps its place and heading."));
    m_share = makeAction(this, "share-preset", tr("Share as a File…"), {}, [this] { share(); });
    m_remove =
        makeAction(this, "remove-preset", tr("Delete the Preset…"), {}, [this] { remove(); });
    m_save = makeAction(this, "save-preset", tr("&Save the Selection as a Preset…"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [this] { saveSelection(); });
    m_search =
        makeAction(this, "search-presets", tr("&Find a Preset"), {Qt::CTRL | Qt::Key_P}, [this] {
            emit wantsAttention();
            m_filter->setFocus();
            m_filter->selectAll();
        });
    m_table = makeAction(this, "shot-table", tr("Weapon &Table…"), {Qt::CTRL | Qt::Key_T},
                         [this] { showWeaponTable(m_workspace, this); });
    m_addFromFile = makeAction(this, "add-preset-file", tr("&Add Presets from a File…"), {},
                               [this] { addFromFile(); });
    m_list->addActions({m_add, m_apply, m_share, m_remove});
}

void PresetPanel::layOut() {
    auto* more = new QToolButton;
    more->setIcon(theme::icon("more"));
    more->setToolTip(tr("Share, delete, or add from a file"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions({m_share, m_remove, m_addFromFile});

    const auto rowOf = [](std::initializer_list<QWidget*> widgets, int top, int bottom) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(6, top, 6, bottom);
        row->setSpacing(3);
        for (QWidget* widget : widgets) row->addWidget(widget);
        return row;
    };
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(rowOf({m_filter, toolButtonFor(m_save), toolButtonFor(m_table)}, 5, 0));
    layout->addWidget(m_list);
    layout->addLayout(rowOf({m_note}, 2, 2));
    layout->addLayout(rowOf({makeButton(m_add), makeButton(m_apply), more}, 3, 5));
}

void PresetPanel::fill() {
    const QString current = m_list->currentItem() ? m_list->currentItem()->text(0) : QString();
    const QStringList words = m_filter->text().simplified().split(' ', Qt::SkipEmptyParts);
    m_list->clear();
    for (int index = -1; const Preset& preset : m_workspace.shelf.presets()) {
        ++index;
        const QString name = titleOf(preset);
        const QString owner = preset.isBuiltIn() ? QString() : tr("yours");
        const QString searched =
            QStringList{name, oneLine(preset.name()),
                        QStringList{tr("body"), tr("aircraft"), tr("missile")}.at(
                            static_cast<int>(preset.design.index())),
                        owner}
                .join(' ');
        if (!std::ranges::all_of(words, [&](const QString& word) {
                return searched.contains(word, Qt::CaseInsensitive);
            }))
            continue;
        auto* item = new QTreeWidgetItem(m_list, {name, owner});
        item->setIcon(0, theme::icon(iconOf(preset)));
        item->setForeground(1, theme::quiet);
        item->setData(0, Qt::UserRole, index);
        item->setToolTip(
            0, toolTipText(
                   name,
                   std::visit([&](const auto& design) { return summaryOf(preset.world, design); },
                              preset.design)));
        if (!m_list->currentItem() && name == current) m_list->setCurrentItem(item);
    }
    if (!m_list->currentItem()) m_list->setCurrentItem(m_list->topLevelItem(0));

    const std::vector<std::string>& problems = m_workspace.shelf.problems();
    showNote(*m_note, m_list->topLevelItemCount() == 0 ? tr("No preset matches.") : QString());
    if (!problems.empty())
        showNote(*m_note, tr("Preset files that can't be read: %1").arg(problems.size()),
                 "warning");
    m_note->setToolTip(problems.empty() ? QString()
                                        : toolTipText(tr("The first"), toQt(problems.front())));
    enableActions();
}

void PresetPanel::enableActions() {
    const Document& document = m_workspace.document;
    const Preset* preset = chosen();
    m_add->setEnabled(preset);
    m_share->setEnabled(preset);
    m_apply->setEnabled(preset && canApply(document, *preset));
    m_remove->setEnabled(preset && !preset->isBuiltIn());
    m_save->setEnabled(!selectedMovers(document).empty());
}

const Preset* PresetPanel::chosen() const {
    const std::vector<Preset>& presets = m_workspace.shelf.presets();
    const QTreeWidgetItem* item = m_list->currentItem();
    const std::size_t index = item ? item->data(0, Qt::UserRole).toUInt() : presets.size();
    return index < presets.size() ? &presets[index] : nullptr;
}

void PresetPanel::use(void (*edit)(Document&, const Preset&)) {
    Document& document = m_workspace.document;
    const Preset& preset = *chosen();
    const World before = document.scene().world;
    edit(document, preset);
    QStringList remarks;
    if (document.scene().world.wind != before.wind)
        remarks << tr("The scene had no wind, and now has the preset's.");
    if (std::holds_alternative<Body>(preset.design) && !preset.isBuiltIn() &&
        preset.world.engine != before.engine) {
        remarks << tr("It was tuned for %1, so its arc differs here.")
                       .arg(translated(profileOf(preset.world.engine).label));
    }
    showNote(*m_note, remarks.join(' '));
}

void PresetPanel::saveSelection() {
    Document& document = m_workspace.document;
    document.finishEdits();
    std::vector<Preset> presets = presetsOf(document.scene(), document.selection());
    if (presets.empty()) return;
    if (presets.size() == 1) {
        QInputDialog dialog(this);
        dialog.setWindowTitle(tr("Save as a Preset"));
        dialog.setLabelText(tr("Its name in the library:"));
        dialog.resize(340, 0);  // room for its title
        dialog.setOkButtonText(tr("Save"));
        dialog.setTextValue(oneLine(presets.front().name()));
        if (dialog.exec() != QDialog::Accepted) return;
        const QString name = dialog.textValue().trimmed().left(200);
        if (!name.isEmpty()) presets.front().rename(name.toStdString());
    }
    store(presets);
}

void PresetPanel::addFromFile() {
    for (const QString& path : QFileDialog::getOpenFileNames(
             this, tr("Add Presets"), {}, tr("Presets and scenes (*.arc.json);;All files (*)"))) {
        try {
            store(loadPresets(path));
        } catch (const FileError& error) {
            showError(this, tr("That file can't be added."), error.what());
        }
    }
}

void PresetPanel::store(const std::vector<Preset>& presets) {
    if (presets.size() > limits::presetsInFile) {
        return showError(this, tr("Nothing was saved."),
                         tr("At most %1 presets can be saved at once.").arg(limits::presetsInFile));
    }
    QStringList taken;
    for (const Preset& preset : presets) {
        if (m_workspace.shelf.hasOwn(preset.name()))
            taken << "“" + shortName(preset.name(), 40) + "”";
    }
    const QString names = taken.mid(0, 5).join(", ") + (taken.size() > 5 ? "…" : "");
    if (!taken.isEmpty() &&
        !confirm(this, tr("Your library already has %1.").arg(names), tr("Replace")))
        return;
    try {
        m_workspace.shelf.store(presets);
    } catch (const FileError& error) {
        return showError(this, tr("The preset was not saved."), error.what());
    }
    m_filter->clear();
    m_list->setCurrentItem(
        m_list->findItems(oneLine(presets.front().name()), Qt::MatchExactly).value(0));
    emit wantsAttention();
}

void PresetPanel::share() {
    const Preset preset = *chosen();
    const QString path =
        askWhereToSave(this, tr("Share a Preset"), toQt(safeFileName(preset.name())) + ".arc.json",
                       tr("Presets (*.arc.json)"), ".arc.json");
    try {
        if (!path.isEmpty()) savePreset(path, preset);
    } catch (const FileError& error) {
        showError(this, tr("The preset was not saved."), error.what());
    }
}

void PresetPanel::remove() {
    const Preset preset = *chosen();
    if (!confirm(
            this,
            tr("Delete the preset “%1”? This can't be undone.").arg(shortName(preset.name(), 40)),
            tr("Delete")))
        return;
    try {
        m_workspace.shelf.remove(preset);
    } catch (const FileError& error) {
        showError(this, tr("The preset was not deleted."), error.what());
    }
}

}  // namespace arcwright::ui
