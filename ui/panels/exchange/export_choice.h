// What the user chose to export, with or without the dialog.
#pragma once

#include "document/document.h"
#include "exchange/export/export.h"

class QWidget;

namespace arcwright::ui {

struct ExportChoice {
    ExportOptions options;
    bool repeatsOnSave = false;
    Engine engine = Engine::physx;  // that the scene had
};

// Where that target last went, from any scene.
QString lastExportFolder(ExportTarget target);
void rememberExportFolder(const ExportOptions& options);

// A folder belongs to one machine, so a scene's last export is kept in the settings.
std::optional<ExportChoice> lastExportOf(const QString& scenePath);
void rememberLastExport(const QString& scenePath, const ExportChoice& choice);

// Nothing if the user gives up waiting. It throws a FileError.
std::optional<ExportPlan> planPatiently(const Document& document, const ExportOptions& options,
                                        QWidget* parent);

ExportTarget likelyTarget(Engine engine);

}  // namespace arcwright::ui
