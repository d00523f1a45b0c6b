// Puts the panels round one workspace, and remembers where they were.
#pragma once

#include "document/workspace.h"
#include "flying/fly_mode.h"
#include "shell/engine_files.h"
#include "shell/game_projects.h"
#include "shell/link_commands.h"
#include "shell/recording_files.h"
#include "shell/scene_files.h"

#include <QMainWindow>

namespace arcwright::ui {

class Outliner;
class PresetPanel;
class Timeline;
class TunePanel;
class Viewport;
class DebriefPanel;
enum class TuneTab;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    SceneFiles& files() { return m_files; }
    RecordingFiles& recordingFiles() { return m_recordingFiles; }
    GameProjects& gameProjects() { return m_gameProjects; }
    EngineFiles& engineFiles() { return m_engineFiles; }
    LinkCommands& linkCommands() { return m_linkCommands; }
    FlyMode& flyMode() { return m_flyMode; }
    Viewport& viewport() const { return *m_viewport; }
    Outliner& outliner() const { return *m_outliner; }
    PresetPanel& presets() const { return *m_presets; }
    DebriefPanel& debrief() const { return *m_debriefPanel; }
    Timeline& timeline() const { return *m_timeline; }

    // The first scene among them replaces this one, and then the other files join it.
    void openFiles(const QStringList& paths);
    void chooseAndOpen();
    void showComparison();
    void showDebrief();
    void showTuning(TuneTab tab);
    QDockWidget& tuning() const { return *m_tuning; }

    void restoreLayout();
    void resetLayout();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area);
    void shareColumn(QDockWidget& upper, QDockWidget& lower);
    void showTitle();

    Workspace m_workspace;
    SceneFiles m_files{m_workspace.document, this};
    RecordingFiles m_recordingFiles{m_workspace, this};
    GameProjects m_gameProjects{m_workspace, m_files, this};
    EngineFiles m_engineFiles{m_workspace.document, m_files, this};
    LinkCommands m_linkCommands{m_workspace, m_engineFiles, this};
    FlyMode m_flyMode{m_workspace, *this};
    Viewport* m_viewport;
    Outliner* m_outliner;
    PresetPanel* m_presets;
    Timeline* m_timeline;
    TunePanel* m_tunePanel;
    DebriefPanel* m_debriefPanel;
    QDockWidget* m_debrief;
    QDockWidget* m_tuning;
    QDockWidget* m_comparison;
    QByteArray m_defaultLayout;
    bool m_isColumnWide = false;
};

}  // namespace arcwright::ui
