#include "shell/link_commands.h"

#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "panels/long_work.h"
#include "shell/recording_files.h"
#include "widgets/actions.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"

#include <QDir>

namespace arcwright::ui {

LinkCommands::LinkCommands(Workspace& workspace, const EngineFiles& engineFiles, QWidget* window)
    : QObject(window), m_workspace(workspace), m_engineFiles(engineFiles), m_window(window) {
    LiveLink& link = workspace.link;
    m_actions = {makeAction(this, "link", tr("&Link to the Running Game"), {Qt::CTRL | Qt::Key_L},
                            [this] { setLinked(!m_workspace.link.isOn()); }),
                 makeAction(this, "link-fire", tr("&Fire in the Game"), {Qt::SHIFT | Qt::Key_F5},
                            [this] { m_workspace.link.fire(nameToFire()); }),
                 makeAction(this, "link-fit", tr("Fit the &Design to the Game's Shot"), {},
                            [this] { fit(); }),
                 makeAction(this, "link-save", tr("&Save the Game's Flights as a Recording…"), {},
                            [this] { save(); }),
                 makeAction(this, "link-clear", tr("&Clear the Game's Flights"), {},
                            [&link] { link.clearFlights(); })};
    m_actions.link->setCheckable(true);
    m_actions.link->setIconText(tr("Link"));
    m_actions.fit->setIconText(tr("Fit the design to this shot"));
    m_actions.fit->setToolTip(
        tr("Gives the body the speed, damping, drag and gravity scale that it "
           "had in the game. Aircraft and missiles can't be fitted."));
    m_actions.save->setIconText(tr("Save as a recording…"));
    m_actions.save->setToolTip(
        tr("Saves the flight that you picked on the timeline, or else all "
           "of them, and adds the file to the scene."));
    m_actions.clear->setIconText(tr("Clear"));

    const Document& document = workspace.document;
    connect(&link, &LiveLink::stateChanged, this, &LinkCommands::enableActions);
    connect(&workspace.game, &GameView::changed, this, &LinkCommands::enableActions);
    connect(&document, &Document::selectionChanged, this, &LinkCommands::enableActions);
    connect(&document, &Document::sceneChanged, this, &LinkCommands::enableActions);
    connect(&engineFiles, &EngineFiles::folderChanged, this, &LinkCommands::leaveAddressInProject);
    enableActions();
}

void LinkCommands::setLinked(bool isOn) {
    try {
        isOn ? m_workspace.link.start() : m_workspace.link.stop();
    } catch (const FileError& error) {
        showError(m_window, tr("The link can't be switched on."), error.what());
    }
    enableActions();
    if (isOn) emit wantsAttention();
    leaveAddressInProject();
}

void LinkCommands::leaveAddressInProject() {
    const std::optional<QString> path = m_workspace.link.isOn() ? addressPath() : std::nullopt;
    if (m_addressFile && m_addressFile->path() == path) return;
    m_addressFile.reset();
    try {
        if (path) m_addressFile.emplace(*path, m_workspace.link.address());
    } catch (const FileError& error) {
        showError(m_window, tr("The game won't find the link by itself."), error.what());
    }
    emit projectChanged(m_addressFile ? QDir(QDir::cleanPath(*path + "/../..")).dirName() : "");
}

// In the project that the scene was exported to, came from or lies in.
std::optional<QString> LinkCommands::addressPath() const {
    const Scene& scene = m_workspace.document.scene();
    QStringList places{m_engineFiles.folder()};
    for (const GameLevel& level : scene.levels) places << toQt(level.file);
    for (const Body& body : scene.bodies) places << toQt(body.source.file);
    places << m_workspace.document.path();
    places.removeDuplicates();
    for (const QString& place : places) {
        if (std::optional<QString> path = addressPathFor(place)) return path;
    }
    return std::nullopt;
}

// The first selected object that flies, or else the first of all.
std::string LinkCommands::nameToFire() const {
    const Document& document = m_workspace.document;
    const Object* chosen = nullptr;
    forEachMover(document.scene(), [&](const Object& mover) {
        if (!chosen || (document.isSelected(mover) && !document.isSelected(*chosen)))
            chosen = &mover;
    });
    return chosen ? chosen->name : "";
}

const Body* LinkCommands::bodyToFit() const {
    const GameFlight* flight = m_workspace.game.focus();
    return flight ? findNamed(m_workspace.document.scene().bodies, flight->start.name) : nullptr;
}

// The game goes on reporting meanwhile, so this and `save` work on copies.
void LinkCommands::fit() {
    Document& document = m_workspace.document;
    document.finishEdits();
    if (!bodyToFit()) return;
    const Body design = *bodyToFit();
    const GameFlight flight = *m_workspace.game.focus();
    const World world = document.scene().world;
    const auto result = doLongWork(tr("Fitting…"), m_window, [&](const KeepGoing& /*keepGoing*/) {
        return fitToFlight(world, design, flight);
    });
    if (!result) return;
    emit wantsAttention();
    if (!result->fit) return emit fitted(sentenceOf(result->problem), false);
    const Fit& found = *result->fit;
    const auto apply = [&](Scene& scene) {
        if (Body* body = findNamed(scene.bodies, design.name))
            applyToDesign(found.own, scene.world, *body);
    };
    QStringList findings;
    for (const std::string& finding : found.findings) findings << toQt(finding);
    const bool wasApplied = found.isUsable && document.edit(tr("Fit to the Game"), apply);
    emit fitted(findings.join(' '), wasApplied);
}

void LinkCommands::save() {
    const GameView& game = m_workspace.game;
    const GameFlight* focus = game.focus();
    if (!focus) return;
    const std::deque<GameFlight> copies =
        game.isPicked(*focus) ? std::deque{*focus} : game.flights();
    const QString path = askWhereToSave(m_window, tr("Save the Game's Flights"),
                                        QDir(SceneFiles::lastFolder()).filePath("game.csv"),
                                        tr("CSV (*.csv)"), ".csv");
    if (path.isEmpty()) return;
    std::vector<const GameFlight*> flights;
    flights.reserve(copies.size());
    for (const GameFlight& flight : copies) flights.push_back(&flight);
    RunToSave run = runToSave(flights);
    run.inputs = m_workspace.document.files();
    try {
        const auto saved = doLongWork(tr("Saving…"), m_window, [&](const KeepGoing& keepGoing) {
            saveRun(path, run, [&](double /*progress*/) { return keepGoing(); });
            return true;
        });
        if (saved) m_workspace.recordings.open(recordingOf(path));
    } catch (const FileError& error) {
        showError(m_window, tr("The flights were not saved."), error.what());
    }
}

void LinkCommands::enableActions() {
    const LiveLink& link = m_workspace.link;
    m_actions.link->setChecked(link.isOn());
    const std::string name = link.game() ? nameToFire() : "";
    m_actions.fire->setEnabled(!name.empty());
    m_actions.fire->setIconText(
        tr("Fire “%1” in the game").arg(shortName(name, 16).replace('&', "&&")));
    m_actions.fit->setEnabled(bodyToFit() != nullptr);
    for (QAction* action : {m_actions.save, m_actions.clear})
        action->setEnabled(!link.flights().all().empty());
}

}  // namespace arcwright::ui
