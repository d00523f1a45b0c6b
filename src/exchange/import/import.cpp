#include "exchange/import/import.h"

#include "exchange/import/import_again.h"
#include "exchange/import/importer.h"
#include "exchange/import/project_survey.h"
#include "exchange/levels/level_file.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/world.h"

#include <QDir>

namespace arcwright {
namespace {

constexpr std::size_t maxLevelBodies = 200;  // more would make every edit slow

void dropMissingTargets(Import& import) {
    Scene& scene = import.scene;
    const auto drop = [&](const std::string& name, std::string_view sentence, std::string& other) {
        if (other.empty() || findNamed(scene.bodies, other) || findNamed(scene.aircraft, other))
            return false;
        import.unread.push_back(tr(sentence, name, other));
        other.clear();
        return true;
    };
    const auto unmount = [&](auto& shot) {
        if (drop(shot.name, translatable(R"("%1" is launched by "%2", which is not in this file.)"),
                 shot.launcher.object))
            shot.launcher = {};
    };
    for (Body& body : scene.bodies) unmount(body);
    for (Aircraft& aircraft : scene.aircraft)
        drop(aircraft.name, translatable(R"("%1" fights "%2", which is not in this file.)"),
             aircraft.pilot.target);
    for (Missile& missile : scene.missiles) {
        unmount(missile);
        drop(missile.name, translatable(R"("%1" chases "%2", which is not in this file.)"),
             missile.target);
    }
}

std::string absolutePathOf(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString();
}

bool isGodots(const QString& path) {
    const GameFileKind kind = kindOfGameFile(path);
    return kind == GameFileKind::collision ? projectAround(path).value_or(GameProject{}).isGodot
                                           : kind == GameFileKind::godot;
}

// A 3D body that is held to a plane still meets 3D colliders.
bool hasPhysics2d(const World& world) { return isPlanar(world) && world.engine != Engine::physx; }

// Adds its objects, under free names. The first that has any settles the world.
void append(Import more, const QString& path, Import& import) {
    Scene& scene = import.scene;
    const bool isFirst = moverCount(scene) == 0;
    const bool isLevelEmpty = partsOf(scene.levels.front()).empty();
    if (hasPhysics2d(more.scene.world) != hasPhysics2d(scene.world) && !(isFirst && isLevelEmpty)) {
        throw FileError(path.toStdString() + ": " +
                        (hasPhysics2d(more.scene.world) ? tr("is 2D, and the level is 3D")
                                                        : tr("is 3D, and the level is 2D")));
    }
    const auto isOfWorld = [](const Finding& finding) { return finding.object.empty(); };
    std::erase_if(isFirst ? import.findings : more.findings, isOfWorld);
    if (isFirst) scene.world = more.scene.world;

    Names taken = namesIn(scene);
    const Names own = namesIn(more.scene);
    taken.insert(own.begin(), own.end());
    for (const std::string& name : own) {
        if (!findObject(scene, name)) continue;
        const std::string free = *taken.insert(freeName(taken, name)).first;
        renameObject(more.scene, name, free);
        for (Finding& finding : more.findings)
            finding.object = finding.object == name ? free : finding.object;
        for (ScriptNumber& number : more.scriptNumbers)
            number.object = number.object == name ? free : number.object;
    }
    const auto moveAll = [](auto& from, auto& to) {
        std::ranges::move(from, std::back_inserter(to));
    };
    moveAll(more.scene.bodies, scene.bodies);
    moveAll(more.scene.aircraft, scene.aircraft);
    moveAll(more.scene.missiles, scene.missiles);
    moveAll(more.findings, import.findings);
    moveAll(more.unread, import.unread);
    moveAll(more.scriptNumbers, import.scriptNumbers);
}

// By its whole path, or by an end of it that only one has.
std::string pathOfObject(const LevelContents& level, const QString& levelFile,
                         const std::string& name) {
    std::set<std::string> paths;
    for (const LevelBody& body : level.bodies) paths.insert(body.path);
    for (const LevelPart& part : level.parts) paths.insert(part.name);
    if (paths.contains(name)) return name;
    std::vector<std::string> found;
    std::ranges::copy_if(paths, std::back_inserter(found),
                         [&](const std::string& path) { return path.ends_with('/' + name); });
    if (found.size() == 1) return found.front();
    throw FileError(levelFile.toStdString() + ": " +
                    (found.empty() ? tr("\"%1\" is no file, and no object in this level", name)
                                   : tr("\"%1\" could be %2", name, quotedList(found, 5))));
}

void noteStillBodies(const LevelContents& level, const Names& taken, Import& import) {
    std::vector<std::string> still;
    for (const LevelBody& body : level.bodies) {
        if (body.isDynamic && !taken.contains(body.path)) still.push_back(body.path);
    }
    if (still.empty()) return;
    const std::string names = quotedList(still, 8);
    import.unread.push_back(
        still.size() == 1
            ? tr("1 rigid body stands still here, and can be pushed in the game: %1.", names)
            : tr("%1 rigid bodies stand still here, and can be pushed in the game: %2.",
                 still.size(), names));
}

Import importLevel(const QString& path, const std::shared_ptr<const LevelContents>& contents,
                   double pixelsPerMetre, const LevelChoices& choices) {
    GameLevel level;
    level.name = QFileInfo(path).baseName().left(200).toStdString();
    level.file = absolutePathOf(path);
    level.contents = contents;
    level.pixelsPerMetre = pixelsPerMetre;
    Import import = importWorldOf(level);
    import.hasPixels = contents->hasPixels;
    import.unread.insert(import.unread.begin(), contents->warnings.begin(),
                         contents->warnings.end());
    import.scene.levels = {level};
    nameTheUnnamed(import.scene);

    Names objects;
    for (const QString& projectile : choices.projectiles) {
        const QString file =
            QFileInfo(projectile).isFile() ? projectile : QDir(import.project).filePath(projectile);
        if (QFileInfo(file).isFile()) {
            append(importObjects(file, std::nullopt, pixelsPerMetre), file, import);
        } else {
            objects.insert(pathOfObject(*contents, path, projectile.toStdString()));
        }
    }
    if (!objects.empty()) append(importObjects(path, objects, pixelsPerMetre), path, import);

    Names others;
    for (const LevelBody& body : contents->bodies) {
        if (choices.takesItsBodies && body.isDynamic && !objects.contains(body.path))
            others.insert(body.path);
    }
    if (!others.empty() && others.size() <= maxLevelBodies) {
        append(importObjects(path, others, pixelsPerMetre), path, import);
        objects.merge(others);
    }
    noteStillBodies(*contents, objects, import);

    const auto solids = std::ranges::count(contents->parts, PartRole::solid, &LevelPart::role);
    std::ranges::stable_partition(import.findings,
                                  [](const Finding& finding) { return finding.object.empty(); });
    import.findings.insert(
        import.findings.begin(),
        {import.scene.levels[0].name, std::string(translatable("Solid colliders")),
         std::to_string(solids), QFileInfo(path).fileName().toStdString()});
    return import;
}

}  // namespace

Import importFile(const QString& path, double pixelsPerMetre, const LevelChoices& choices) {
    const std::shared_ptr<const LevelContents> contents =
        loadLevel(QString::fromStdString(absolutePathOf(path)), pixelsPerMetre, choices.proceed);
    Import import = contents->isProjectile && choices.projectiles.isEmpty()
                        ? importObjects(path, std::nullopt, pixelsPerMetre)
                        : importLevel(path, contents, pixelsPerMetre, choices);
    dropMissingTargets(import);
    Names said;
    std::erase_if(import.unread,
                  [&](const std::string& each) { return !said.insert(each).second; });
    if (const auto problem = checkScene(import.scene)) {
        throw FileError(path.toStdString() + ": " + problem->key + ": " + problem->cause);
    }
    return import;
}

Import importObjects(const QString& path, const std::optional<Names>& objects,
                     double pixelsPerMetre) {
    Import import;
    isGodots(path) ? importGodot(path, objects, pixelsPerMetre, import)
                   : importUnity(path, objects, import);
    for (Body& body : import.scene.bodies) body.source.file = absolutePathOf(path);
    rememberImportedValues(import, pixelsPerMetre);
    return import;
}

Import importWorldOf(const GameLevel& level) {
    const QString path = QString::fromStdString(level.file);
    const bool is2d = level.contents && level.contents->is2d;
    Import import;
    isGodots(path) ? importGodotWorld(path, is2d, level.pixelsPerMetre, import)
                   : importUnityWorld(path, is2d, import);
    rememberImportedValues(import, level.pixelsPerMetre);
    return import;
}

QStringList importPatterns() {
    return {"*.prefab", "*.preset", "*.asset", "*.unity", "*.tscn", "*.collision.json"};
}

bool isImportFile(const QString& path) {
    return QDir::match(importPatterns(), QFileInfo(path).fileName());
}

}  // namespace arcwright
