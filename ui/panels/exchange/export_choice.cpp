#include "panels/exchange/export_choice.h"

#include "exchange/export/file_names.h"
#include "panels/long_work.h"
#include "scene/world.h"
#include "widgets/display_text.h"

#include <QSettings>

namespace arcwright::ui {
namespace {

QString idOf(ExportTarget target) {
    return toQt(exportTargets().at(static_cast<std::size_t>(target)).id);
}

QString folderKey(ExportTarget target) { return "exportFolders/" + idOf(target); }

QString groupOf(const QString& scenePath) {
    return "exports/" + toQt(digestOf(scenePath.toStdString(), 32));
}

}  // namespace

QString lastExportFolder(ExportTarget target) {
    return QSettings().value(folderKey(target)).toString();
}

void rememberExportFolder(const ExportOptions& options) {
    QSettings().setValue(folderKey(options.target), options.folder);
}

std::optional<ExportChoice> lastExportOf(const QString& scenePath) {
    QSettings settings;
    settings.beginGroup(groupOf(scenePath));
    const std::vector<Option> targets = exportTargets();
    const auto target =
        std::ranges::find(targets, settings.value("target").toString().toStdString(), &Option::id);
    if (target == targets.end()) return std::nullopt;
    ExportChoice choice{
        {.target = static_cast<ExportTarget>(target - targets.begin()),
         .folder = settings.value("folder").toString(),
         .unityVersion = parseUnityVersion(settings.value("unityVersion").toString().toStdString()),
         .pixelsPerMetre = settings.value("pixelsPerMetre", usualPixelsPerMetre).toDouble(),
         .withTestScene = settings.value("testScene").toBool()},
        settings.value("onSave").toBool()};
    for (const Engine engine : allEngines) {
        if (toQt(idOf(engine)) == settings.value("engine")) choice.engine = engine;
    }
    for (const QString& name : settings.value("only").toStringList())
        choice.options.only.insert(name.toStdString());
    return choice;
}

void rememberLastExport(const QString& scenePath, const ExportChoice& choice) {
    const ExportOptions& options = choice.options;
    QStringList only;
    for (const std::string& name : options.only) only << toQt(name);
    QSettings settings;
    settings.beginGroup(groupOf(scenePath));
    settings.setValue("target", idOf(options.target));
    settings.setValue("folder", options.folder);
    settings.setValue("unityVersion",
                      options.unityVersion ? toQt(textOf(*options.unityVersion)) : QString());
    settings.setValue("pixelsPerMetre", options.pixelsPerMetre);
    settings.setValue("testScene", options.withTestScene);
    settings.setValue("only", only);
    settings.setValue("engine", toQt(idOf(choice.engine)));
    settings.setValue("onSave", choice.repeatsOnSave);
}

std::optional<ExportPlan> planPatiently(const Document& document, const ExportOptions& options,
                                        QWidget* parent) {
    ExportOptions ofScene = options;
    ofScene.scene = {document.path(), document.draftId()};
    return doLongWork(Document::tr("Preparing the export…"), parent,
                      [&, scene = document.snapshot()](const KeepGoing& keepGoing) {
                          ofScene.proceed = keepGoing;
                          return planExport(*scene, ofScene);
                      });
}

ExportTarget likelyTarget(Engine engine) {
    const bool isGodot =
        engine == Engine::godot4 || engine == Engine::godot4Jolt || engine == Engine::godot;
    return isGodot                    ? ExportTarget::godot4
           : engine == Engine::unreal ? ExportTarget::unreal
                                      : ExportTarget::unity;
}

}  // namespace arcwright::ui
