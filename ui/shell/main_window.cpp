#include "shell/main_window.h"

#include "panels/inspector.h"
#include "panels/outliner.h"
#include "panels/results_panel.h"
#include "shell/menus.h"
#include "shell/status_bar.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace arcwright::ui {

MainWindow::MainWindow()
    : m_viewport(new Viewport(m_workspace)),
      m_outliner(new Outliner(m_workspace.document)),
      m_timeline(new Timeline(m_workspace)) {
    setCentralWidget(m_viewport);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);  // the inspector needs the height
    addPanel("outliner", tr("Outliner"), m_outliner, Qt::LeftDockWidgetArea);
    addPanel("inspector", tr("Inspector"), new Inspector(m_workspace.document),
             Qt::RightDockWidgetArea);
    addPanel("results", tr("Results"), new ResultsPanel(m_workspace), Qt::RightDockWidgetArea);
    addPanel("timeline", tr("Timeline"), m_timeline, Qt::BottomDockWidgetArea)
        ->setTitleBarWidget(new QWidget);
    setStatusBar(new StatusBar(m_workspace));
    addMenus(*this);
    setAcceptDrops(true);
    connect(&m_workspace.document, &Document::fileChanged, this, &MainWindow::showTitle);

    constexpr QSize roomy(1500, 920);
    resize(roomy.boundedTo(screen()->availableSize()));
    if (size() != roomy) setWindowState(Qt::WindowMaximized);
    m_defaultLayout = saveState();
    m_viewport->setFocus();
}

// The panels refer to the workspace, so they go before it does.
MainWindow::~MainWindow() {
    delete centralWidget();
    delete statusBar();
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/panels").toByteArray());
    m_timeline->showPlots(settings.value("window/plots", m_timeline->shownPlots()).toStringList());
}

void MainWindow::resetLayout() { restoreState(m_defaultLayout); }

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.confirmDiscard()) return event->ignore();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
    settings.setValue("window/plots", m_timeline->shownPlots());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) event->acceptProposedAction();
}

// Opened once the drop is over, so that a dialog doesn't hold up the program that it came from.
void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, path] { m_files.open(path); });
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

void MainWindow::showTitle() {
    const Document& document = m_workspace.document;
    setWindowTitle(QString(document.title()).replace("[*]", "[*][*]") +
                   " [*]");  // Qt's mark for unsaved changes
    setWindowModified(document.isModified());
}

}  // namespace arcwright::ui
