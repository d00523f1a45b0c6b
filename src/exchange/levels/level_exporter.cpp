#include "exchange/levels/level_exporter.h"

#include "exchange/import/project_survey.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "scene/translation.h"

#include <QDir>

namespace arcwright {

QString addLevelExporter(const QString& path) {
    const auto [root, isGodot] = requireProjectAround(path);
    const QDir ours(isGodot ? ":/editor_scripts/godot4" : ":/editor_scripts/unity");
    const QDir folder(root + (isGodot ? "/arcwright" : "/Assets/Editor"));
    const QStringList names = ours.entryList(QDir::Files);
    for (const QString& name : names) {
        const QString there = folder.filePath(name);
        if (QFileInfo::exists(there) && readFile(there, 1) != readFile(ours.filePath(name), 1))
            throw FileError(tr("%1: is there already, and differs from ours. Delete it first.",
                               there.toStdString()));
    }
    makeFolder(folder.path());
    for (const QString& name : names)
        writeFileAtomically(folder.filePath(name), readFile(ours.filePath(name), 1));
    return folder.filePath(names.value(0));
}

}  // namespace arcwright
