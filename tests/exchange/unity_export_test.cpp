#include "collision/collider.h"
#include "exchange/export_fixture.h"
#include "exchange/game_object.h"
#include "formats/file_error.h"
#include "support/fights.h"

#include <yaml-cpp/yaml.h>
#include <nlohmann/json.hpp>

#include <QRegularExpression>

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(Export, UnityGivesBackEveryValue) {
    arm();
    scene.world.wind = {-2, 0, 1};
    scene.world.gravity = {0, -12, 0};
    scene.world.timestep = 0.01;
    for (const BodyType type : {BodyType::dynamic, BodyType::kinematic, BodyType::stationary}) {
        scene.bodies[0].type = type;
        to(Target::unity);
        for (const char* file : {"grenade.preset", "grenade.asset", "grenade.prefab"}) {
            EXPECT_EQ(back(file).scene.bodies, scene.bodies) << file;
            EXPECT_EQ(back(file).scene.world, scene.world) << file;
        }
    }
}

TEST_F(Export, AUnityPrefabGivesBackShapesWeaponsAndSettings) {
    Body& body = scene.bodies[0];
    body.rotation = {10, 20, 30};
    body.facesVelocity = body.canSleep = true;
    body.continuous = true;
    body.layer = 6;
    body.collisionMask = {~16U};
    body.includeLayers = {8};
    body.constraints = {0b001'000};
    body.launchDelay = 0.5;
    body.burst = {12, 0.1, 4'000'000'000};
    body.charge = {1.5, {0.2, 0.5, 1}};
    for (const bool is2d : {false, true}) {
        if (is2d) {
            flatten(Engine::unity2d);
            body.rotation = {0, 0, 30};
            body.constraints = {0b001};
        }
        for (const BodyShape shape : {BodyShape::sphere, BodyShape::capsule, BodyShape::box}) {
            body.shape = shape;
            body.height = shape == BodyShape::capsule ? 1.25 : 2;
            body.size = shape == BodyShape::box ? glm::dvec3(0.3, 0.4, 1) : glm::dvec3(1);
            body.radius = shape == BodyShape::box ? 0.5 : 0.35;
            to(Target::unity);
            for (const char* file : {"grenade.asset", "grenade.prefab"})
                EXPECT_EQ(back(file).scene.bodies, scene.bodies) << file << static_cast<int>(shape);
            EXPECT_THAT(back("grenade.prefab").unread, testing::IsEmpty());
        }
    }
}

TEST_F(Export, AUnityPrefabGivesBackACompoundWithItsHull) {
    Body& body = scene.bodies[0];
    body.shape = BodyShape::compound;
    body.rotation = {10, 20, 30};
    body.colliders = {{BodyShape::capsule, {0.5, 0, 0}, {0, 0, 70}, 0.1, 0.8},
                      {.shape = BodyShape::hull,
                       .position = {-0.4, 0.1, 0},
                       .points = {{0, 0, 0}, {0.5, 0, 0}, {0, 0.4, 0}, {0.1, 0.1, 0.6}}}};
    for (const bool is2d : {false, true}) {
        if (is2d) flatten(Engine::unity2d);
        to(Target::unity);
        const Aabb designed = aabbOf(colliderOf(scene.world, body));
        for (const char* file : {"grenade.asset", "grenade.prefab"}) {
            const Scene read = back(file).scene;
            const Aabb found = aabbOf(colliderOf(read.world, read.bodies.at(0)));
            const glm::dvec3 axes(1, 1, is2d ? 0 : 1);
            EXPECT_EQ(read.bodies[0].colliders.size(), 2) << file;
            EXPECT_TRUE(isNear(found.low * axes, designed.low * axes, 1e-5)) << file;
            EXPECT_TRUE(isNear(found.high * axes, designed.high * axes, 1e-5)) << file;
            EXPECT_EQ(read.bodies[0].velocity, body.velocity) << file;
        }
    }
}

TEST_F(Export, AUnityPrefabThatIsTurnedIsImportedAsItWillFly) {
    scene.bodies = {ball({0, 1, 0}, {0, 0, 10})};
    scene.bodies[0].name = "shot";
    to(Target::unity);
    write("shot.prefab", QByteArray::fromStdString(read("shot.prefab"))
                             .replace("{x: 0, y: 0, z: 0, w: 1}", "{x: 0, y: 1, z: 0, w: 0}")
                             .toStdString());
    EXPECT_EQ(back("shot.prefab").scene.bodies.at(0).velocity, glm::dvec3(0, 0, -10));
}

TEST_F(Export, UnityPrefabsOfAircraftAndMissilesComeBack) {
    scene.aircraft = {elaborateAircraft()};
    scene.aircraft[0].airframe = furball(1, 1).aircraft[0].airframe;
    scene.aircraft[0].inputs[1].roll = 0.5;
    scene.aircraft[0].inputs[1].gun = 1;
    scene.missiles = {seeker({1, 2, 3}, {0, 70, 80})};
    scene.missiles[0].target.clear();
    scene.missiles[0].motor = {110, 2, 0.0007};
    scene.missiles[0].seeker = {45, 1500, 0.5, 3};
    for (const std::optional<double> damage : {std::optional<double>(), {0}, {40}}) {
        scene.missiles[0].damage = damage;
        to(Target::unity);
        EXPECT_EQ(back("jet.prefab").scene.aircraft, scene.aircraft);
        EXPECT_EQ(back(QString::fromStdString(scene.missiles[0].name) + ".prefab").scene.missiles,
                  scene.missiles);
    }
}

TEST_F(Export, AUnityAssetOfVersion01StillImports) {
    const Import old = importFile(write("old.asset", R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  designName: old
  timestep: 0.02
  position: {x: 1, y: 2, z: 3}
  velocity: {x: 7, y: 9, z: 0}
  mass: 4
  radius: 0.35
  maxAngularSpeed: 7
  isBall: 1
)"));
    const Body& body = old.scene.bodies.at(0);
    EXPECT_EQ(std::tuple(body.position, body.velocity, body.mass, body.radius),
              std::tuple(glm::dvec3(1, 2, 3), glm::dvec3(7, 9, 0), 4, 0.35));
    EXPECT_FALSE(old.scene.world.maxAngularSpeed);
}

TEST_F(Export, OneUnityGrenadeBringsOnlyWhatItNeeds) {
    to(Target::unity);
    EXPECT_LE(files().size(), 63);
    EXPECT_THAT(files().filter(QRegularExpression("Aircraft|Missile|Fl[yi]|2D")),
                testing::IsEmpty());
    EXPECT_EQ(nlohmann::json::parse(read("package.json")).at("dependencies").dump(),
              R"({"com.unity.modules.physics":"1.0.0"})");
    EXPECT_EQ(nlohmann::json::parse(read("Runtime/Arcwright.Runtime.asmdef")).at("name"),
              "Arcwright.Runtime");
    // A package's files are ignored without one.
    for (const QString& file : files()) {
        if (file.endsWith(".meta") || file.startsWith('.')) continue;
        EXPECT_TRUE(QFile::exists(path(file + ".meta"))) << file.toStdString();
    }
    EXPECT_THAT(read("Runtime/Projectile.cs.meta"),
                HasSubstr("guid: 6a460cc842ba7fa11d02c01ce6c9bbc1"))
        << "as in version 0.1";
}

TEST_F(Export, UnityPrefabsKeepTheirIdsAndReferOnlyToWhatIsThere) {
    const auto idsIn = [&](const char* file) {
        return QString::fromStdString(read(file)).split('\n').filter("--- ");
    };
    scene.aircraft = {jet({}, 0)};
    scene.bodies = {flaresOn("jet"), gunOn("jet"), ball({}, {})};
    scene.bodies[2].name = "Arcwright Link";
    const ExportPlan partial = exportTo(scene, {.folder = path(), .only = {"jet", "jet's gun"}});
    EXPECT_THAT(partial.notes, Contains(HasSubstr("don't carry them: \"jet's flare\"")));
    const QStringList before = idsIn("jet.prefab");
    exportTo(scene, {.folder = path(), .only = {"jet", "jet's flare", "Arcwright Link"}});
    EXPECT_THAT(idsIn("jet.prefab"),
                AllOf(testing::IsSupersetOf(before), testing::SizeIs(before.size() + 1)));

    const YAML::Node link = YAML::LoadAll(read("Arcwright Link~.prefab")).back();
    EXPECT_EQ(link["MonoBehaviour"]["prefabs"].size(), 4);
    EXPECT_EQ(back("Arcwright Link.prefab").scene.bodies.at(0).name, "Arcwright Link");
}

TEST_F(Export, SaysWhenUnitysSpinLimitIsNotTheScenes) {
    scene.bodies[0].ending = {};
    EXPECT_THAT(to(Target::unity).notes, Contains(HasSubstr("a new project has 50 rad/s")));
    EXPECT_THAT(read("grenade.asset"), HasSubstr("maxAngularSpeed: -1"));
    scene.world.maxAngularSpeed = 7;
    EXPECT_THAT(to(Target::unity).notes, Not(Contains(HasSubstr("spin limit"))));
    EXPECT_EQ(back("grenade.prefab").scene.world, scene.world);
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

TEST_F(Export, UnityFieldsHaveTheNamesOfTheVersion) {
    const auto textOf = [&](const char* version, const char* file) {
        exportTo(scene, {.folder = path(), .unityVersion = parseUnityVersion(version)});
        return read(file);
    };
    EXPECT_THAT(textOf("6000.0.78f1", "grenade.preset"), HasSubstr("m_Drag\n"));
    EXPECT_THAT(textOf("6000.1.0f1", "grenade.preset"), HasSubstr("m_LinearDamping\n"));
    EXPECT_THAT(textOf("2022.3", "grenade.physicMaterial"), HasSubstr("PhysicMaterial:"));
    EXPECT_THAT(textOf("6", "grenade.physicMaterial"), HasSubstr("m_Bounciness: 0.45"));
    EXPECT_THAT(textOf("2021.3", "grenade.prefab"),
                AllOf(HasSubstr("m_Drag: 0.3"), Not(HasSubstr("m_ExcludeLayers"))));
    EXPECT_THAT(textOf("6000.1", "grenade.prefab"),
                AllOf(HasSubstr("m_LinearDamping: 0.3"), HasSubstr("m_ExcludeLayers")));
    flatten(Engine::unity2d);
    EXPECT_THAT(textOf("6000.0.10", "grenade.preset"), HasSubstr("m_LinearDrag\n"));
    EXPECT_THAT(textOf("6000.0.11", "grenade.preset"), HasSubstr("m_LinearDamping\n"));
    EXPECT_THAT(textOf("6000.0.13", "grenade.physicsMaterial2D"), Not(HasSubstr("Combine")));
    EXPECT_THAT(textOf("6000.0.14", "grenade.physicsMaterial2D"), HasSubstr("m_BounceCombine: 4"));
    EXPECT_FALSE(parseUnityVersion("latest"));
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

}  // namespace
}  // namespace arcwright::test
