#include "exchange/presets/preset_library.h"

#include "exchange/export/file_names.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/scenes/scene_file.h"
#include "scene/translation.h"

#include <QDir>

namespace arcwright {

std::vector<Preset> builtInPresets() {
    std::vector<Preset> presets = readPresetFolder(":/presets").presets;
    std::ranges::stable_sort(presets, {},
                             [](const Preset& preset) { return preset.design.index(); });
    return presets;
}

PresetFolder readPresetFolder(const QString& folder) {
    PresetFolder found;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files)) {
        try {
            std::ranges::move(loadPresets(file.filePath()), std::back_inserter(found.presets));
        } catch (const FileError& error) {
            found.problems.emplace_back(error.what());
        }
    }
    std::ranges::stable_sort(found.presets, {}, [](const Preset& preset) {
        return QString::fromStdString(preset.name()).toCaseFolded();
    });
    return found;
}

void storePresets(const QString& folder, const std::vector<Preset>& presets) {
    const QDir directory(folder);
    makeFolder(folder);
    const std::vector<Preset> stored = readPresetFolder(folder).presets;
    QStringList taken = directory.entryList(QDir::AllEntries | QDir::System);
    for (const Preset& preset : presets) {
        const auto old = std::ranges::find(stored, preset.name(), &Preset::name);
        if (old != stored.end() && std::ranges::count(stored, old->path, &Preset::path) == 1) {
            savePreset(old->path, preset);
            continue;
        }
        const QString name = QString::fromStdString(safeFileName(preset.name()));
        QString file = name + ".arc.json";
        for (int number = 2; taken.contains(file, Qt::CaseInsensitive); ++number)
            file = name + QString(" %1.arc.json").arg(number);
        savePreset(directory.filePath(file), preset);
        taken.push_back(file);
        if (old != stored.end()) removePreset(*old);
    }
}

// A file that was copied in by hand may hold others too.
void removePreset(const Preset& preset) {
    Scene scene = loadScene(preset.path).scene;
    removeObjects(scene, withPayload(scene, {preset.name()}));
    if (moverCount(scene) > 0) return saveScene(preset.path, scene);
    QFile file(preset.path);
    if (!file.remove())
        throw FileError(tr("%1: can't be deleted: %2", preset.path.toStdString(),
                           file.errorString().toStdString()));
}

}  // namespace arcwright
