#include "exchange/export/export_claims.h"
#include "exchange/export/file_names.h"
#include "exchange/export/runtime_scripts.h"
#include "exchange/godot/godot_project.h"
#include "exchange/godot/godot_readme.h"
#include "exchange/godot/godot_test_scene.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <QDir>

namespace arcwright {
namespace {

const std::string linkFile = "link.tscn";

bool isInExportFolder(const ExportJob& job, const std::string& file) {
    // A manifest comes from version control like any other file, so what it lists is not trusted.
    return !job.options.folder.isEmpty() && file.find_first_of("/\\:") == std::string::npos &&
           QFileInfo(QDir(job.options.folder).filePath(QString::fromStdString(file))).isFile();
}

// An object of that name gets a mark, like any whose file name is taken.
void reserveLinkFile(ExportJob& job) {
    for (auto& [object, name] : job.fileNames) {
        if (foldedName(name + ".tscn") != foldedName(linkFile)) continue;
        job.plan.exports.names.erase(name);
        job.plan.exports.files.erase(name + ".tscn");
        name += '_' + digestOf(job.plan.sceneKey + object, 6);
        job.plan.exports.names[name] = object;
    }
}

std::map<std::string, std::string> sceneFilesOf(const ExportJob& job) {
    std::map<std::string, std::string> files;
    forEachMover(job.scene, [&](const Object& mover) {
        const auto now = job.fileNames.find(mover.name);
        const auto earlier = job.earlierNames.find(mover.name);
        if (now != job.fileNames.end()) {
            files[mover.name] = now->second + ".tscn";
        } else if (earlier != job.earlierNames.end() &&
                   isInExportFolder(job, earlier->second + ".tscn")) {
            files[mover.name] = earlier->second + ".tscn";
        }
    });
    return files;
}

// It has the objects of every scene in the folder, as the editor may link any of those.
std::string linkSceneText(const GodotExport& into) {
    std::set<std::string> files;
    for (const auto& [object, file] : into.files) files.insert(file);
    for (const auto& [key, exports] : into.job.manifest.scenes) {
        for (const auto& [file, object] : exports.files) {
            if (key != into.job.plan.listedKey && !object.empty() && file.ends_with(".tscn") &&
                isInExportFolder(into.job, file))
                files.insert(file);
        }
    }
    files.erase(linkFile);
    GodotSceneText scene(into.folder);
    std::string properties = scene.script("link");
    std::string list;
    for (const std::string& file : files)
        list.append(list.empty() ? "" : ", ").append(scene.external("PackedScene", file));
    properties += property("scenes", "Array[PackedScene]([" + list + "])") +
                  property("pixels_per_metre", floatText(into.space.pixelsPerMetre));
    scene.node("ArcwrightLink", ofType("Node"), "", properties);
    return scene.text();
}

Names scriptsFor(const GodotExport& into) {
    const std::string ending = into.space.is2d ? "_2d.gd" : "_3d.gd";
    Names scripts{"link.gd", "track_logger.gd"};
    into.job.forEach([&]<typename Mover>(const Mover& /*mover*/, const std::string& /*name*/) {
        scripts.insert(std::is_same_v<Mover, Body>      ? "projectile" + ending
                       : std::is_same_v<Mover, Missile> ? "missile" + ending
                                                        : "aircraft.gd");
    });
    return scripts;
}

template <typename Shot>
void noteLaunchers(ExportJob& job) {
    job.noteOn<Shot>(tr("A weapon is in its launcher's scene, so export that too for"),
                     [&](const Shot& shot) {
                         const std::string& launcher = shot.launcher.object;
                         return !launcher.empty() && !job.fileNames.contains(launcher) &&
                                !job.earlierNames.contains(shot.name);
                     });
    job.noteOn<Shot>(
        tr("In a 2D game these have no z, and their aircraft neither turns nor aims them"),
        [&](const Shot& shot) {
            return isPlanar(job.scene.world) && findNamed(job.scene.aircraft, shot.launcher.object);
        });
}

void addNotes(ExportJob& job) {
    const World& world = job.scene.world;
    const Destination& destination = job.plan.destination;
    const double ticks = std::round(1.0 / destination.timestep);
    if (!job.scene.bodies.empty() && destination.project.isEmpty()) {
        job.note(
            ticks == 60.0
                ? tr("The project's Physics Ticks per Second must be 60, as it is by default.")
                : tr("The project's Physics Ticks per Second must be %1, and not the default 60.",
                     shortestText(ticks)));
        if (!isPlanar(world)) {
            const std::string_view engine =
                destination.engine == Engine::godot4Jolt ? "Jolt Physics" : "GodotPhysics3D";
            job.note(tr("The project's 3D Physics Engine must be %1.", engine));
        }
    }
    if (destination.engine == Engine::godot4Jolt) {
        noteBounceThreshold(job, tr("Jolt's Bounce Velocity Threshold"));
    } else if (world.bounceThreshold) {
        job.note(tr("GodotPhysics has no bounce threshold."));
    }
    job.noteOn<Body>(tr("Godot has no setting for full kinematic contacts"),
                     [](const Body& body) { return body.fullKinematicContacts; });
    job.noteOn<Body>(
        tr("Godot has no combine modes but Rough and Absorbent"), [](const Body& body) {
            const auto isUnitys = [](CombineMode mode) {
                return mode != CombineMode::engineDefault && mode != CombineMode::roughOrAbsorbent;
            };
            return isUnitys(body.restitutionCombine) || isUnitys(body.frictionCombine);
        });
    job.noteOn<Body>(tr("A RigidBody2D can't freeze its position"), [&](const Body& body) {
        return isPlanar(world) && (body.constraints.has(0) || body.constraints.has(1));
    });
    job.noteOn<Missile>(tr("A 2D missile can't chase an aircraft"), [&](const Missile& missile) {
        return isPlanar(world) && findNamed(job.scene.aircraft, missile.target);
    });
    job.noteOn<Missile>(tr("A recording is not exported, so the game must give a target to"),
                        [](const Missile& missile) { return missile.recordedTarget != nullptr; });
    noteLaunchers<Body>(job);
    noteLaunchers<Missile>(job);
    noteWhatScriptsLeaveOut(job);
}

// Godot ticks a whole number of times a second, and has Jolt only in 3D.
Destination destination(const World& world, const ExportOptions& options) {
    const GodotProject project(options.folder);
    Import scratch;
    ImportBuilder<World> settings(scratch);
    project.readWorld({isPlanar(world), options.pixelsPerMetre}, settings, scratch.unread);
    const World& game = settings.owner();
    const bool isGodot4 = world.engine == Engine::godot4 || world.engine == Engine::godot4Jolt;
    if (!project.root().isEmpty() || !isGodot4)
        return {game.engine, game.timestep, project.root(), game.bounceThreshold};
    const double ticks = std::max(1.0, std::round(1.0 / world.timestep));
    return {isPlanar(world) ? Engine::godot4 : world.engine,
            std::abs(ticks * world.timestep - 1.0) < 1e-5 ? world.timestep : 1.0 / ticks};
}

void write(ExportJob& job) {
    const QString& project = job.plan.destination.project;
    const QString inProject =
        project.isEmpty() ? "arcwright"
                          : QDir(project).relativeFilePath(QDir(job.options.folder).absolutePath());
    const std::string resourceFolder =
        inProject == "." ? "res://" : "res://" + inProject.toStdString() + '/';
    reserveLinkFile(job);
    // Anywhere else in a project, paths are relative.
    const GodotExport into{job,
                           {isPlanar(job.scene.world), job.options.pixelsPerMetre},
                           inProject == "arcwright" ? resourceFolder : "",
                           sceneFilesOf(job)};
    job.addForEach([&](const auto& mover, const std::string& name) {
        job.add(name + ".tscn", objectSceneText(into, mover));
    });
    job.addForScene(readmePathOf(job), godotReadme(into, resourceFolder));
    job.add(linkFile, linkSceneText(into));
    if (job.options.withTestScene) addGodotTestScene(job, into);
    for (const ExportFile& script : planRuntime(job, {"godot4", "runtime/"}, scriptsFor(into)))
        job.add(script.path, script.contents);
    job.note(
        tr("Each .tscn sets off along its own forward when it is added to the tree. README.md "
           "shows how to fire one."));
    if (project.isEmpty()) job.note(tr("The folder must be res://arcwright/ in the project."));
    addNotes(job);
}

}  // namespace

constexpr Exporter exporters::godot4{
    .option = {"godot4", translatable("Godot 4")},
    .provenance = translatable(
        "Such files were run in a web build of Godot 4.6. They were not opened in its editor."),
    .destination = destination,
    .write = write};

}  // namespace arcwright
