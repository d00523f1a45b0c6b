// A Unity project's scenes and likely projectiles, from a quick look at each file's text.
#include "exchange/import/project_survey.h"
#include "exchange/unity/unity_assets/unity_project.h"
#include "formats/file_error.h"
#include "scene/translation.h"

#include <QDir>
#include <QRegularExpression>

namespace arcwright {
namespace {

struct RankedFile {
    ProjectFile file;
    qint64 rank = 0;  // the higher, the likelier
};

std::vector<ProjectFile> likeliestFirst(std::vector<RankedFile> ranked) {
    std::ranges::stable_sort(ranked, std::greater(), &RankedFile::rank);
    std::vector<ProjectFile> files;
    files.reserve(ranked.size());
    for (RankedFile& each : ranked) files.push_back(std::move(each.file));
    return files;
}

QStringList scenesInBuild(UnityProject& project) {
    QStringList paths;
    try {
        for (const Property& scene : project.settings("EditorBuildSettings")["m_Scenes"].items()) {
            if (scene["enabled"].flag(true))
                paths << project.root() + '/' + QString::fromStdString(scene["path"].text());
        }
    } catch (const FileError&) {
        return {};  // they only set the order
    }
    return paths;
}

// The first scene of a build is mostly a menu, so among those too the largest comes first.
std::vector<ProjectFile> levelsOf(UnityProject& project) {
    constexpr qint64 beyondAnySize = qint64{1} << 48;
    const QStringList built = scenesInBuild(project);
    std::vector<RankedFile> levels;
    for (const QString& path : project.assetsEndingIn({".unity"})) {
        if (!QFileInfo(path).isFile() || !project.mayRead(path)) continue;
        if (isBinaryAsset(path)) {
            levels.push_back({{path, translatable("binary")}, -1});
        } else if (built.contains(path)) {
            levels.push_back(
                {{path, translatable("in the build")}, beyondAnySize + QFileInfo(path).size()});
        } else {
            levels.push_back({{path, ""}, QFileInfo(path).size()});
        }
    }
    return likeliestFirst(std::move(levels));
}

bool isNamedAsProjectile(const QString& path) {
    static const QRegularExpression thrown(
        "projectile|bullet|grenade|shell|rocket|missile|arrow|bomb|ball|bolt|shot(?!gun)|dart|"
        "spear|throw|bird|puck|torpedo|mortar|knife|"
        "子弹|炮弹|导弹|榴弹|炸弹|弹丸|手雷|鱼雷|箭|球|飞镖|飞刀|投掷|抛射",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression itsTrappings(
        "explo|impact|vfx|effect|particle|trail|launcher|pickup|spawn|pool|muzzle|decal|"
        "爆炸|特效|发射器|粒子|弹孔|拾取|拖尾",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).completeBaseName();
    return name.contains(thrown) && !name.contains(itsTrappings);
}

std::optional<RankedFile> asProjectile(const QString& path) {
    constexpr qint64 longest = 2 << 20;  // bytes that are looked at; a trail of sparks has 100,000
    const bool isNamed = isNamedAsProjectile(path);
    if (isBinaryAsset(path))
        return isNamed ? std::optional<RankedFile>({{path, translatable("binary")}, 0})
                       : std::nullopt;
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.read(longest) : QByteArray();
    const qint64 forName = isNamed ? 10 : 0;
    const qsizetype bodies = text.count("\nRigidbody:") + text.count("\nRigidbody2D:");
    const qsizetype colliders = text.count("Collider:") + text.count("Collider2D:");
    if (bodies > 0)
        return {{{path, "Rigidbody"}, forName + (bodies == 1 && colliders <= 2 ? 5 : 4)}};
    if (!isNamed) return std::nullopt;
    if (text.contains("m_TransformParent: {fileID: 0}") && text.contains("\nPrefabInstance:"))
        return {{{path, translatable("variant")}, forName + 3}};
    if (text.contains("\nMonoBehaviour:") && colliders <= 2)
        return {{{path, translatable("moved by a script")}, forName + 2}};
    return std::nullopt;
}

}  // namespace

ProjectSurvey surveyUnityProject(const QString& root, const Proceed& proceed) {
    UnityProject project(root, proceed);
    if (project.root().isEmpty())
        throw FileError(tr("%1: has no ProjectSettings folder", root.toStdString()));
    const QStringList prefabs = project.assetsEndingIn({".prefab"});
    std::vector<RankedFile> projectiles;
    for (double done = 0.0; const QString& path : prefabs) {
        report(proceed, done++ / static_cast<double>(prefabs.size()));
        if (!QFileInfo(path).isFile() || !project.mayRead(path)) continue;
        if (auto projectile = asProjectile(path)) projectiles.push_back(std::move(*projectile));
    }
    return {project.root(), levelsOf(project), likeliestFirst(std::move(projectiles))};
}

}  // namespace arcwright
