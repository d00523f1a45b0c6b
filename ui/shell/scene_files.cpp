#include "shell/scene_files.h"

#include "document/editing/edits.h"
#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace arcwright::ui {
namespace {

constexpr int mostRecentFiles = 10;
const char* const recentKey = "recentFiles";
const char* const ending = ".arc.json";

bool isExample(const QString& path) { return path.startsWith(":/examples/"); }

// An example's name is a sentence: "grenade-round-a-wall.arc.json".
QString titleOf(const QString& path) {
    if (path.isEmpty()) return SceneFiles::tr("Untitled");
    if (!isExample(path)) return QFileInfo(path).fileName();
    const QString words = QFileInfo(path).baseName().replace('-', ' ');
    return capitalised(translated(words.toStdString()).replace("2d", "2D"));
}

// Whoever only came to look at recordings has nothing to lose.
bool holdsOnlyOpenedFiles(Document& document) {
    const QUndoStack& steps = document.undoStack();
    for (int step = 0; step < steps.count(); ++step) {
        if (steps.text(step) != QObject::tr("Add Recording")) return false;
    }
    return document.path().isEmpty() && steps.cleanIndex() == 0;
}

QStringList recentFiles() { return QSettings().value(recentKey).toStringList(); }

void remember(const QString& path) {
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, mostRecentFiles));
}

}  // namespace

SceneFiles::SceneFiles(Document& document, QWidget* window)
    : m_document(document), m_window(window) {
    // What is still being typed is part of the scene.
    connect(&document, &Document::finishingEdits, this, [window] {
        if (auto* field = qobject_cast<QLineEdit*>(window->focusWidget())) field->clearFocus();
    });
    connect(&m_watch, &FileWatch::changed, this, &SceneFiles::offerReload);
}

QString SceneFiles::welcomePath() { return ":/examples/welcome.arc.json"; }

QString SceneFiles::lastFolder() {
    return recentFiles().isEmpty() ? QDir::homePath() : QFileInfo(recentFiles().front()).path();
}

void SceneFiles::createNew() {
    if (confirmDiscard()) adopt({starterScene(m_document.scene().world.engine), {}}, {});
}

void SceneFiles::adopt(LoadedScene loaded, const QString& path) {
    const QString file =
        isExample(path) || path.isEmpty() ? QString() : QFileInfo(path).absoluteFilePath();
    m_document.reset(std::move(loaded.scene), titleOf(path), file, std::move(loaded.warnings));
    watch(file);
    if (!file.isEmpty()) remember(file);
}

void SceneFiles::recover(const Orphan& orphan) {
    adopt({orphan.scene, {}}, orphan.path);
    setKnownDigest(orphan.fileDigest);
    m_document.undoStack().resetClean();
}

bool SceneFiles::open(const QString& path) {
    try {
        // A bad file is refused before the user is asked to give anything up.
        LoadedScene loaded = loadScene(path);
        m_document.finishEdits();
        const bool maySaveOverIt = m_document.isModified();
        if (!confirmDiscard()) return false;
        adopt(maySaveOverIt ? loadScene(path) : std::move(loaded), path);
        return true;
    } catch (const FileError& error) {
        showError(m_window, tr("That scene can't be opened."), error.what());
        return false;
    }
}

bool SceneFiles::save() {
    const QString path = m_document.path();
    if (path.isEmpty()) return saveAs();
    if (QFile::exists(path) && m_watch.hasChanged() &&
        !confirm(m_window,
                 tr("“%1” has changed on disk since it was opened. Saving loses that change.")
                     .arg(m_document.title()),
                 tr("Save Anyway"))) {
        return false;
    }
    return saveTo(path);
}

bool SceneFiles::saveAs() {
    const QString suggestion =
        m_document.path().isEmpty()
            ? QDir(lastFolder()).filePath(m_document.title().toLower().replace(' ', '-') + ending)
            : m_document.path();
    const QString path = askWhereToSave(m_window, tr("Save Scene"), suggestion,
                                        tr("Arcwright scenes (*.arc.json)"), ending);
    return !path.isEmpty() && saveTo(path);
}

bool SceneFiles::saveTo(const QString& path) {
    m_document.finishEdits();
    try {
        saveScene(path, m_document.scene());
    } catch (const FileError& error) {
        showError(m_window, tr("The scene was not saved. It is still open, so try Save As."),
                  error.what());
        return false;
    }
    const bool isCopy = !m_document.path().isEmpty() && m_document.path() != path;
    m_document.markSavedAs(titleOf(path), path);
    watch(path);
    remember(path);
    emit saved(isCopy);
    return true;
}

void SceneFiles::watch(const QString& path) {
    m_watch.watch(path);
    m_document.setFileDigest(m_watch.known());
}

void SceneFiles::setKnownDigest(const QByteArray& digest) {
    m_watch.setKnown(digest);
    m_document.setFileDigest(digest);
}

void SceneFiles::offerReload() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        m_document.inGesture()) {
        return m_watch.lookAgainSoon();
    }
    const QString path = m_document.path();
    const bool isGone = !QFile::exists(path);
    m_watch.acknowledge();
    QMessageBox box(QMessageBox::NoIcon, tr("Changed on Disk"),
                    tr("Another program has changed “%1”.").arg(m_document.title()),
                    QMessageBox::Yes | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(
        m_document.isModified()
            ? tr("You have unsaved changes too. After reloading, Undo brings them back.")
            : tr("Reloading can be undone."));
    box.button(QMessageBox::Yes)->setText(tr("&Reload"));
    box.button(QMessageBox::Cancel)->setText(tr("Keep Mine"));
    m_document.undoStack().resetClean();  // what is open is no longer what is on disk
    if (!isGone && box.exec() == QMessageBox::Yes) reload();
}

void SceneFiles::reload() {
    const QString path = m_document.path();
    m_document.finishEdits();
    try {
        watch(path);
        const Scene loaded = loadScene(path).scene;
        m_document.editAndSelect(tr("Reload"), [&](Scene& scene) {
            scene = loaded;
            Names kept = namesIn(scene);
            std::erase_if(kept, [&](const std::string& name) {
                return !m_document.selection().contains(name);
            });
            return kept;
        });
        m_document.markSavedAs(titleOf(path), path);
    } catch (const FileError& error) {
        setKnownDigest({});
        showError(m_window, tr("The scene can't be reloaded, so yours stays open."), error.what());
    }
}

bool SceneFiles::confirmDiscard() {
    m_document.finishEdits();
    if (!m_document.isModified() || holdsOnlyOpenedFiles(m_document)) return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Changes"),
                    tr("“%1” has changes that are not saved. Do you want to save them?")
                        .arg(m_document.title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void SceneFiles::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).simplified().replace('&', "&&"), this,
                       [this, path] { open(path); });
    }
    if (menu.isEmpty()) menu.addAction(tr("No recent scenes"))->setEnabled(false);
}

void SceneFiles::fillExamplesMenu(QMenu& menu) {
    for (const QFileInfo& example : QDir(":/examples").entryInfoList()) {
        const QString path = example.filePath();
        menu.addAction(titleOf(path), this, [this, path] { open(path); })
            ->setObjectName(example.baseName());
    }
}

}  // namespace arcwright::ui
