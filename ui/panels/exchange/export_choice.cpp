#include "panels/exchange/export_choice.h"

#include "widgets/display_text.h"
#include "widgets/long_work.h"

#include <QSettings>

namespace arcwright::ui {
namespace {

QString folderKey(ExportTarget target) {
    return "exportFolders/" + toQt(exportTargets().at(static_cast<std::size_t>(target)).id);
}

}  // namespace

QString lastExportFolder(ExportTarget target) {
    return QSettings().value(folderKey(target)).toString();
}

void rememberExportFolder(const ExportOptions& options) {
    QSettings().setValue(folderKey(options.target), options.folder);
}

std::optional<ExportPlan> planPatiently(const Document& document, const ExportOptions& options,
                                        QWidget* parent) {
    return doLongWork(
        Document::tr("Preparing the export…"), parent,
        [scene = document.snapshot(), options] { return planExport(*scene, options); });
}

}  // namespace arcwright::ui
