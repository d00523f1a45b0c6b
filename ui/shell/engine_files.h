// Export to a game engine, with the dialogs that it needs.
#pragma once

#include "panels/exchange/export_choice.h"
#include "shell/scene_files.h"

class QMainWindow;

namespace arcwright::ui {

class EngineFiles : public QObject {
    Q_OBJECT

public:
    EngineFiles(Document& document, SceneFiles& scenes, QMainWindow* window);

    void chooseAndExport();
    // The scene's last export. If it has had none, the dialog opens.
    void exportAgain();
    // Of that export, or empty.
    QString folder() const { return m_last ? m_last->options.folder : QString(); }

signals:
    void folderChanged();  // or the scene is another

private:
    bool isPortedElsewhere() const;
    bool write(const ExportChoice& choice);
    void remember() const;

    Document& m_document;
    QMainWindow* m_window;
    std::optional<ExportChoice> m_last;
};

}  // namespace arcwright::ui
