#include "panels/link/link_panel.h"

#include "panels/porting.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "widgets/actions.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {

LinkPanel::LinkPanel(Workspace& workspace, const LinkActions& actions)
    : m_workspace(workspace),
      m_state(makeNote("linkState")),
      m_advice(makeNote("linkAdvice")),
      m_warnings(makeNote("linkWarnings")),
      m_findings(makeNote("linkFindings")),
      m_toggle(makeButton(actions.link)),
      m_copy(new QPushButton(tr("Copy the address"))),
      m_port(new QPushButton(tr("Port the scene to match"))),
      m_fire(makeButton(actions.fire)) {
    m_copy->setObjectName("copyLinkAddress");
    m_copy->setToolTip(tr("Whoever has it can read the scene's values, from this computer."));
    m_port->setObjectName("portToGame");
    m_port->setToolTip(tr("Retunes the scene for the game's engine and physics rate."));
    connect(m_copy, &QPushButton::clicked, this,
            [&workspace] { QGuiApplication::clipboard()->setText(workspace.link.address()); });
    connect(m_port, &QPushButton::clicked, this, &LinkPanel::portToGame);

    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(10, 4, 10, 8);
    m_card = makeFlightCard(actions);
    for (QWidget* each : std::initializer_list<QWidget*>{m_state, m_advice, m_toggle, m_copy,
                                                         m_warnings, m_port, m_fire, m_card})
        layout->addWidget(each);
    layout->addStretch();

    connect(&workspace.link, &LiveLink::stateChanged, this, &LinkPanel::showState);
    connect(&workspace.document, &Document::sceneChanged, this, &LinkPanel::showState);
    connect(&workspace.document, &Document::sceneChanged, m_findings, &QWidget::hide);
    connect(&workspace.game, &GameView::changed, this, &LinkPanel::showFlight);
}

void LinkPanel::showProject(const QString& name) {
    m_project = name;
    showState();
}

void LinkPanel::showFindings(const QString& text, bool wasApplied) {
    showFlight();
    showNote(*m_findings, text, wasApplied ? "note" : "warning");
}

void LinkPanel::showEvent(QShowEvent* /*event*/) {
    showState();
    showFlight();
}

QWidget* LinkPanel::makeFlightCard(const LinkActions& actions) {
    auto* card = new QWidget;
    auto* form = new QFormLayout(card);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    m_name = makeNote("gameFlight");
    form->addRow(m_name);
    auto* legend = new QLabel(
        tr("<font color='%1'>━━</font> the game &nbsp; ╌╌ its prediction").arg(theme::game.name()));
    legend->setTextFormat(Qt::RichText);
    form->addRow(legend);
    const auto addRow = [&](const QString& caption, const char* name, const QString& help) {
        auto* label = new QLabel;
        label->setObjectName(name);
        label->setToolTip(help);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->addRow(caption, label);
        form->labelForField(label)->setProperty("role", "quiet");
        return label;
    };
    m_launch = addRow(tr("Launch"), "gameLaunch", tr("Its speed and elevation in the game."));
    m_greatest = addRow(tr("Max distance"), "gameDistance",
                        tr("Between the game's path and the prediction from the same launch."));
    m_parting = addRow(tr("Paths part at"), "gameParting", {});
    m_parting->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(m_parting, &QLabel::linkActivated, this,
            [this](const QString& time) { m_workspace.playhead.seek(time.toDouble()); });
    m_early = makeNote("gameEarly");
    form->addRow(m_early);
    form->addRow(makeButton(actions.fit));
    form->addRow(m_findings);
    m_count = makeNote("gameFlights");
    form->addRow(m_count);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(actions.save), 1);
    buttons->addWidget(makeButton(actions.clear));
    form->addRow(buttons);
    return card;
}

void LinkPanel::showState() {
    if (!isVisible()) return;
    const LiveLink& link = m_workspace.link;
    const bool isWaiting = link.isOn() && !link.game();
    showNote(*m_state,
             link.game() ? tr("Linked to %1").arg(shortName(*link.game(), 60))
             : isWaiting ? tr("Waiting for the game…")
                         : tr("The link is off"),
             "verdict");
    QString advice;
    if (!link.isOn()) {
        advice =
            tr("While it is on, your running game takes each edit, and its shots appear on "
               "the timeline.");
    } else if (isWaiting && m_project.isEmpty()) {
        advice =
            tr("Export into the game's project, add the exported link to a level, and run "
               "it. Or give the link this address yourself.");
    } else if (isWaiting) {
        advice = tr("Add the exported link to a level of “%1”, and run it. It will find this "
                    "window.")
                     .arg(m_project);
    } else if (link.flights().all().empty()) {
        advice = tr("Edits reach the game as you make them. Fire a shot there, or from here.");
    }
    showNote(*m_advice, advice);
    m_toggle->setVisible(!link.isOn());
    m_copy->setVisible(isWaiting);
    m_fire->setVisible(link.game().has_value());

    QStringList warnings;
    for (const std::string& warning : link.warnings()) warnings << toQt(warning);
    showNote(*m_warnings, warnings.join('\n'), "warning");
    const std::optional<GameSettings>& settings = link.settings();
    m_port->setVisible(settings && engineOf(*settings) &&
                       !stepsAsGameDoes(m_workspace.document.scene().world, *settings));
}

void LinkPanel::showFlight() {
    if (!isVisible()) return;
    const GameFlight* flight = m_workspace.game.focus();
    if (m_card->isHidden() == (flight != nullptr)) showState();
    m_card->setVisible(flight != nullptr);
    if (!flight) return;
    if (std::exchange(m_shownFlight, flight->number) != flight->number) m_findings->hide();
    const bool isEarly = flight->model == Model::ball && flight->start.revision == 0;
    showNote(*m_early,
             isEarly ? tr("It left before the link was up, so it had the values that were last "
                          "exported. The prediction has the scene's.")
                     : QString(),
             "warning");
    showNote(*m_name, shortName(flight->track.name, 40), "heading");
    const Aim aim = aimOf(flight->start.state.velocity);
    m_launch->setText(
        tr("%1 at %2").arg(figureText(aim.speed, 2, "m/s"), figureText(aim.elevation, 1, "°")));
    const FlightCheck& check = m_workspace.game.checkOf(*flight);
    const std::optional<double> parting = check.divergence.partsAt;
    m_greatest->setText(check.predicted ? errorText(check.divergence.greatest) : QString(u'…'));
    m_parting->setText(parting ? timeLinkText(*parting, timeText(*parting, 2))
                               : tr("They stay together"));
    m_parting->setToolTip(tr("When they are first more than %1 apart. Click to go there.")
                              .arg(errorText(toleranceFor(*flight))));
    const GameFlights& flights = m_workspace.link.flights();
    showNote(*m_count, flights.droppedCount() == 0
                           ? tr("Flights on the timeline: %1").arg(flights.all().size())
                           : tr("Flights on the timeline: the last %1 of %2")
                                 .arg(flights.all().size())
                                 .arg(flights.all().size() + flights.droppedCount()));
}

void LinkPanel::portToGame() {
    const std::optional<GameSettings> settings = m_workspace.link.settings();
    if (const std::optional<Engine> engine = settings ? engineOf(*settings) : std::nullopt)
        portDocument(m_workspace.document, *engine, settings->timestep, this);
}

}  // namespace arcwright::ui
