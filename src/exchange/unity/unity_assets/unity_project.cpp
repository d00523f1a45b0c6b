#include "exchange/unity/unity_assets/unity_project.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace arcwright {
namespace {

constexpr std::string_view forceText =
    translatable("In Unity's Editor settings, set Asset Serialization to Force Text.");

// An asset that is missing, as large ones often are from a checkout, is known by its .meta file.
void listAssets(const QString& folder, bool goesDown, const Proceed& proceed, QStringList& assets) {
    report(proceed, 0.0);
    for (QDirIterator each(folder, QDir::AllEntries | QDir::NoDotAndDotDot); each.hasNext();) {
        const QString path = each.next();
        if (!each.fileInfo().isDir()) {
            assets << (path.endsWith(".meta") ? path.chopped(5) : path);
        } else if (goesDown && !each.fileInfo().isSymLink() && !path.endsWith('~')) {
            listAssets(path, goesDown, proceed, assets);
        }
    }
}

bool isLfsPointer(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(64).startsWith("version https://git-lfs");
}

[[noreturn]] void leaveUnread(const AssetType& type, std::string_view sentence) {
    throw UnreadAsset(tr(sentence, tr(type.noun)));
}

}  // namespace

UnityProject::UnityProject(const QString& path, Proceed proceed, DependOn dependOn)
    : m_root(folderHolding("ProjectSettings", path)),
      m_bounds(m_root.isEmpty() ? QFileInfo(path).absolutePath() : m_root),
      m_proceed(std::move(proceed)),
      m_dependOn(std::move(dependOn)) {
    if (m_root.isEmpty()) {
        m_folders.push_back({m_bounds});
        return;
    }
    for (const char* folder : {"/Assets", "/Packages", "/Library/PackageCache"})
        m_folders.push_back({m_root + folder});
}

std::optional<UnityVersion> UnityProject::version() const {
    static const QRegularExpression line(R"(m_EditorVersion: *(\S+))");
    const QString path = m_root + "/ProjectSettings/ProjectVersion.txt";
    if (m_root.isEmpty() || !QFileInfo(path).isFile() || isBinaryAsset(path)) return std::nullopt;
    return parseUnityVersion(
        line.match(QString::fromStdString(readEngineText(path, {}))).captured(1).toStdString());
}

Property UnityProject::settings(const QString& name) {
    const QString path = m_root + "/ProjectSettings/" + name + ".asset";
    if (m_files.contains(path)) return fileAt(path).firstValues();
    if (m_root.isEmpty() || !mayRead(path) || !QFileInfo(path).isFile()) return {};
    if (!isBinaryAsset(path)) return fileAt(path).firstValues();
    const std::string file = name.toStdString() + ".asset";
    if (std::ranges::count(m_binarySettings, file) == 0) m_binarySettings.push_back(file);
    return {};
}

Property UnityProject::physicsSettings(bool is2d) {
    return settings(is2d ? "Physics2DSettings" : "DynamicsManager");
}

std::optional<std::string> UnityProject::noteOnBinarySettings() const {
    if (m_binarySettings.empty()) return std::nullopt;
    return tr("Unity's defaults are used for project settings that are stored in binary: %1. %2",
              quotedList(m_binarySettings, 8), tr(forceText));
}

QStringList UnityProject::assetsIn(AssetFolder& folder, const QStringList& endings) {
    if (!folder.assets) {
        QStringList all;
        if (isInside(m_bounds, folder.path))
            listAssets(folder.path, !m_root.isEmpty(), m_proceed, all);
        all.sort();
        all.removeDuplicates();
        folder.assets = all;
    }
    QStringList found;
    for (const QString& path : *folder.assets) {
        const auto fits = [&](const QString& ending) {
            return path.endsWith(ending, Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(endings, fits)) found << path;
    }
    return found;
}

QStringList UnityProject::assetsEndingIn(const QStringList& endings) {
    return assetsIn(m_folders.front(), endings);
}

QString UnityProject::findAsset(std::string_view guid, const QStringList& endings) {
    if (guid.empty()) return {};
    std::string wanted(guid);
    std::ranges::transform(wanted, wanted.begin(), lowerCase);
    for (AssetFolder& folder : m_folders) {
        const auto [entry, isNew] = folder.byGuid.try_emplace(endings);
        std::map<std::string, QString>& paths = entry->second;
        for (const QString& path : isNew ? assetsIn(folder, endings) : QStringList()) {
            report(m_proceed, 0.0);
            const QFileInfo meta(path + ".meta");
            if (!meta.isSymLink() || isInside(m_bounds, meta.filePath()))
                paths.emplace(guidOf(path), path);
        }
        if (const auto found = paths.find(wanted); found != paths.end()) return found->second;
    }
    return {};
}

QString UnityProject::pathOf(std::string_view guid, const AssetType& type) {
    QString path = findAsset(guid, type.endings);
    if (path.isEmpty()) leaveUnread(type, translatable("Its %1 was not found in the project"));
    if (m_checked.contains(path)) return path;
    if (!mayRead(path + ".meta") || !mayRead(path))
        leaveUnread(type, translatable("Its %1 lies outside the project"));
    if (!QFileInfo(path).isFile())
        leaveUnread(type, translatable("Its %1 was not found, but only its .meta file"));
    if (isLfsPointer(path))
        leaveUnread(type, translatable("Its %1 has not been fetched from Git LFS"));
    m_checked.insert(path);
    return path;
}

const UnityFile& UnityProject::textAssetAt(const QString& path, const AssetType& type) {
    if (m_files.contains(path)) return fileAt(path);
    if (isBinaryAsset(path)) leaveUnread(type, translatable("Its %1 is stored in binary"));
    return fileAt(path);
}

Property UnityProject::objectAt(const Property& reference, const AssetType& type) {
    const auto [id, guid] = reference.reference();
    const UnityFile& file =
        guid.empty() ? fileAt(reference.field().file) : textAssetAt(pathOf(guid, type), type);
    const SavedObject* object = file.find(id);
    if (!object) leaveUnread(type, translatable("Its %1 was not found in its file"));
    return file.valuesOf(*object);
}

const UnityFile& UnityProject::fileAt(const QString& path) {
    const auto found = m_files.find(path);
    return found != m_files.end() ? found->second : adopt(path, readEngineText(path, forceText));
}

const UnityFile& UnityProject::adopt(const QString& path, std::string&& text) {
    report(m_proceed, 0.0);
    return m_files.try_emplace(path, path, std::move(text), m_valuesSpent).first->second;
}

Property UnityProject::metaOf(const QString& asset) {
    Meta& meta = m_metas[asset];
    if (meta.nodes.empty()) {
        meta.path = asset + ".meta";
        if (mayRead(meta.path)) meta.text = readEngineText(meta.path, forceText);
        meta.nodes = parseYaml(meta.text, meta.path, 1);
        spend(meta.nodes.size(), meta.path);
    }
    return {meta.nodes.data(), &meta.path};
}

bool UnityProject::mayRead(const QString& path) {
    if (!m_filesRead.contains(path) && !isInside(m_bounds, path)) return false;
    if (m_filesRead.insert(path).second && m_dependOn) m_dependOn(path);
    return true;
}

void UnityProject::spend(std::size_t values, const QString& file) {
    report(m_proceed, 0.0);
    spendValues(m_valuesSpent, values, file);
}

}  // namespace arcwright
