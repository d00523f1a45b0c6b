#include "shell/main_window.h"

#include "exchange/import/import.h"
#include "formats/meshes/mesh_file.h"
#include "formats/recording_file.h"
#include "panels/debrief/debrief_panel.h"
#include "panels/inspector/inspector.h"
#include "panels/inspector/level_card.h"
#include "panels/inspector/recording_card.h"
#include "panels/outliner/outliner.h"
#include "panels/presets/preset_panel.h"
#include "panels/recordings/compare_panel.h"
#include "panels/results/results_panel.h"
#include "panels/tune/tune_panel.h"
#include "shell/menus.h"
#include "shell/panel_focus.h"
#include "shell/status_bar.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "widgets/dialogs.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

// Qt only moves a panel out of sight, where Tab would still reach it. The holder keeps the dock's
// size.
void hideBehindTabs(QDockWidget& dock) {
    QWidget* panel = dock.widget();
    auto* holder = new QWidget;
    (new QVBoxLayout(holder))->setContentsMargins({});
    holder->layout()->addWidget(panel);
    dock.setWidget(holder);
    QObject::connect(&dock, &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);
}

}  // namespace

MainWindow::MainWindow()
    : m_viewport(new Viewport(m_workspace)),
      m_outliner(new Outliner(m_workspace)),
      m_presets(new PresetPanel(m_workspace)),
      m_timeline(new Timeline(m_workspace)),
      m_tunePanel(new TunePanel(m_workspace)),
      m_debriefPanel(new DebriefPanel(m_workspace)) {
    setCentralWidget(m_viewport);
    // The panels at the sides need the window's whole height.
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* outliner =
        addPanel("outliner", tr("Outliner"), withFilter(m_outliner, m_workspace.document),
                 Qt::LeftDockWidgetArea);
    QDockWidget* presets = addPanel("presets", tr("Presets"), m_presets, Qt::LeftDockWidgetArea);
    connect(m_presets, &PresetPanel::wantsAttention, presets,
            [presets] { bringForward(*presets); });
    auto* compare = new ComparePanel(m_workspace);
    connect(compare, &ComparePanel::wantsFit, this, [this] { showTuning(TuneTab::fit); });
    m_comparison = addPanel("compare", tr("Compare Tracks"), compare, Qt::LeftDockWidgetArea);
    m_tuning = addPanel("tuning", tr("Tune"), m_tunePanel, Qt::LeftDockWidgetArea);
    m_debrief = addPanel("debrief", tr("Debrief"), m_debriefPanel, Qt::LeftDockWidgetArea);
    connect(m_debriefPanel, &DebriefPanel::wantsAttention, this, &MainWindow::showDebrief);
    auto* linkPanel = new LinkPanel(m_workspace, m_linkCommands.actions());
    QDockWidget* link = addPanel("liveLink", tr("Live Link"), linkPanel, Qt::LeftDockWidgetArea);
    connect(&m_linkCommands, &LinkCommands::wantsAttention, link, [link] { bringForward(*link); });
    connect(&m_linkCommands, &LinkCommands::projectChanged, linkPanel, &LinkPanel::showProject);
    connect(&m_linkCommands, &LinkCommands::fitted, linkPanel, &LinkPanel::showFindings);
    for (QDockWidget* dock : {m_comparison, m_tuning, m_debrief, link}) {
        tabifyDockWidget(presets, dock);
        dock->hide();
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise,
                Qt::QueuedConnection);
    }
    // The last three need more of the column than the others.
    for (QDockWidget* dock : {presets, m_comparison, m_tuning, m_debrief, link}) {
        hideBehindTabs(*dock);
        connect(dock, &QDockWidget::visibilityChanged, this,
                [this, outliner, presets, dock](bool isInFront) {
                    const bool needsRoom = dock != presets && dock != m_comparison;
                    if (!isInFront || std::exchange(m_isColumnWide, needsRoom) == needsRoom) return;
                    QTimer::singleShot(0, dock,
                                       [this, outliner, dock] { shareColumn(*outliner, *dock); });
                });
    }
    connect(&m_workspace.meshes, &Meshes::refused, this, [this](const QString& cause) {
        showError(this, tr("That level can't be opened."), cause);
    });
    const QWidgetList cards{new RecordingCard(m_workspace, m_recordingFiles.actions()),
                            new LevelCard(m_workspace, m_gameProjects.actions())};
    addPanel("inspector", tr("Inspector"), new Inspector(m_workspace, cards),
             Qt::RightDockWidgetArea);
    addPanel("results", tr("Results"), new ResultsPanel(m_workspace), Qt::RightDockWidgetArea);
    QDockWidget* timeline =
        addPanel("timeline", tr("Timeline"), m_timeline, Qt::BottomDockWidgetArea);
    timeline->setTitleBarWidget(new QWidget);
    connect(m_timeline, &Timeline::needsRoom, this, [this, timeline](int more) {
        const int most = std::max(timeline->height(), height() * 2 / 5);
        resizeDocks({timeline}, {std::min(timeline->height() + more, most)}, Qt::Vertical);
    });
    connect(&m_workspace.comparer, &Comparer::changed, this, [this, isComparing = false]() mutable {
        const bool wasComparing =
            std::exchange(isComparing, m_workspace.comparer.result() != nullptr);
        if (isComparing && !wasComparing) showComparison();
    });
    connect(&m_workspace.document, &Document::wasReset, m_comparison, &QWidget::hide);
    setStatusBar(new StatusBar(m_workspace));
    addMenus(*this);
    setAcceptDrops(true);
    connect(&m_workspace.document, &Document::fileChanged, this, &MainWindow::showTitle);

    constexpr QSize roomy(1500, 920);
    resize(roomy.boundedTo(screen()->availableSize()));
    if (size() != roomy) setWindowState(Qt::WindowMaximized);
    shareColumn(*outliner, *presets);
    m_defaultLayout = saveState();
    m_viewport->setFocus();
}

// The panels refer to the workspace, so they go before it does.
MainWindow::~MainWindow() {
    for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->disconnect(this);
    delete centralWidget();
    delete statusBar();
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::openFiles(const QStringList& paths) {
    const auto isScene = [](const QString& path) { return !isMeshFile(path) && isSceneFile(path); };
    const auto scene = std::ranges::find_if(paths, isScene);
    if (scene != paths.end() && !m_files.open(*scene)) return;
    for (const QString& path : paths) {
        if (isScene(path)) continue;
        if (isImportFile(path) || QFileInfo(path).isDir()) {
            m_gameProjects.open(path);
        } else {
            isMeshFile(path) ? m_workspace.meshes.add(path) : m_recordingFiles.open(path);
        }
    }
}

void MainWindow::chooseAndOpen() {
    const QString others = (recordingPatterns() + meshPatterns()).join(' ');
    openFiles(QFileDialog::getOpenFileNames(
        this, tr("Open"), SceneFiles::lastFolder(),
        tr("Scenes, recordings and levels (*.arc.json %1);;Scenes (*.arc.json);;All files (*)")
            .arg(others)));
}

void MainWindow::showComparison() { bringForward(*m_comparison); }

void MainWindow::showDebrief() { bringForward(*m_debrief); }

void MainWindow::showTuning(TuneTab tab) {
    m_tunePanel->showTab(tab);
    bringForward(*m_tuning);
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/panels").toByteArray());
    m_timeline->showPlots(settings.value("window/plots", m_timeline->shownPlots()).toStringList());
}

void MainWindow::resetLayout() { restoreState(m_defaultLayout); }

bool MainWindow::event(QEvent* event) {
    if (isSpaceForControl(*event, focusWidget())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.confirmDiscard()) return event->ignore();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
    settings.setValue("window/plots", m_timeline->shownPlots());
    m_workspace.link.stop();
    m_files.adopt({}, {});  // others may stay open, and this one must watch and autosave no more
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

// Opened once the drop is over, so that a dialog doesn't hold up the program that it came from.
void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) paths.push_back(url.toLocalFile());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, paths] { openFiles(paths); });
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::shareColumn(QDockWidget& upper, QDockWidget& lower) {
    const int upperHeight = height() * (m_isColumnWide ? 3 : 5) / 10;
    resizeDocks({&upper}, {m_isColumnWide ? 300 : 220}, Qt::Horizontal);
    resizeDocks({&upper, &lower}, {upperHeight, height() - upperHeight}, Qt::Vertical);
}

void MainWindow::showTitle() {
    const Document& document = m_workspace.document;
    setWindowTitle(QString(document.title()).replace("[*]", "[*][*]") +
                   " [*]");  // Qt's mark for unsaved changes
    setWindowModified(document.isModified());
}

}  // namespace arcwright::ui
