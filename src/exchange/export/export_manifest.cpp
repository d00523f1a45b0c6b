#include "exchange/export/export_manifest.h"

#include "exchange/export/file_names.h"
#include "formats/files.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

constexpr std::string_view draftPrefix = "unsaved:";

std::string draftKeyOf(const SceneIdentity& scene) {
    return std::string(draftPrefix) + scene.draftId;
}

}  // namespace

Manifest readManifest(const QString& folder) {
    constexpr qint64 maxMebibytes = 1024;
    const QString path = QDir(folder).filePath(manifestName);
    if (folder.isEmpty() || !QFileInfo(path).isFile()) return {};
    try {
        const auto json = nlohmann::json::parse(readFile(path, maxMebibytes));
        Manifest manifest{json.at("files"), {}, json.value("objects", nlohmann::json::object())};
        const nlohmann::json scenes = json.value("scenes", nlohmann::json::object());
        for (const auto& [key, scene] : scenes.items())
            manifest.scenes[key] = {scene.at("files"), scene.at("names")};
        return manifest;
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

std::string textOf(const Manifest& manifest) {
    nlohmann::json json{{"files", manifest.files}, {"format", "arcwright-export"}, {"version", 1}};
    if (!manifest.unclaimedNames.empty()) json["objects"] = manifest.unclaimedNames;
    for (const auto& [key, scene] : manifest.scenes)
        json["scenes"][key] = {{"files", scene.files}, {"names", scene.names}};
    return json.dump(1) + '\n';
}

std::string fingerprintOf(std::string contents) {
    std::erase(contents, '\r');
    return digestOf(contents, 32);
}

std::string sceneKeyOf(const QString& folder, const SceneIdentity& scene) {
    if (scene.path.isEmpty()) return draftKeyOf(scene);
    return QDir(realPathOf(folder)).relativeFilePath(realPathOf(scene.path)).toStdString();
}

std::string listedKeyOf(const Manifest& manifest, const QString& folder, const SceneIdentity& scene,
                        const Names& objects) {
    std::string key = sceneKeyOf(folder, scene);
    if (manifest.scenes.contains(key) || scene.path.isEmpty()) return key;
    if (manifest.scenes.contains(draftKeyOf(scene))) return draftKeyOf(scene);

    // A scene whose file is gone is this one if all of its objects are here. With the same file
    // name, one object will do.
    for (const auto& [oldKey, exports] : manifest.scenes) {
        const QFileInfo old(QDir(realPathOf(folder)).filePath(QString::fromStdString(oldKey)));
        if (oldKey.starts_with(draftPrefix) || old.exists()) continue;
        const auto isHere = [&](const auto& name) { return objects.contains(name.second); };
        if (old.fileName() == QFileInfo(scene.path).fileName()
                ? std::ranges::any_of(exports.names, isHere)
                : std::ranges::all_of(exports.names, isHere)) {
            return oldKey;
        }
    }
    return key;
}

}  // namespace arcwright
