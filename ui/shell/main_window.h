// Puts the panels round one workspace, and remembers where they were.
#pragma once

#include "document/workspace.h"
#include "flying/fly_mode.h"
#include "shell/scene_files.h"

#include <QMainWindow>

namespace arcwright::ui {

class Outliner;
class Timeline;
class Viewport;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    SceneFiles& files() { return m_files; }
    FlyMode& flyMode() { return m_flyMode; }
    Viewport& viewport() const { return *m_viewport; }
    Outliner& outliner() const { return *m_outliner; }
    Timeline& timeline() const { return *m_timeline; }

    void restoreLayout();
    void resetLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area);
    void showTitle();

    Workspace m_workspace;
    SceneFiles m_files{m_workspace.document, this};
    FlyMode m_flyMode{m_workspace, *this};
    Viewport* m_viewport;
    Outliner* m_outliner;
    Timeline* m_timeline;
    QByteArray m_defaultLayout;
};

}  // namespace arcwright::ui
