#include "document/files/preset_shelf.h"

#include "exchange/presets/preset_library.h"

#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>

namespace arcwright::ui {

PresetShelf::PresetShelf() {
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &PresetShelf::reload);
    reload();
}

QString PresetShelf::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

bool PresetShelf::hasOwn(std::string_view name) const {
    return std::ranges::any_of(
        m_presets, [&](const Preset& each) { return !each.isBuiltIn() && each.name() == name; });
}

void PresetShelf::store(const std::vector<Preset>& presets) {
    const auto afterwards = qScopeGuard([this] { reload(); });
    storePresets(folder(), presets);
}

void PresetShelf::remove(const Preset& preset) {
    removePreset(preset);
    reload();
}

void PresetShelf::reload() {
    if (m_watcher.directories().isEmpty() && QDir().mkpath(folder())) m_watcher.addPath(folder());
    auto [presets, problems] = readPresetFolder(folder());
    std::ranges::move(builtInPresets(), std::back_inserter(presets));
    if (presets == m_presets && problems == m_problems) return;
    m_presets = std::move(presets);
    m_problems = std::move(problems);
    emit changed();
}

void addPreset(Document& document, const Preset& preset) {
    document.editAndSelect(Document::tr("Add Preset"),
                           [&](Scene& scene) { return Names{addPreset(scene, preset)}; });
}

void applyPreset(Document& document, const Preset& preset) {
    document.edit(Document::tr("Apply Preset"),
                  [&](Scene& scene) { applyPreset(scene, preset, document.selection()); });
}

bool canApply(const Document& document, const Preset& preset) {
    bool isFound = false;
    forEachMover(document.scene(), [&]<typename Mover>(const Mover& mover) {
        isFound |= std::holds_alternative<Mover>(preset.design) && document.isSelected(mover);
    });
    return isFound;
}

}  // namespace arcwright::ui
