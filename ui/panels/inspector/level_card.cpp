#include "panels/inspector/level_card.h"

#include "document/editing/level_edits.h"
#include "panels/inspector/flags_editors.h"
#include "widgets/actions.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {
namespace {

QString linesOf(const std::vector<std::string>& sentences) {
    QStringList lines;
    for (const std::string& sentence : sentences) lines << oneLine(sentence);
    return lines.join("\n\n");
}

QString countsOf(const GameLevel& level) {
    const auto countOf = [&](PartRole role) {
        return static_cast<int>(std::ranges::count(partsOf(level), role, &LevelPart::role));
    };
    const QLocale english(QLocale::English);
    QString text = LevelCard::tr("Solid colliders: %1   Triggers: %2")
                       .arg(english.toString(countOf(PartRole::solid)),
                            english.toString(countOf(PartRole::trigger)));
    if (!level.switchedOff.empty())
        text += '\n' + LevelCard::tr("Switched off: %1").arg(level.switchedOff.size());
    return text;
}

QString optionOf(const LevelPart& part, std::string_view key) {
    const Parameter<Obstacle>& parameter = parameterOf<Obstacle>(key);
    return translated(parameter.info.options.at(std::get<Choice>(parameter.get(part)).index).label);
}

QString descriptionOf(const Scene& scene, const LevelPart& part) {
    if (part.role == PartRole::placeholder)
        return LevelCard::tr(
            "A placeholder. This could not be read, so shots pass through it. The level says why.");
    const auto material = [&](double value, std::string_view key, CombineMode mode) {
        return QString::number(value, 'g', 4) +
               (mode == CombineMode::engineDefault ? "" : ", " + optionOf(part, key));
    };
    QStringList layers;
    for (int bit = 0; const QString& label : layerLabelsOf(scene)) {
        if (part.layers.has(bit++)) layers << label;
    }
    QStringList lines{
        part.role == PartRole::trigger
            ? LevelCard::tr("%1, a trigger: it stops nothing").arg(optionOf(part, "shape"))
            : optionOf(part, "shape"),
        LevelCard::tr("At x %1  y %2  z %3")
            .arg(shownNumber(part.position.x, 2, "m"), shownNumber(part.position.y, 2, "m"),
                 shownNumber(part.position.z, 2, "m")),
        layers.isEmpty() ? LevelCard::tr("On no layer")
                         : LevelCard::tr("Layers: %1").arg(layers.mid(0, 4).join(", "))};
    if (part.role == PartRole::solid) {
        lines << LevelCard::tr("Bounciness %1")
                     .arg(material(part.restitution, "restitutionCombine", part.restitutionCombine))
              << LevelCard::tr("Friction %1")
                     .arg(material(part.friction, "frictionCombine", part.frictionCombine));
    }
    return lines.join('\n');
}

}  // namespace

LevelCard::LevelCard(Workspace& workspace, const LevelActions& actions)
    : m_workspace(workspace),
      m_summary(makeNote("levelSummary")),
      m_changes(makeNote("levelChanges")),
      m_warnings(makeNote("levelWarnings")),
      m_toggle(new QPushButton),
      m_aim(new QPushButton(tr("Make It the Target"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 0, 22, 0);
    grid->setSpacing(4);
    grid->addWidget(m_summary, 0, 0, 1, 3);
    for (int column = 0; QAction * action : {actions.reload, actions.locate, actions.importAgain})
        grid->addWidget(m_levelButtons.emplace_back(makeButton(action)), 1, column++);
    grid->addWidget(m_changes, 2, 0, 1, 3);
    grid->addWidget(m_warnings, 3, 0, 1, 3);
    grid->addWidget(m_levelButtons.emplace_back(makeButton(actions.addExporter)), 4, 0, 1, 3);
    grid->addWidget(m_toggle, 5, 0, 1, 3);
    grid->addWidget(m_aim, 6, 0, 1, 3);
    for (QLabel* label : {m_summary, m_changes, m_warnings})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_toggle->setObjectName("togglePart");
    m_aim->setObjectName("aimAtTrigger");
    for (QPushButton* button : {m_toggle, m_aim}) button->setFocusPolicy(Qt::TabFocus);

    Document& document = workspace.document;
    connect(m_toggle, &QPushButton::clicked, this,
            [&] { toggleParts(document, document.selection()); });
    connect(m_aim, &QPushButton::clicked, this, [&] {
        aimAtTrigger(document, workspace.studies.subject(),
                     std::string(*document.selection().begin()));
    });
    connect(&document, &Document::selectionChanged, this, &LevelCard::refresh);
    connect(&document, &Document::sceneChanged, this, &LevelCard::refresh);
    connect(&workspace.levels, &GameLevels::changed, this, &LevelCard::refresh);
    hide();
}

void LevelCard::refresh() {
    const Document& document = m_workspace.document;
    const GameLevel* level = selectedLevel(document);
    setVisible(level != nullptr);
    if (!level) return;
    const bool isWhole = document.selection().contains(level->name);
    for (QPushButton* button : m_levelButtons) button->setVisible(isWhole);
    for (QWidget* widget : QWidgetList{m_toggle, m_aim, m_changes, m_warnings}) widget->hide();
    isWhole ? showLevel(*level) : showParts(*level);
}

void LevelCard::showLevel(const GameLevel& level) {
    const auto [error, changes] = m_workspace.levels.statusOf(level);
    const QString path = toQt(level.file);
    const QString file = QFileInfo(path).fileName().simplified();
    showNote(*m_summary, level.contents  ? file + '\n' + countsOf(level)
                         : error.empty() ? tr("Reading %1…").arg(file)
                                         : file);
    m_summary->setToolTip(toolTipText(tr("File"), QDir::toNativeSeparators(path)));
    showNote(*m_changes,
             changes.empty()
                 ? QString()
                 : tr("The game's last change:") + '\n' + linesOf(changes).replace("\n\n", "\n"),
             "verdict");
    showNote(*m_warnings, level.contents ? linesOf(level.contents->warnings) : oneLine(error),
             "warning");
    m_levelButtons.back()->setVisible(!m_warnings->text().isEmpty());
}

void LevelCard::showParts(const GameLevel& level) {
    const Document& document = m_workspace.document;
    const std::string path = document.selection().begin()->substr(level.name.size() + 1);
    const LevelPart* part = selectedPart(document);
    showNote(*m_summary, (part ? descriptionOf(document.scene(), *part) + "\n\n" : QString()) +
                             tr("Part of %1. Change it in the game, and it changes here.")
                                 .arg(shortName(level.name, 32)));
    m_summary->setToolTip(toolTipText(tr("Path"), toQt(path)));
    m_toggle->setText(isSwitchedOff(level, path) ? tr("Switch On") : tr("Switch Off"));
    m_toggle->show();
    m_aim->setVisible(part && part->role == PartRole::trigger &&
                      !m_workspace.studies.subject().empty());
}

}  // namespace arcwright::ui
