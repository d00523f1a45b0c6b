// Export to a game engine and import from one, with the dialogs that they need.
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

    void chooseAndImport();
    void import(const QString& path);

private:
    bool isPortedElsewhere() const;
    bool write(const ExportChoice& choice);
    void remember() const;

    Document& m_document;
    SceneFiles& m_scenes;
    QMainWindow* m_window;
    std::optional<ExportChoice> m_last;
};

}  // namespace arcwright::ui
