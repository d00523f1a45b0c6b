// Opening a game's project or one of its files, and keeping up with it, with the dialogs that they
// need.
#pragma once

#include "panels/inspector/level_card.h"
#include "shell/scene_files.h"

class QMainWindow;

namespace arcwright::ui {

class GameProjects : public QObject {
    Q_OBJECT

public:
    GameProjects(Workspace& workspace, SceneFiles& scenes, QMainWindow* window);

    const LevelActions& actions() const { return m_actions; }

    void chooseProject();
    void chooseFile();
    // A project's folder, a level or a projectile.
    void open(const QString& path);

private:
    QString askForFile(const QString& title, const QString& near);
    void importAgain();
    void addExporter();

    Workspace& m_workspace;
    Document& m_document;
    SceneFiles& m_scenes;
    QMainWindow* m_window;
    LevelActions m_actions;
};

}  // namespace arcwright::ui
