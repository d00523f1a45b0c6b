#include "exchange/unity/unity_writing/unity_folder.h"

#include "exchange/export/file_names.h"
#include "exchange/unity/unity_assets/unity_project.h"

#include <QDir>

namespace arcwright {

std::string UnityFolder::guidFor(const std::string& path) const {
    const std::string existing = guidOf(placeOf(path));
    return existing.empty() ? digestOf("arcwright/" + path, 32) : existing;
}

void UnityFolder::add(const std::string& path, std::string contents, std::string_view importer,
                      const std::string& settings) {
    m_job.add(path, std::move(contents));
    addMeta(path, std::string(importer) + ":\n  externalObjects: {}\n" + settings);
}

void UnityFolder::addSubfolder(const std::string& path) {
    addMeta(path, "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n");
}

std::string UnityFolder::addAsset(const std::string& path, std::int64_t mainId,
                                  const std::string& objects) {
    add(path, unityFileHeader + objects, "NativeFormatImporter",
        yamlField("mainObjectFileID", std::to_string(mainId)));
    return assetReference(mainId, guidFor(path));
}

std::string UnityFolder::scriptFields(const std::string& type, const std::string& name) const {
    constexpr std::int64_t scriptId = 11500000;
    return "  m_Enabled: 1\n  m_EditorHideFlags: 0\n" +
           yamlField("m_Script",
                     assetReference(scriptId, guidFor("Runtime/" + type + ".cs"), true)) +
           yamlField("m_Name", name.empty() ? "" : yamlText(name)) +
           yamlField("m_EditorClassIdentifier", "Arcwright.Runtime::Arcwright." + type);
}

QString UnityFolder::placeOf(const std::string& path) const {
    return m_job.options.folder.isEmpty()
               ? QString()
               : QDir(m_job.options.folder).filePath(QString::fromStdString(path));
}

// Unity rewrites these as it likes, so one that has a GUID is left as it is.
void UnityFolder::addMeta(const std::string& path, const std::string& importer) {
    m_job.add(path + ".meta",
              guidOf(placeOf(path)).empty()
                  ? "fileFormatVersion: 2\nguid: " + guidFor(path) + '\n' + importer +
                        "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"
                  : m_job.oldContentsOf(path + ".meta"));
}

}  // namespace arcwright
