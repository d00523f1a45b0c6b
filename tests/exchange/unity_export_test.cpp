#include "exchange/export_fixture.h"
#include "formats/file_error.h"

#include <yaml-cpp/yaml.h>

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
