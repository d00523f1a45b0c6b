#include "panels/results/results_panel.h"

#include "panels/results/goal_dialog.h"
#include "panels/results/goal_list.h"
#include "panels/results/report.h"
#include "panels/results/solve_dialog.h"
#include "scene/figures.h"
#include "widgets/display_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace arcwright::ui {
namespace {

QLabel* labelWithRole(const char* role) {
    auto* label = new QLabel;
    label->setProperty("role", role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QString changeText(const std::optional<double>& from, const Reading& to) {
    const auto text = [&](double value) { return shownNumber(value, to.decimals, to.unit); };
    if (!from || !to.value || text(*from) == text(*to.value)) return {};
    return (*to.value > *from ? "+" : "") + text(*to.value - *from);
}

}  // namespace

ResultsPanel::ResultsPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_summary(labelWithRole("quiet")),
      m_certainty(labelWithRole("caption")),
      m_addGoal(new QToolButton),
      m_solve(new QToolButton),
      m_grid(new QGridLayout) {
    m_certainty->setObjectName("certainty");
    m_certainty->setToolTip(toolTipText(
        tr("How sure this is"),
        tr("A bounce magnifies a small error. So copies of the shot start as far apart as "
           "Arcwright's measured error in this engine, and the faint lines show where they go.")));
    m_summary->setObjectName("story");
    m_summary->setTextFormat(Qt::RichText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->setSpacing(4);
    m_addGoal->setObjectName("addGoal");
    m_addGoal->setProperty("role", "link");
    m_addGoal->setText(tr("Add goal"));
    m_addGoal->setToolTip(
        tr("Saves a condition on one of its results. So does a double click on a result."));
    connect(m_addGoal, &QToolButton::clicked, this,
            [this] { addGoal(m_workspace, m_shown, {}, this); });
    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_addGoal);
    m_solve->setObjectName("solveGoals");
    m_solve->setProperty("role", "link");
    m_solve->setText(tr("Solve"));
    m_solve->setToolTip(tr("Finds the smallest change that meets its goals."));
    connect(m_solve, &QToolButton::clicked, this,
            [this] { showSolver(m_workspace, m_shown, this); });
    auto* aboveGoals = new QHBoxLayout;
    aboveGoals->addWidget(m_certainty, 1);
    aboveGoals->addWidget(m_solve, 0, Qt::AlignRight);
    layout->addLayout(top);
    layout->addLayout(m_grid);
    layout->addLayout(aboveGoals);
    layout->addWidget(new GoalList(workspace));
    while (m_tiles.size() < mostFigures) {
        const Tile& tile =
            m_tiles.emplace_back(Tile{new QFrame(this), labelWithRole("caption"),
                                      labelWithRole("figure"), labelWithRole("change")});
        tile.box->setProperty("role", "tile");
        auto* lines = new QVBoxLayout(tile.box);
        lines->setContentsMargins(6, 4, 0, 2);
        lines->setSpacing(0);
        for (QLabel* label : {tile.caption, tile.value, tile.change}) lines->addWidget(label);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&workspace.actors, &ActorList::changed, this, &ResultsPanel::refresh);
    connect(&workspace.playhead, &Playhead::moved, this, [this] {
        if (m_followsPlayhead) refresh();
    });
    connect(&workspace.studies, &Studies::changed, this, &ResultsPanel::refresh);
    connect(&workspace.pins, &Pins::changed, this, &ResultsPanel::refresh);
    connect(&workspace.flight, &LiveFlight::activeChanged, this, &ResultsPanel::refresh);
    connect(&workspace.document, &Document::selectionChanged, this, &ResultsPanel::refresh);
    refresh();
}

void ResultsPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    for (const Tile& tile : m_tiles) {
        if (!tile.box->isVisible() || !tile.box->geometry().contains(event->pos())) continue;
        const auto info = std::ranges::find(allFigures(), tile.value->objectName().toStdString(),
                                            &FigureInfo::id);
        if (info != allFigures().end()) addGoal(m_workspace, m_shown, info->figure, this);
    }
}

// A selected one if there is one, and preferably the one that is shown already.
std::optional<std::size_t> ResultsPanel::chooseActor() {
    const ActorList& actors = m_workspace.actors;
    if (actors.size() == 0) return std::nullopt;
    const std::optional<std::size_t> focus = m_workspace.focus();
    const auto merit = [&](std::size_t index) {
        const Actor& actor = actors[index];
        return std::tuple(isSelected(m_workspace.document, actor),
                          actor.name == m_shown && !actor.recording, index == focus,
                          actor.name == m_shown);
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < actors.size(); ++index) {
        if (merit(index) > merit(best)) best = index;
    }
    m_shown = actors[best].name;
    return best;
}

void ResultsPanel::arrange(std::size_t figures) {
    if (std::exchange(m_arranged, figures) == figures) return;
    const int columns = figures > 6 ? 4 : 3;
    for (int index = 0; const Tile& tile : m_tiles) {
        m_grid->removeWidget(tile.box);
        m_grid->addWidget(tile.box, index / columns, index % columns);
        tile.box->setVisible(std::cmp_less(index++, figures));
    }
}

void ResultsPanel::refresh() {
    const Prediction& prediction = m_workspace.predictor.prediction();
    const Prediction* ghost = m_workspace.predictor.ghost();
    const std::optional<std::size_t> chosen = chooseActor();
    const Actor* actor = chosen ? &m_workspace.actors[*chosen] : nullptr;
    m_followsPlayhead = actor && actor->recording;
    m_addGoal->setVisible(actor && !actor->recording);
    m_solve->setVisible(
        actor && std::ranges::count(prediction.scene->goals, actor->name, &Goal::object) > 0);
    auto late = m_workspace.studies.results().lateFigures;
    Report report = m_followsPlayhead ? reportOf(*actor, m_workspace.playhead.time())
                    : actor ? reportOf(*prediction.scene, *prediction.level, *actor->track.track,
                                       late[actor->name])
                            : emptyReport();
    const bool hasGhost = actor && !actor->recording && ghost && ghost->size() == prediction.size();
    const Pin* pin = actor && !actor->recording ? m_workspace.pins.find(actor->name) : nullptr;
    const Report before = hasGhost
                              ? reportOf(*ghost->scene, *ghost->level, ghost->run.tracks[*chosen])
                          : pin ? withValuesOf(pin->ghost, report)
                                : report;
    // What is in the air leaves no other trace of being hit.
    const std::optional<Studies::Pass>& pass = m_workspace.studies.results().pass;
    const Body* body = chosen ? prediction.as<Body>(*chosen) : nullptr;
    if (pass && body && body->name == m_workspace.studies.subject() &&
        (body->target.kind == TargetKind::track || body->target.kind == TargetKind::trigger)) {
        const QString target = shortObstacleName(body->target.track, 14);
        report.story = pass->hits
                           ? tr("hits %1 at %2").arg(target, timeText(pass->approach.time, 2))
                           : tr("misses %1 by %2").arg(target, lengthText(pass->approach.distance));
    }
    const QString name = actor ? QString("<b style='color:%1'>%2</b> ")
                                     .arg(actor->color.name(), shortName(actor->label.toStdString(),
                                                                         actor->recording ? 30 : 16)
                                                                   .toHtmlEscaped())
                               : QString();
    const bool isFlown = actor && m_workspace.flight.isFlying(*actor->object);
    m_summary->setText(name +
                       (isFlown ? tr("is yours to fly: T leaves") : report.story).toHtmlEscaped());

    m_summary->setToolTip(m_summary->text());  // it may be cut short

    const std::optional<Uncertainty>& uncertainty = m_workspace.studies.results().uncertainty;
    const bool isSubject = body && body->name == m_workspace.studies.subject();
    m_certainty->setVisible(body != nullptr);
    m_certainty->setText(uncertainty && isSubject ? certaintyText(*uncertainty, *actor->track.track)
                                                  : QString());

    arrange(report.figures.size());
    for (std::size_t index = 0; index < report.figures.size(); ++index) {
        const Reading& figure = report.figures[index];
        const Tile& tile = m_tiles[index];
        tile.box->setToolTip(toolTipText(figure.label, figure.help));
        tile.caption->setText(figure.label);
        tile.value->setObjectName(figure.id);
        tile.value->setText(figure.value ? figureText(*figure.value, figure.decimals, figure.unit)
                                         : QString(u'—'));
        tile.change->setObjectName(figure.id + " change");
        tile.change->setText(index < before.figures.size()
                                 ? changeText(before.figures[index].value, figure)
                                 : QString());
    }
}

}  // namespace arcwright::ui
