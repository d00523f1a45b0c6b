// New, open and save, with the dialogs that they need.
#pragma once

#include "document/document.h"

#include <QWidget>

class QMenu;

namespace arcwright::ui {

class SceneFiles : public QObject {
    Q_OBJECT

public:
    SceneFiles(Document& document, QWidget* window);

    // Each asks about unsaved changes first. If a file is bad, it says why and the scene stays.
    void createNew();
    void open(const QString& path);
    void chooseAndOpen();

    // Replaces the scene without asking, or throws a FileError.
    void load(const QString& path);

    // Each says whether the work is now safe, or the user has given it up.
    bool save();
    bool saveAs();
    bool confirmDiscard();

    void fillRecentMenu(QMenu& menu);
    void fillExamplesMenu(QMenu& menu);

    static QString welcomePath();

private:
    bool saveTo(const QString& path);
    void finishEditing();
    void showError(const QString& summary, const QString& cause);

    Document& m_document;
    QWidget* m_window;
};

}  // namespace arcwright::ui
