#include "exchange/export/exporter.h"
#include "exchange/export/file_names.h"
#include "exchange/export/runtime_scripts.h"
#include "exchange/unity/unity_body.h"
#include "exchange/unity/unity_colliders/unity_surfaces.h"
#include "exchange/unity/unity_design.h"
#include "exchange/unity/unity_world.h"
#include "formats/files.h"
#include "scene/level.h"
#include "scene/text.h"
#include "scene/world.h"

#include <QDir>

namespace arcwright {
namespace {

struct AssetKind {
    const char* classId;
    const char* fileId;
    const char* ending;
};

constexpr AssetKind preset{"181963792", "2655988077585873504", ".preset"};
constexpr AssetKind material3d{"134", "13400000", ".physicMaterial"};
constexpr AssetKind material2d{"62", "6200000", ".physicsMaterial2D"};
constexpr AssetKind design{"114", "11400000", ".asset"};

const char* const none = "{fileID: 0}";

std::string flag(bool isOn) { return isOn ? "1" : "0"; }

std::string property(const char* path, const std::string& value,
                     const std::string& reference = none) {
    return "  - target: {fileID: 0}\n    propertyPath: " + std::string(path) +
           "\n    value: " + value + "\n    objectReference: " + reference + '\n';
}

std::string typeOf(const char* key, const char* classId) {
    return "  " + std::string(key) + ":\n    m_NativeTypeID: " + classId +
           "\n    m_ManagedTypePPtr: {fileID: 0}\n    m_ManagedTypeFallback: \n";
}

// As the game had it when the body was imported. A scene file can hold any text there.
std::string keptSetting(const Body& body, const char* key, const std::string& otherwise) {
    const auto kept = body.source.settings.find(key);
    if (kept == body.source.settings.end()) return otherwise;
    bool isNumber = false;
    const double number = QByteArray::fromStdString(kept->second).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? shortestText(number) : otherwise;
}

// One that was saved as it is held stays so, as the game lets go of it.
std::string typeNumberOf(const Body& body, bool is2d) {
    if (!isDynamic(body)) return is2d ? std::to_string(static_cast<int>(body.type)) : "1";
    return keptSetting(body, is2d ? "m_BodyType" : "m_IsKinematic", "0");
}

std::string detectionNumberOf(const Body& body) {
    return body.continuous.value_or(false) ? keptSetting(body, "m_CollisionDetection", "1") : "0";
}

std::string combineText(CombineMode mode, bool is2d, const std::string& otherwise) {
    const std::optional<int> number = combineNumberOf(mode, is2d);
    return number ? std::to_string(*number) : otherwise;
}

class UnityWriter {
public:
    explicit UnityWriter(ExportJob& job) : m_job(job) {}

    void addScripts() {
        for (const char* folder : {"Runtime", "Runtime/Maths"}) {
            addMeta(folder, "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n");
        }
        const Names scripts{"Projectile",  "Projectile2D", "Aircraft",    "Missile",
                            "TrackLogger", "Trajectory",   "Trajectory2D"};
        for (const ExportFile& script : planRuntime(m_job, {"unity", "Runtime/"}, scripts)) {
            m_job.add(script.path, script.contents);
            addMeta(script.path,
                    "MonoImporter:\n  externalObjects: {}\n  serializedVersion: 2\n"
                    "  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n");
        }
    }

    template <typename Mover>
    void add(const Mover& mover, const std::string& name) {
        std::string fields = designFields(m_job.scene, mover);
        if constexpr (std::is_same_v<Mover, Body>) {
            const std::string material =
                m_is2d ? addMaterial2d(mover, name) : addMaterial3d(mover, name);
            addPreset(m_is2d ? propertiesIn2d(mover, material) : propertiesIn3d(mover), name);
            fields += "  material: " + (m_is2d ? none : material) +
                      "\n  material2D: " + (m_is2d ? material : none) + '\n';
        }
        const std::string type = designClass<Mover>;
        addAsset(design, "MonoBehaviour", name,
                 "  m_EditorClassIdentifier: Assembly-CSharp::Arcwright." + type + '\n' + fields,
                 "  m_GameObject: {fileID: 0}\n  m_Enabled: 1\n  m_EditorHideFlags: 0\n"
                 "  m_Script: {fileID: 11500000, guid: " +
                     guidFor("Runtime/" + type + ".cs") + ", type: 3}\n");
    }

private:
    QString placeOf(const std::string& path) const {
        return m_job.options.folder.isEmpty()
                   ? QString()
                   : QDir(m_job.options.folder).filePath(QString::fromStdString(path));
    }

    // References use the GUID, so one that is already there stays.
    std::string guidFor(const std::string& path) const {
        const std::string existing = guidOf(placeOf(path));
        return existing.empty() ? digestOf("arcwright/" + path, 32) : existing;
    }

    // Unity rewrites these as it likes, so one that has a GUID is left as it is.
    void addMeta(const std::string& path, const std::string& importer) {
        m_job.add(path + ".meta",
                  guidOf(placeOf(path)).empty()
                      ? "fileFormatVersion: 2\nguid: " + guidFor(path) + '\n' + importer +
                            "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"
                      : readFile(placeOf(path) + ".meta", 1));
    }

    // Returns a reference to it.
    std::string addAsset(const AssetKind& kind, const std::string& type, const std::string& name,
                         const std::string& fields, const std::string& beforeName = {}) {
        const std::string path = name + kind.ending;
        const std::string fileId = kind.fileId;
        m_job.add(path,
                  "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!" + std::string(kind.classId) +
                      " &" + fileId + '\n' + type +
                      ":\n  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n"
                      "  m_PrefabInstance: {fileID: 0}\n  m_PrefabAsset: {fileID: 0}\n" +
                      beforeName + "  m_Name: " + yamlText(name) + '\n' + fields);
        addMeta(path, "NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: " +
                          fileId + '\n');
        return "{fileID: " + fileId + ", guid: " + guidFor(path) + ", type: 2}";
    }

    // By default both are averaged with the other surface's.
    std::string addMaterial3d(const Body& body, const std::string& name) {
        const bool isRenamed = isAtLeast({6000, 0, 0});
        const auto line = [&](const char* key, const char* oldKey, const std::string& value) {
            return std::string("  ") + (isRenamed ? key : oldKey) + ": " + value + '\n';
        };
        const std::string friction = shortestText(body.friction);
        return addAsset(material3d, isRenamed ? "PhysicsMaterial" : "PhysicMaterial", name,
                        (isRenamed ? "  serializedVersion: 2\n" : "") +
                            line("m_DynamicFriction", "dynamicFriction", friction) +
                            line("m_StaticFriction", "staticFriction",
                                 keptSetting(body, "m_StaticFriction", friction)) +
                            line("m_Bounciness", "bounciness", shortestText(body.restitution)) +
                            line("m_FrictionCombine", "frictionCombine",
                                 combineText(body.frictionCombine, false, "0")) +
                            line("m_BounceCombine", "bounceCombine",
                                 combineText(body.restitutionCombine, false, "0")));
    }

    // By default as in Box2D: the geometric mean of the frictions, and the greater bounciness.
    std::string addMaterial2d(const Body& body, const std::string& name) {
        std::string fields = "  friction: " + shortestText(body.friction) +
                             "\n  bounciness: " + shortestText(body.restitution) + '\n';
        if (isAtLeast({6000, 0, 14})) {
            fields += "  m_FrictionCombine: " + combineText(body.frictionCombine, true, "1") +
                      "\n  m_BounceCombine: " +
                      combineText(body.restitutionCombine, true,
                                  keptSetting(body, "m_BounceCombine", "4")) +
                      '\n';
        }
        return addAsset(material2d, "PhysicsMaterial2D", name, fields);
    }

    std::string propertiesIn3d(const Body& body) const {
        const bool isRenamed = isAtLeast({6000, 1, 0});
        return property("m_Mass", shortestText(body.mass)) +
               property(isRenamed ? "m_LinearDamping" : "m_Drag",
                        shortestText(body.linearDamping)) +
               property(isRenamed ? "m_AngularDamping" : "m_AngularDrag",
                        shortestText(body.angularDamping)) +
               property("m_UseGravity",
                        keptSetting(body, "m_UseGravity", flag(body.gravityScale != 0.0))) +
               property("m_IsKinematic", typeNumberOf(body, false)) +
               property("m_Interpolate", keptSetting(body, "m_Interpolate", "0")) +
               property("m_Constraints",
                        std::to_string(constraintsNumberOf(m_job.scene.world, body, false))) +
               property("m_CollisionDetection", detectionNumberOf(body));
    }

    std::string propertiesIn2d(const Body& body, const std::string& material) const {
        const bool isRenamed = isAtLeast({6000, 0, 11});
        const std::string mass = shortestText(body.mass);
        return property("m_BodyType", typeNumberOf(body, true)) +
               property("m_Simulated", keptSetting(body, "m_Simulated", "1")) +
               property("m_UseFullKinematicContacts", flag(body.fullKinematicContacts)) +
               property("m_UseAutoMass", flag(keptSetting(body, "autoMass", {}) == mass)) +
               property("m_Mass", mass) +
               property(isRenamed ? "m_LinearDamping" : "m_LinearDrag",
                        shortestText(body.linearDamping)) +
               property(isRenamed ? "m_AngularDamping" : "m_AngularDrag",
                        shortestText(body.angularDamping)) +
               property("m_GravityScale",
                        keptSetting(body, "m_GravityScale", shortestText(body.gravityScale))) +
               property("m_Material", "", material) +
               property("m_Interpolate", keptSetting(body, "m_Interpolate", "0")) +
               property("m_SleepingMode",
                        body.canSleep ? keptSetting(body, "m_SleepingMode", "1") : "0") +
               property("m_CollisionDetection", detectionNumberOf(body)) +
               property("m_Constraints",
                        std::to_string(constraintsNumberOf(m_job.scene.world, body, true)));
    }

    void addPreset(const std::string& properties, const std::string& name) {
        addAsset(preset, "Preset", name,
                 typeOf("m_TargetType", m_is2d ? "50" : "54") + "  m_Properties:\n" + properties +
                     "  m_ExcludedProperties: []\n" +
                     (isAtLeast({6000, 0, 0})
                          ? typeOf("m_CoupledType", "0") + "  m_CoupledProperties: []\n"
                          : ""));
    }

    bool isAtLeast(const UnityVersion& version) const {
        return m_job.plan.destination.unityVersion >= version;
    }

    ExportJob& m_job;
    bool m_is2d = m_job.plan.destination.engine == Engine::unity2d;
};

void addNotes(ExportJob& job) {
    const Destination& destination = job.plan.destination;
    if (!destination.project.isEmpty()) {
        const QString top = QDir(destination.project)
                                .relativeFilePath(QDir(job.options.folder).absolutePath())
                                .section('/', 0, 0);
        if (top != "Assets" && top != "Packages")
            job.note(
                "Unity won't see these files: the folder must be inside the project's Assets.");
        UnityProject project(job.options.folder);
        project.settings("TimeManager");
        project.physicsSettings(destination.engine == Engine::unity2d);
        if (const auto note = project.noteOnBinarySettings()) job.note(*note);
    }
    if (destination.unityVersion < UnityVersion{2020, 1, 0})
        job.note("The scripts won't compile: they need Unity 2020.1 or later.");
    job.note(
        "Add the component Projectile, Projectile2D, Aircraft or Missile to your prefab, and give "
        "it the .asset as its Design.");
    if (!job.scene.bodies.empty()) {
        if (destination.project.isEmpty()) {
            job.note("The project's Fixed Timestep must be " +
                     roundedText(destination.timestep, 7) + " s.");
        }
        job.note(
            "A preset has no place for the launch, wind, radius, or gravity other than the "
            "project's. The component applies them.");
    }
    job.noteOn<Body>(
        "Only a ball's shape is exported, so the prefab's own collider must be the one that is "
        "shown",
        [](const Body& body) { return body.shape != BodyShape::sphere; });
    job.noteOn<Body>(
        "Script motion sweeps only a ball, and any other shape as a point",
        [](const Body& body) { return isMovedByScript(body) && body.shape != BodyShape::sphere; });
    job.noteOn<Body>("Layers are not exported, so set them on the prefab", [](const Body& body) {
        return layerFilterOf(body) != LayerFilter{} && body.source.file.empty();
    });
    noteBounceThreshold(job, "The project's Bounce Threshold");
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
    UnityWriter writer(job);
    job.addForEach([&](const auto& mover, const std::string& name) { writer.add(mover, name); });
    writer.addScripts();
    addNotes(job);
}

}  // namespace

constexpr Exporter exporters::unity{
    .option = {"unity", "Unity"},
    .provenance = "These files were checked against Unity's formats, not inside the Unity editor.",
    .destination = destination,
    .write = write};

}  // namespace arcwright
