#include "exchange/export/file_names.h"
#include "exchange/script_fields.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/meshes/mesh_file.h"
#include "scene/text.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/probes.h"
#include "support/scenes.h"
#include "tuning/port.h"

#include <yaml-cpp/yaml.h>
#include <nlohmann/json.hpp>

#include <QDateTime>

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using Target = ExportTarget;

class Export : public testing::Test, public Folder {
protected:
    Scene scene = sceneOf(Engine::physx, elaborateBody());

    ExportPlan to(Target target, const QString& folder = ".") {
        return exportTo(scene, {.target = target, .folder = path(folder)});
    }
    // Without its record of where the values came from.
    Import back(const QString& file) {
        Import read = importFile(path(file));
        read.scene.world.imported.clear();
        for (Body& body : read.scene.bodies) {
            body.source.file.clear();
            body.source.imported.clear();
        }
        return read;
    }
    void arm() {
        Body& body = scene.bodies[0];
        body.air = {DragModel::g7, 0.3, 0.02, 0.25, 0.8};
        body.motor = {120.5, 0.25, 1.5};
        body.motion = MotionKind::moveFirst;
        body.maxSpeed = 70.5;
        body.damage = {80, 1.1, 2};
        scene.world.air = {1.1, {3, -0.5, 0}, 330};
    }
    void flatten(Engine engine) {
        Body& body = scene.bodies[0];
        scene.world.engine = engine;
        scene.world.dimensions = Dimensions::two;
        for (glm::dvec3* each :
             {&body.position, &body.velocity, &body.constantForce, &body.launch.force,
              &body.launch.impulse, &body.launch.velocityChange})
            each->z = 0;
        body.angularVelocity = {0, 0, 130};
    }
};

TEST_F(Export, UnityGivesBackEveryValue) {
    arm();
    scene.world.wind = {-2, 0, 1};
    scene.world.gravity = {0, -12, 0};
    scene.world.timestep = 0.01;
    for (const BodyType type : {BodyType::dynamic, BodyType::kinematic, BodyType::stationary}) {
        scene.bodies[0].type = type;
        to(Target::unity);
        for (const char* file : {"grenade.preset", "grenade.asset"}) {
            EXPECT_EQ(back(file).scene.bodies, scene.bodies) << file;
            EXPECT_EQ(back(file).scene.world, scene.world) << file;
        }
    }
}

TEST_F(Export, APresetAloneGivesBackWhatARigidbodyHolds) {
    flatten(Engine::unity2d);
    to(Target::unity);
    EXPECT_EQ(back("grenade.preset").scene.bodies, scene.bodies);
    QFile::remove(path("grenade.asset"));
    const Scene read = back("grenade.preset").scene;
    const Body& body = read.bodies.at(0);
    EXPECT_EQ(read.world.engine, Engine::unity2d);
    EXPECT_EQ(std::tuple(body.mass, body.linearDamping, body.angularDamping, body.gravityScale,
                         body.friction, body.restitution),
              std::tuple(4, 0.3, 1.7, 1.4, 0.15, 0.45));
}

TEST_F(Export, GodotGivesBackEveryValueIn3dAnd2d) {
    arm();
    scene.world.engine = Engine::godot4;
    scene.world.wind = {-2, 0.5, 0};
    scene.bodies[0].collisionMask = {5};
    for (const bool is2d : {false, true}) {
        if (is2d) flatten(Engine::godot4);
        exportTo(scene, {.target = Target::godot4, .folder = path(), .pixelsPerMetre = 48});
        EXPECT_EQ(back("grenade.tscn").scene.bodies, scene.bodies);
        EXPECT_EQ(back("grenade.tscn").scene.world, scene.world);
        EXPECT_THAT(read("grenade.tscn"), AllOf(HasSubstr("linear_damp_mode = 1"),
                                                HasSubstr("res://arcwright/runtime/projectile_"),
                                                HasSubstr(is2d ? "position = Vector2(72, -108)"
                                                               : "0, 0, 1, 1.5, 2.25, 3)")));
    }
}

TEST_F(Export, ABoxKeepsTheRadiusThatTheAirUses) {
    arm();
    scene.bodies[0].shape = BodyShape::box;
    to(Target::godot4);
    EXPECT_EQ(back("grenade.tscn").scene.bodies.at(0).radius, 0.35);
}

TEST_F(Export, SaysWhatItLeavesOutOfFiringAndStartsAShotAtItsMuzzle) {
    arm();
    scene.aircraft = {jet({0, 100, 0}, 40)};
    Body& body = scene.bodies[0];
    body.position = {0, -2, 0};
    body.launcher.object = "jet";
    body.launchDelay = 1;
    body.burst.count = 3;
    body.charge.time = 1;
    const glm::dvec3 muzzle = simulate(scene).tracks.at(0).samples.at(0).position;
    ASSERT_GT(muzzle.z, 30);
    for (const Target target : {Target::unity, Target::godot4, Target::unreal}) {
        const std::vector<std::string> notes = to(target).notes;
        for (const char* subject : {"Launchers", "launch delay", "Bursts", "Charge", "amage"})
            EXPECT_THAT(notes, Contains(AllOf(HasSubstr(subject), HasSubstr("\"grenade\""))));
        EXPECT_EQ(testing::Value(notes, Contains(HasSubstr("no air, motor"))),
                  target == Target::unreal);
    }
    for (const char* file : {"grenade.asset", "grenade.tscn"})
        EXPECT_TRUE(isNear(back(file).scene.bodies.at(0).position, muzzle, 1e-4)) << file;
    to(Target::gltf);
    EXPECT_THAT(read("run.gltf"), HasSubstr("grenade#3"));
}

TEST_F(Export, ABuiltInModelLeavesNoPathInAnyTarget) {
    scene.world.duration = 0.1;
    scene.bodies[0].file = ":/levels/village.obj";
    loadMeshes(scene);
    for (const BodyShape shape : {BodyShape::sphere, BodyShape::hull}) {
        scene.bodies[0].shape = shape;
        for (const Target target : {Target::unity, Target::godot4, Target::unreal, Target::gltf})
            to(target);
        for (const QString& file : files()) EXPECT_THAT(read(file), Not(HasSubstr("village")));
    }
    EXPECT_THAT(read("grenade.tscn"), HasSubstr("ConvexPolygonShape3D"));
}

TEST_F(Export, GodotKeepsItsOwnMaskUnlessThereIsALevel) {
    to(Target::godot4);
    EXPECT_THAT(read("grenade.tscn"), testing::Not(HasSubstr("collision_mask")));

    // A level that holds the export doesn't stop it from being replaced.
    write("project.godot", "config_version=5\n");
    scene.levels = sceneOfLevel(write("yard.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://grenade.tscn" id="1"]
[node name="Yard" type="Node3D"]
[node name="Grenade" parent="." instance=ExtResource("1")]
)"))
                       .levels;
    to(Target::godot4);
    EXPECT_THAT(read("grenade.tscn"), HasSubstr("collision_mask = 4294967295"));
}

TEST_F(Export, AircraftAndMissilesComeBackToo) {
    scene.aircraft = {elaborateAircraft()};
    Missile missile = seeker({1, 2, 3}, {0, 70, 80});
    missile.guidance = Guidance::pursuit;
    missile.launchDelay = 2;
    scene.missiles = {missile};
    missile.target.clear();
    for (const auto& [target, ending] :
         {std::pair(Target::unity, ".asset"), {Target::godot4, ".tscn"}}) {
        to(target);
        EXPECT_EQ(back(QString("jet") + ending).scene.aircraft, scene.aircraft);
        const Import read = back(QString::fromStdString(missile.name) + ending);
        EXPECT_EQ(read.scene.missiles.at(0), missile);
        EXPECT_THAT(read.unread, Contains(HasSubstr("chases \"jet\"")));
    }
}

TEST_F(Export, EachGodotScriptHasItsFields) {
    const auto check = [](auto fields, const std::string& script) {
        for (const ScriptField& field : fields) {
            const std::string name = inSnakeCase(field.name);
            const std::size_t dot = name.find('.');
            const std::string file = dot == std::string::npos ? script : name.substr(0, dot);
            EXPECT_THAT(readFile(QString::fromStdString(":/runtime/godot4/" + file + ".gd"), 1),
                        HasSubstr("@export var " + name.substr(dot + 1) + ':'));
        }
    };
    for (const std::string space : {"2d", "3d"}) {
        check(scriptFieldsOf<Body>(), "projectile_" + space);
        check(scriptFieldsOf<Missile>(), "missile_" + space);
    }
    check(scriptFieldsOf<Aircraft>(), "aircraft");
}

TEST_F(Export, UnityFieldsHaveTheNamesOfTheVersion) {
    const auto textOf = [&](const char* version, const char* file) {
        exportTo(scene, {.folder = path(), .unityVersion = parseUnityVersion(version)});
        return read(file);
    };
    EXPECT_THAT(textOf("6000.0.78f1", "grenade.preset"), HasSubstr("m_Drag\n"));
    EXPECT_THAT(textOf("6000.1.0f1", "grenade.preset"), HasSubstr("m_LinearDamping\n"));
    EXPECT_THAT(textOf("2022.3", "grenade.physicMaterial"), HasSubstr("PhysicMaterial:"));
    EXPECT_THAT(textOf("6", "grenade.physicMaterial"), HasSubstr("m_Bounciness: 0.45"));
    flatten(Engine::unity2d);
    EXPECT_THAT(textOf("6000.0.10", "grenade.preset"), HasSubstr("m_LinearDrag\n"));
    EXPECT_THAT(textOf("6000.0.11", "grenade.preset"), HasSubstr("m_LinearDamping\n"));
    EXPECT_THAT(textOf("6000.0.13", "grenade.physicsMaterial2D"), Not(HasSubstr("Combine")));
    EXPECT_THAT(textOf("6000.0.14", "grenade.physicsMaterial2D"), HasSubstr("m_BounceCombine: 4"));
    EXPECT_FALSE(parseUnityVersion("latest"));
}

TEST_F(Export, TakesItsDestinationFromTheProjectAroundIt) {
    write("unity/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2021.3.10f1\r\n");
    EXPECT_FALSE(to(Target::unity, "unity/Assets/Arcwright").miss);
    EXPECT_THAT(read("unity/Assets/Arcwright/grenade.preset"), HasSubstr("m_Drag\n"));

    write("godot/project.godot",
          "[physics]\ncommon/physics_ticks_per_second=30\n3d/physics_engine=\"Jolt Physics\"\n");
    const ExportPlan plan = to(Target::godot4, "godot/addons/shots");
    EXPECT_EQ(plan.destination.engine, Engine::godot4Jolt);
    EXPECT_EQ(plan.destination.timestep, 1.0 / 30);
    EXPECT_THAT(read("godot/addons/shots/grenade.tscn"),
                HasSubstr("path=\"runtime/projectile_3d.gd\""));
}

TEST_F(Export, SaysHowFarOffAnotherEngineIsUntilItIsPorted) {
    scene.world.duration = 3;
    const ExportPlan plan = to(Target::godot4);
    const Track tuned = simulate(scene).tracks[0];
    const Track there = simulate(inEngine(scene, Engine::godot4, 1.0 / 60)).tracks[0];
    const double apart =
        glm::distance(tuned.samples.back().position, there.samples.back().position);
    ASSERT_GT(apart, 0.05);
    EXPECT_THAT(plan.miss.value_or(""),
                HasSubstr("\"grenade\" will differ by " + quantityText(apart, "m")));
    scene = portScene(scene, plan.destination.engine, plan.destination.timestep).scene;
    EXPECT_FALSE(to(Target::godot4).miss);
}

TEST_F(Export, UnrealIsInCentimetresWithZUp) {
    scene.bodies[0].launch = {.impulse = {4, 0, 0}};
    const ExportPlan plan = to(Target::unreal);
    const auto row = nlohmann::json::parse(read("run_Projectiles.json")).at(0);
    EXPECT_EQ(row.at("Name"), "grenade");
    EXPECT_EQ(glm::dvec3(row.at("VelocityX").get<double>(), row.at("VelocityY").get<double>(),
                         row.at("VelocityZ").get<double>()),
              glm::dvec3(200, 800, 950));
    EXPECT_EQ(row.at("Radius"), 35);
    EXPECT_THAT(read("run_Projectiles.csv"),
                AllOf(testing::StartsWith("---,DisplayName,LocationX,"),
                      HasSubstr("\ngrenade,grenade,-300,150,225,200,800,950,")));
    for (const auto& [column, value] : row.items()) {
        if (column == "Name") continue;
        EXPECT_THAT(read("ArcwrightRows.h"),
                    testing::ContainsRegex("(float|bool|FString) " + column + "[ ;]"));
    }
    EXPECT_THAT(plan.notes,
                AllOf(Contains(HasSubstr("no damping: \"grenade\"")), Contains(HasSubstr("-981"))));
}

TEST_F(Export, GltfHoldsTheRunMirrored) {
    scene.world.duration = 2;
    to(Target::gltf);
    const auto gltf = nlohmann::json::parse(read("run.gltf"));
    const auto& accessor =
        gltf["accessors"][gltf["animations"][0]["samplers"][0]["output"].get<std::size_t>()];
    const QByteArray bytes = QByteArray::fromBase64(
        QByteArray::fromStdString(gltf["buffers"][0]["uri"]).split(',').at(1));
    const Track track = simulate(scene).tracks[0];
    ASSERT_EQ(accessor["count"], track.samples.size());
    std::vector<glm::vec3> places(track.samples.size());
    std::memcpy(
        places.data(),
        bytes.data() +
            gltf["bufferViews"][accessor["bufferView"].get<std::size_t>()]["byteOffset"].get<int>(),
        places.size() * sizeof(glm::vec3));
    for (std::size_t step = 0; step < places.size(); ++step) {
        ASSERT_TRUE(isNear(places[step], track.samples[step].position * glm::dvec3(1, 1, -1), 0));
    }
    EXPECT_EQ(gltf["nodes"][0]["name"], "grenade");
}

TEST_F(Export, GltfShowsAMissileOnlyWhileItFlies) {
    scene.missiles.resize(2);
    scene.missiles[0].name = "brief";
    scene.missiles[0].launchDelay = scene.missiles[0].lifetime = 1;
    scene.missiles[1].name = "late";
    scene.missiles[1].launchDelay = 1000;
    to(Target::gltf);
    const auto gltf = nlohmann::json::parse(read("run.gltf"));
    const auto& times =
        gltf["accessors"][gltf["animations"][0]["samplers"].back()["input"].get<std::size_t>()];
    EXPECT_EQ(gltf["nodes"].size(), 2);
    EXPECT_EQ(std::tuple(times["count"].get<int>(), times["max"][0].get<double>()),
              std::tuple(3, 2.0));
}

TEST_F(Export, GuidsNeverChange) {
    const std::string own = "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\n";
    write("b/Runtime/ProjectileDesign.cs.meta", own);
    to(Target::unity, "a");
    const std::string meta = read("a/grenade.asset.meta");
    scene.bodies.insert(scene.bodies.begin(), ball({}, {}));
    scene.bodies[1].mass = 9;
    for (const char* folder : {"a", "b"}) {
        to(Target::unity, folder);
        EXPECT_EQ(read(QString(folder) + "/grenade.asset.meta"), meta);
    }
    EXPECT_EQ(read("b/Runtime/ProjectileDesign.cs.meta"), own);
    EXPECT_THAT(read("b/grenade.asset"),
                HasSubstr("guid: 0123456789abcdef0123456789abcdef, type: 3"));
}

TEST_F(Export, RewritesOnlyWhatChanged) {
    to(Target::unity);
    const QDateTime old = QDateTime::fromSecsSinceEpoch(1'000'000'000);
    for (const QString& name : files()) {
        QFile file(path(name));
        ASSERT_TRUE(file.open(QIODevice::ReadWrite) &&
                    file.setFileTime(old, QFile::FileModificationTime));
    }
    const auto touched = [&] {
        QStringList names = files();
        names.removeIf(
            [&](const QString& name) { return QFileInfo(path(name)).lastModified() == old; });
        return names.join(' ').toStdString();
    };
    to(Target::unity);
    EXPECT_EQ(touched(), "");
    scene.bodies[0].velocity.x += 1;
    to(Target::unity);
    EXPECT_EQ(touched(), ".arcwright-export.json grenade.asset");
}

TEST_F(Export, LeavesOtherPeoplesFilesAloneWithoutConsent) {
    write("grenade.tscn", "theirs");
    EXPECT_THROW(to(Target::godot4), FileError);
    EXPECT_EQ(files(), QStringList{"grenade.tscn"});
    writeExport(path(), planExport(scene, {.target = Target::godot4}), true);

    // Changed line ends are no edit, but a new line is.
    write("grenade.tscn",
          QByteArray::fromStdString(read("grenade.tscn")).replace("\n", "\r\n").toStdString());
    scene.bodies[0].mass = 2;
    to(Target::godot4);
    write("grenade.tscn", read("grenade.tscn") + "visible = false\n");
    EXPECT_THROW(to(Target::godot4), FileError);
}

TEST_F(Export, DoesNotWriteThroughALink) {
    write("outside", "theirs");
    write("out/other", "");
    QFile::link(path("outside"), path("out/grenade.tscn"));
    EXPECT_THROW(to(Target::godot4, "out"), FileError);
    writeExport(path("out"), planExport(scene, {.target = Target::godot4}), true);
    EXPECT_EQ(read("outside"), "theirs");
}

TEST_F(Export, AFileNameStaysWithItsObjectWhateverSceneComesNext) {
    for (const char* name : {"shot 1/2", "shot 1:2", "shot 1_2", "Shot 1_2", "shot 1/2"}) {
        scene.bodies[0].name = name;
        exportTo(scene, {.folder = path(),
                         .scene = {write("scenes/" + QString(QByteArray(name).toHex()), "{}")}});
    }
    EXPECT_EQ(back("shot 1_2.asset").scene.bodies.at(0).name, "shot 1/2");
    std::set<QString> folded;
    for (const QString& file : QDir(path()).entryList({"*.asset"})) folded.insert(file.toLower());
    EXPECT_EQ(folded.size(), 4);

    for (const char* title : {"yard", "roof"})
        exportTo(scene, {.target = Target::unreal,
                         .folder = path("ue"),
                         .title = title,
                         .scene = {write(title, "{}")}});
    EXPECT_EQ(QDir(path("ue")).entryList({"*.csv"}).join(' '),
              "roof_Projectiles.csv yard_Projectiles.csv");
}

TEST_F(Export, SaysWhatIsWrongWithTheUnityProject) {
    const auto haveNote = [](const char* text) { return Contains(HasSubstr(text)); };
    write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2019.4.1f1\n");
    write("ProjectSettings/DynamicsManager.asset",
          "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!55 &1\nPhysicsManager:\n  "
          "m_BounceThreshold: 8\n");
    EXPECT_THAT(to(Target::unity).notes,
                AllOf(haveNote("inside the project's Assets"), haveNote("2020.1"),
                      haveNote("must be 2 m/s, and not 8 m/s")));
    scene.world.bounceThreshold = 8;
    EXPECT_THAT(to(Target::unity, "Assets/Shots").notes,
                AllOf(Not(haveNote("Assets")), Not(haveNote("Threshold"))));
}

TEST_F(Export, AnyNameGivesASafeDistinctFileThatReadsBack) {
    const std::vector<std::string> names{"../x",
                                         "/etc/x",
                                         "a\\b",
                                         "say \"hi\"",
                                         "two\nlines",
                                         "Rock",
                                         "rock",
                                         "ROCK",
                                         "con",
                                         "..",
                                         ".hidden",
                                         "a: b # c",
                                         "null",
                                         "é",
                                         "e\u0301",
                                         "🚀",
                                         "=1+1",
                                         "a?",
                                         "a*",
                                         "a_",
                                         "tail~",
                                         " ",
                                         "x\u2028y",
                                         std::string(900, 'x'),
                                         std::string(901, 'x'),
                                         "]\n[node name=\"x\"]"};
    scene.bodies.assign(names.size(), elaborateBody());
    for (std::size_t index = 0; index < names.size(); ++index)
        scene.bodies[index].name = names[index];
    for (const auto& [target, ending] :
         {std::pair(Target::unity, ".preset"), {Target::godot4, ".tscn"}}) {
        const QString folder = QString("out") + ending;
        to(target, folder);
        std::vector<std::string> found;
        std::set<QString> folded;
        for (const QFileInfo& file : QDir(path(folder)).entryInfoList({QString("*") + ending})) {
            found.push_back(importFile(file.filePath()).scene.bodies.at(0).name);
            folded.insert(file.fileName().normalized(QString::NormalizationForm_C).toLower());
            EXPECT_THAT(file.fileName().toStdString(),
                        Not(testing::ContainsRegex("[<>:\"\\|?*\n]|^con\\.|^\\.")));
        }
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(names));
        EXPECT_EQ(folded.size(), names.size());
    }
    EXPECT_EQ(QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
              2);
    EXPECT_TRUE(QFile::exists(path("out.tscn/a_.tscn")) &&
                back("out.tscn/a_.tscn").scene.bodies[0].name == "a_");
    EXPECT_EQ(
        YAML::Load(read("out.preset/two_lines.asset"))["MonoBehaviour"]["designName"].Scalar(),
        "two\nlines");

    to(Target::unreal);
    std::set<QString> keys;
    for (const auto& row : nlohmann::json::parse(read("run_Projectiles.json")))
        keys.insert(QString::fromStdString(row.at("Name")).toLower());
    EXPECT_EQ(keys.size(), names.size());
    EXPECT_THAT(read("run_Projectiles.csv"), HasSubstr("\n_1_1,'=1+1,"));
}

}  // namespace
}  // namespace arcwright::test
