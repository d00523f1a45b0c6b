#include "shell/game_projects.h"

#include "document/editing/import_edits.h"
#include "document/editing/level_edits.h"
#include "exchange/import/import_again.h"
#include "exchange/levels/level_exporter.h"
#include "formats/file_error.h"
#include "panels/exchange/changes_dialog.h"
#include "panels/exchange/export_choice.h"
#include "panels/exchange/project_dialog.h"
#include "panels/long_work.h"
#include "widgets/actions.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QSettings>
#include <QStatusBar>

namespace arcwright::ui {
namespace {

const char* const importFolderKey = "importFolder";

QString lastImportFolder() {
    return QSettings().value(importFolderKey, SceneFiles::lastFolder()).toString();
}

}  // namespace

GameProjects::GameProjects(Workspace& workspace, SceneFiles& scenes, QMainWindow* window)
    : m_workspace(workspace),
      m_document(workspace.document),
      m_scenes(scenes),
      m_window(window),
      m_actions{makeAction(window, "reload-level", tr("Reload"), {},
                           [this] {
                               if (const GameLevel* level = selectedLevel(m_document))
                                   m_workspace.levels.reload(*level);
                           }),
                makeAction(window, "locate-level", tr("Locate…"), {},
                           [this] {
                               const GameLevel* level = selectedLevel(m_document);
                               if (!level) return;
                               const std::string name = level->name;
                               const QString file =
                                   askForFile(tr("Choose the Level's File"), toQt(level->file));
                               if (!file.isEmpty()) relocateLevel(m_document, name, file);
                           }),
                makeAction(window, "import-again", tr("Import Again"), {Qt::SHIFT | Qt::Key_F6},
                           [this] { importAgain(); }),
                makeAction(window, "add-level-exporter", tr("Add the Level Exporter to the Game…"),
                           {}, [this] { addExporter(); })} {
    m_actions.importAgain->setToolTip(
        tr("Takes what has changed in the game's projectiles and settings, and keeps your tuning"));
    m_actions.addExporter->setToolTip(
        tr("An editor script that writes the level's collision from inside the engine, with all "
           "that can't be read from its files"));
    connect(&m_document, &Document::sceneChanged, this,
            [this] { m_actions.importAgain->setEnabled(isImported(m_document.scene())); });
}

QString GameProjects::askForFile(const QString& title, const QString& near) {
    return QFileDialog::getOpenFileName(
        m_window, title, near,
        tr("Unity's and Godot's files (%1);;All files (*)").arg(importPatterns().join(' ')));
}

void GameProjects::chooseProject() {
    const QString folder = QFileDialog::getExistingDirectory(
        m_window, tr("Choose a Unity or Godot Project's Folder"), lastImportFolder());
    if (!folder.isEmpty()) open(folder);
}

void GameProjects::chooseFile() {
    const QString path = askForFile(tr("Import from Unity or Godot"), lastImportFolder());
    if (!path.isEmpty()) open(path);
}

void GameProjects::open(const QString& path) {
    m_document.finishEdits();
    try {
        ProjectDialog dialog(path, m_window);
        QSettings().setValue(importFolderKey,
                             QFileInfo(path).isDir() ? path : QFileInfo(path).absolutePath());
        const int answer = dialog.exec();
        if (answer == ProjectDialog::cancelled) return;
        const Scene scene = dialog.sceneFor(answer);
        if (!dialog.project().isEmpty())
            rememberExportFolder({likelyTarget(scene.world.engine), dialog.project()});
        if (answer == ProjectDialog::intoThisScene) return addImported(m_document, scene);
        if (m_scenes.confirmDiscard()) m_scenes.adopt({scene, {}}, {});
    } catch (const FileError& error) {
        showError(m_window, tr("That can't be imported."), error.what());
    } catch (const Cancelled&) {
        return;
    }
}

void GameProjects::importAgain() {
    m_document.finishEdits();
    try {
        const auto update =
            doLongWork(tr("Reading the game's files…"), m_window,
                       [scene = m_document.snapshot()](const KeepGoing& /*keepGoing*/) {
                           return arcwright::importAgain(*scene);
                       });
        if (!update) return;
        if (update->changes.empty() && update->unread.empty()) {
            m_window->statusBar()->showMessage(
                tr("The game's projectiles and settings are as they were imported."), 6000);
        } else if (!confirmChanges(*update, m_window)) {
            return;
        }
        m_document.edit(tr("Import Again"), [&](Scene& scene) {
            scene.world = update->scene.world;
            scene.bodies = update->scene.bodies;
        });
    } catch (const FileError& error) {
        showError(m_window, tr("The game's files can't be imported again."), error.what());
    }
}

void GameProjects::addExporter() {
    const GameLevel* level = selectedLevel(m_document);
    if (!level) return;
    const QString file = toQt(level->file);
    if (!confirm(
            m_window,
            tr("This adds a small editor script to the game's project. Run it there with the level "
               "open, and it writes a .collision.json file. Then choose that file with Locate."),
            tr("Add the Script")))
        return;
    try {
        m_window->statusBar()->showMessage(
            tr("Added %1").arg(QDir::toNativeSeparators(addLevelExporter(file))), 12000);
    } catch (const FileError& error) {
        showError(m_window, tr("The script was not added."), error.what());
    }
}

}  // namespace arcwright::ui
