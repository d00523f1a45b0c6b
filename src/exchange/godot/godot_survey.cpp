#include "exchange/godot/godot_project.h"
#include "exchange/godot/godot_thrown.h"
#include "exchange/import/project_survey.h"
#include "scene/translation.h"

#include <QDir>
#include <QRegularExpression>

namespace arcwright {
namespace {

// What the headings of a scene's nodes say.
struct SceneGlance {
    QString rootType;        // empty if it inherits
    bool hasScript = false;  // on its root
    std::size_t nodes = 0;
    std::size_t instances = 0;
    std::size_t rigidBodies = 0;
    std::size_t scenery = 0;
    qint64 size = 0;  // in things that may be solid; bytes would count meshes and animations
    bool isOld = false;
};

SceneGlance glanceAt(const QString& path) {
    static const QRegularExpression scenery("^(StaticBody|AnimatableBody|CSG|GridMap|TileMap)");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return {};
    const QByteArray text = file.read(limits::engineFileMebibytes << 20);
    SceneGlance glance;
    glance.isOld = text.left(100).contains("format=2");
    for (qsizetype at = text.indexOf("\n[node "); at >= 0;) {
        const qsizetype next = text.indexOf("\n[node ", at + 1);
        const QByteArray heading = text.mid(at, text.indexOf('\n', at + 1) - at);
        const qsizetype start = heading.indexOf(" type=\"") + 7;
        const QString type =
            start < 7 ? "" : heading.mid(start, heading.indexOf('"', start) - start);
        if (glance.nodes++ == 0) {
            glance.rootType = type;
            glance.hasScript = text.mid(at, next < 0 ? -1 : next - at).contains("\nscript = ");
        }
        glance.instances += heading.contains(" instance=") ? 1 : 0;
        glance.rigidBodies += type.startsWith("RigidBody") ? 1 : 0;
        glance.scenery += type.contains(scenery) ? 1 : 0;
        const bool isMap = type == "GridMap" || type.startsWith("TileMap");
        const bool isPart = type.startsWith("Collision") || type.startsWith("CSG") ||
                            heading.contains(" instance=");
        glance.size += isMap ? 20 : isPart ? 1 : 0;
        at = next;
    }
    return glance;
}

struct RankedScene {
    ProjectFile file;
    std::pair<int, qint64> rank;  // the highest is the likeliest
};

std::vector<ProjectFile> likeliestFirst(std::vector<RankedScene> scenes) {
    std::ranges::stable_sort(scenes, std::greater(), &RankedScene::rank);
    std::vector<ProjectFile> files(scenes.size());
    std::ranges::transform(scenes, files.begin(), &RankedScene::file);
    return files;
}

bool isNamedLikeShot(const QString& path) {
    static const QRegularExpression words(
        "bullet|grenade|projectile|rocket|missile|shell|arrow|bomb|ball|shot(?!gun)|bolt|dart|"
        "spear|throw|laser|slug|子弹|炮弹|导弹|榴弹|炸弹|弹丸|手雷|鱼雷|箭|球|飞镖|激光|投掷|抛射",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression others(
        "explosion|impact|effect|launcher|particle|hole|decal|spawner|powerup|pickup|爆炸|特效|"
        "发射器|粒子|弹孔|拾取",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).completeBaseName();
    return name.contains(words) && !name.contains(others);
}

// Nothing if the scene is not one.
std::optional<RankedScene> asProjectile(const QString& path, const SceneGlance& glance) {
    const QString& root = glance.rootType;
    const bool isNamed = isNamedLikeShot(path);
    const bool isSmall = glance.nodes <= mostNodesOfProjectile && glance.scenery == 0;
    const auto ranked = [&](std::string_view remark, int likeness) {
        return RankedScene{{path, remark},
                           {(isNamed ? 10 : 0) + likeness, -static_cast<qint64>(glance.nodes)}};
    };
    if (root.startsWith("RigidBody")) return ranked("RigidBody", 2);
    if (!isSmall) return std::nullopt;
    if (glance.rigidBodies == 1 && (isNamed || glance.instances == 0))
        return ranked("RigidBody", 1);
    if (root.isEmpty())
        return isNamed ? std::optional(ranked(translatable("inherited"), 0)) : std::nullopt;
    const bool hasBody = root.startsWith("CharacterBody") || root.startsWith("Area");
    const bool hasPlace = root.endsWith("2D") || root.endsWith("3D");
    if (glance.hasScript ? hasBody || (isNamed && hasPlace) : hasBody && isNamed)
        return ranked(translatable("moved by a script"), hasBody ? 1 : 0);
    return std::nullopt;
}

bool mayBeLevel(const SceneGlance& glance) {
    static const QRegularExpression mover("^(RigidBody|CharacterBody|VehicleBody|Area)");
    static const QRegularExpression world("^(Node)?$|[23]D$");
    if (glance.rootType.contains(mover)) return false;
    return glance.scenery > 0 || (glance.instances > 0 && glance.rootType.contains(world));
}

}  // namespace

ProjectSurvey surveyGodotProject(const QString& root, const Proceed& proceed) {
    GodotProject project(root);
    const QString mainScene = project.mainScene();
    const QStringList& files = project.paths().files();
    std::vector<RankedScene> levels;
    std::vector<RankedScene> projectiles;
    for (double done = 0.0; const QString& path : files) {
        report(proceed, ++done / static_cast<double>(files.size()));
        if (!hasSuffix(path, {"tscn"})) continue;
        const SceneGlance glance = glanceAt(path);
        const bool isAddOn = project.paths().nameOf(path).starts_with("res://addons/");
        const bool isMain = path == mainScene;
        if (glance.isOld) continue;
        if (std::optional<RankedScene> scene = isMain ? std::nullopt : asProjectile(path, glance)) {
            scene->rank.first -= isAddOn ? 20 : 0;
            projectiles.push_back(*scene);
        } else if (isMain || mayBeLevel(glance)) {
            // A main scene that is a menu comes last.
            const int likeness = isAddOn || !mayBeLevel(glance) ? 0 : isMain ? 2 : 1;
            levels.push_back(
                {{path, isMain ? translatable("main scene") : ""}, {likeness, glance.size}});
        }
    }
    return {project.root(), likeliestFirst(std::move(levels)),
            likeliestFirst(std::move(projectiles))};
}

}  // namespace arcwright
