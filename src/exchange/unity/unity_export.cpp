#include "collision/hull.h"
#include "exchange/game_object.h"
#include "exchange/unity/unity_design.h"
#include "exchange/unity/unity_world.h"
#include "exchange/unity/unity_writing/unity_package.h"
#include "exchange/unity/unity_writing/unity_prefabs.h"
#include "exchange/unity/unity_writing/unity_rigidbody.h"
#include "physics/profile.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <QDir>

namespace arcwright {
namespace {

template <typename Mover>
void addMover(UnityFolder& folder, const Mover& mover, const std::string& name) {
    const auto addDesign = [&](const std::string& references) {
        constexpr std::int64_t id = 11400000;
        return folder.addAsset(
            name + ".asset", id,
            unityObject(114, "MonoBehaviour", id,
                        yamlField("m_GameObject", noReference) +
                            folder.scriptFields(designClass<Mover>, name) +
                            designFields(folder.job().scene, mover) + references));
    };
    if constexpr (std::is_same_v<Mover, Body>) {
        const std::string material = addUnityMaterial(folder, mover, name);
        addUnityPreset(folder, mover, name, material);
        const std::string design =
            addDesign(yamlField("material", folder.is2d() ? noReference : material) +
                      yamlField("material2D", folder.is2d() ? material : noReference));
        addUnityPrefab(folder, mover, name, design, material);
    } else {
        addUnityPrefab(folder, mover, name, addDesign({}));
    }
}

// The scripts set a limit only if the scene has one.
void noteSpinLimit(ExportJob& job, const Property& physics) {
    const World& world = job.scene.world;
    const double assumed = engines::physx.maxAngularSpeed;
    const bool isUnity6 = job.plan.destination.unityVersion >= UnityVersion{6000, 0, 0};
    const double found = spinLimitIn(physics).number(isUnity6 ? 50.0 : assumed);
    if (world.maxAngularSpeed || usesPhysics2d(world) || found == assumed) return;
    const std::string ours = quantityText(assumed, "rad/s");
    const std::string theirs = quantityText(found, "rad/s");
    job.noteOn<Body>(
        physics ? tr("The scene assumes a spin limit of %1, and the project has %2. Set the "
                     "world's max angular speed to either, as it can change the flight of",
                     ours, theirs)
                : tr("The scene assumes a spin limit of %1, and a new project has %2. Set the "
                     "world's max angular speed to either, as it can change the flight of",
                     ours, theirs),
        [&](const Body& body) {
            return isDynamic(body) && !isMovedByScript(body) && !hasFrozenRotation(body) &&
                   (!body.ending.atFirstHit ||
                    glm::radians(glm::length(body.angularVelocity)) > std::min(assumed, found));
        });
}

void noteOnBodies(ExportJob& job) {
    const World& world = job.scene.world;
    job.noteOn<Body>(tr("Unity keeps at most 255 faces of a hull, so it simplifies that of"),
                     [&](const Body& body) {
                         const auto isTooFine = [](const BodyCollider& collider) {
                             const std::optional<Hull> hull = convexHullOf(collider.points);
                             return hull && hull->faces.size() > 255;
                         };
                         return !isPlanar(world) &&
                                std::ranges::any_of(gameObjectOf(world, body).colliders, isTooFine);
                     });
    job.noteOn<Body>(tr("Before Unity 2022.2, only the collision matrix says which layers stop"),
                     [&](const Body& body) {
                         return job.plan.destination.unityVersion < UnityVersion{2022, 2, 0} &&
                                !isMovedByScript(body) &&
                                (body.collisionMask != allLayers || body.includeLayers != Flags{});
                     });
    job.noteOn<Body>(
        tr("In a 2D world, a launch along an aircraft's nose is lost for"), [&](const Body& body) {
            return isPlanar(world) && findNamed(job.scene.aircraft, body.launcher.object);
        });
}

void noteUnmountedShots(ExportJob& job) {
    std::vector<std::string> names;
    const auto check = [&](const auto& shot) {
        if (!shot.launcher.object.empty() && job.fileNames.contains(shot.launcher.object) &&
            prefabNameOf(job, shot.name).empty())
            names.push_back(shot.name);
    };
    std::ranges::for_each(job.scene.bodies, check);
    std::ranges::for_each(job.scene.missiles, check);
    job.noteWithNames(tr("These are not exported, so their launchers don't carry them"), names);
}

void addNotes(ExportJob& job) {
    const Destination& destination = job.plan.destination;
    UnityProject project(job.options.folder);
    const Property physics = project.physicsSettings(destination.engine == Engine::unity2d);
    if (!destination.project.isEmpty()) {
        const QString top = QDir(destination.project)
                                .relativeFilePath(QDir(job.options.folder).absolutePath())
                                .section('/', 0, 0);
        if (top != "Assets" && top != "Packages")
            job.note(
                tr("Unity won't see these files: the folder must be inside the project's Assets."));
        project.settings("TimeManager");
        if (const auto note = project.noteOnBinarySettings()) job.note(*note);
    }
    if (destination.unityVersion < UnityVersion{2020, 1, 0})
        job.note(tr("The scripts won't compile: they need Unity 2020.1 or later."));
    job.note(tr("Each object has a ready prefab. README.md shows how to fire one from a muzzle."));
    if (!job.scene.bodies.empty() && destination.project.isEmpty()) {
        job.note(
            tr("The project's Fixed Timestep must be %1 s.", roundedText(destination.timestep, 7)));
    }
    noteOnBodies(job);
    noteUnmountedShots(job);
    noteSpinLimit(job, physics);
    noteBounceThreshold(job, tr("The project's Bounce Threshold"));
    noteWhatScriptsLeaveOut(job);
}

Destination destination(const World& world, const ExportOptions& options) {
    UnityProject project(options.folder);
    Import scratch;
    ImportBuilder<World> settings(scratch);
    readWorld(project, usesPhysics2d(world), settings);
    const World& game = settings.owner();
    const bool isOwn = project.root().isEmpty() && game.engine == world.engine;
    return {game.engine, isOwn ? world.timestep : game.timestep, project.root(),
            game.bounceThreshold,
            options.unityVersion.value_or(project.version().value_or(UnityVersion{}))};
}

void write(ExportJob& job) {
    UnityFolder folder(job);
    job.addForEach(
        [&](const auto& mover, const std::string& name) { addMover(folder, mover, name); });
    addUnityPackage(folder, addLinkPrefab(folder));
    addNotes(job);
}

}  // namespace

constexpr Exporter exporters::unity{
    .option = {"unity", translatable("Unity")},
    .provenance = translatable(
        "These files were checked against Unity's formats, not inside the Unity editor."),
    .destination = destination,
    .write = write};

}  // namespace arcwright
