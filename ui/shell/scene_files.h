// New, open, save and reload, with the dialogs that they need.
#pragma once

#include "document/document.h"
#include "document/files/autosave.h"
#include "document/files/file_watch.h"
#include "formats/scenes/scene_file.h"

#include <QWidget>

class QMenu;

namespace arcwright::ui {

class SceneFiles : public QObject {
    Q_OBJECT

public:
    SceneFiles(Document& document, QWidget* window);

    // Each asks about unsaved changes first. If a file is bad, it says why and the scene stays.
    void createNew();
    bool open(const QString& path);

    // Replaces the scene without asking.
    void adopt(LoadedScene loaded, const QString& path);

    // The same, for unsaved work from before a crash.
    void recover(const Orphan& orphan);

    // Each says whether the work is now safe, or the user has given it up.
    bool save();
    bool saveAs();
    bool confirmDiscard();

    void fillRecentMenu(QMenu& menu);
    void fillExamplesMenu(QMenu& menu);

    static QString welcomePath();
    static QString lastFolder();

signals:
    void saved(bool isCopy);  // under another name than it had

private:
    bool saveTo(const QString& path);
    void watch(const QString& path);
    void setKnownDigest(const QByteArray& digest);
    void offerReload();
    void reload();

    Document& m_document;
    QWidget* m_window;
    FileWatch m_watch;
};

}  // namespace arcwright::ui
