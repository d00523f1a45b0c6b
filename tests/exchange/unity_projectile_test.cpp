#include "collision/collider.h"
#include "exchange/import/importer.h"
#include "exchange/import/project_survey.h"
#include "scene/validation.h"
#include "unity_fixture.h"

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class UnityProjectile : public UnityFixture {
protected:
    const std::string ball = gameObject(1, "Ball") + component(3, 1, "SphereCollider");
    Import found;

    static std::string rigidbody(const std::string& values = "",
                                 const std::string& type = "Rigidbody") {
        return component(4, 1, type, "m_Mass: 2\n" + values);
    }

    const Body& take(const std::string& objects, const std::optional<Names>& paths = {}) {
        found = {};
        importUnity(writeAsset(paths ? "Level.unity" : "Shot.prefab", objects), paths, found);
        EXPECT_FALSE(checkScene(found.scene));
        return found.scene.bodies.at(0);
    }

    std::string script(std::int64_t owner, const std::string& code,
                       const std::string& values = "") const {
        writeFile("Thrower.cs", code, 'c');
        return component(owner + 7, owner, "MonoBehaviour",
                         "m_Script: " + link(1, 'c') + '\n' + values);
    }

    std::map<std::string, double> numbers() const {
        std::map<std::string, double> byName;
        for (const ScriptNumber& each : found.scriptNumbers) byName[each.name] = each.value;
        return byName;
    }

    // The values of the preset that an export of the last import has.
    std::map<std::string, std::string> exportedPreset() const {
        exportTo(found.scene, {.folder = path("Assets/Out")});
        const QStringList lines =
            QString::fromStdString(read("Assets/Out/Ball.preset")).split('\n');
        std::map<std::string, std::string> values;
        for (qsizetype index = 1; index < lines.size(); ++index) {
            if (lines[index].contains("value: "))
                values[lines[index - 1].section(' ', -1).toStdString()] =
                    lines[index].section(' ', -1).toStdString();
        }
        return values;
    }
};

TEST_F(UnityProjectile, IsAtItsCollidersCentreAndRemembersItsPivot) {
    const Body& body = take(
        gameObject(1, "Shell",
                   at({1, 2, 3}) + scaled({1, 2, 3}) +
                       "m_LocalRotation: {x: 0, y: 0.7071068, z: 0, w: 0.7071068}") +
        component(3, 1, "CapsuleCollider",
                  "m_Radius: 0.1\nm_Height: 0.5\nm_Direction: 2\nm_Center: {x: 0, y: 0, z: 1}") +
        rigidbody());
    EXPECT_EQ(std::tuple(body.shape, body.radius, body.height),
              std::tuple(BodyShape::capsule, 0.2, 1.5));
    EXPECT_TRUE(isNear(body.position, {4, 2, 3}, 1e-6));
    const glm::dquat turn = orientationOf(body.rotation);
    EXPECT_TRUE(isNear(turn * glm::dvec3(0, 1, 0), {1, 0, 0}, 1e-6));
    EXPECT_TRUE(isNear(body.position + turn * body.source.origin, {1, 2, 3}, 1e-6));
    EXPECT_TRUE(
        isNear(turn * orientationOf(body.source.rotation) * glm::dvec3(0, 0, 1), {1, 0, 0}, 1e-6));
}

TEST_F(UnityProjectile, SeveralSolidsMakeACompound) {
    const Body& body = take(ball + rigidbody() +
                            gameObject(10, "Head", "m_Father: {fileID: 2}\n" + at({0, 2, 0})) +
                            component(12, 10, "SphereCollider") +
                            component(13, 10, "SphereCollider", "m_IsTrigger: 1\nm_Radius: 9"));
    EXPECT_EQ(std::tuple(body.shape, body.colliders.size()), std::tuple(BodyShape::compound, 2));
    EXPECT_TRUE(isNear(body.position, {0, 1, 0}, 1e-6));
    EXPECT_TRUE(isNear(body.source.origin, {0, -1, 0}, 1e-6));

    const Body& wedge = take(
        gameObject(1, "Wedge") + rigidbody("m_UseAutoMass: 1", "Rigidbody2D") +
        component(
            3, 1, "PolygonCollider2D",
            "m_Density: 2\nm_Points:\n  m_Paths:\n  - [{x: 0, y: 0}, {x: 3, y: 0}, {x: 0, y: 3}]"));
    EXPECT_EQ(std::tuple(wedge.colliders.at(0).shape, wedge.mass), std::tuple(BodyShape::hull, 9));
    EXPECT_TRUE(isNear(wedge.position, {1, 1, 0}, 1e-6));
}

TEST_F(UnityProjectile, KeepsTheScaleOfItsModelsRoot) {
    writeFile("Grenade.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
Objects:  {
    Model: 3000, "Model::Grenade", "Null" {
        Properties70:  {
            P: "Lcl Scaling", "Lcl Scaling", "", "A",100,100,100
        }
    }
}
Connections:  {
    C: "OO",3000,0
}
)",
              'a');
    EXPECT_EQ(take(instance(9, 'a') + stripped(1, "GameObject", 919132149155446097, 9) +
                   component(3, 1, "SphereCollider", "m_Radius: 0.0005") + rigidbody())
                  .radius,
              0.05);
}

TEST_F(UnityProjectile, ConstraintsDetectionAndLayers) {
    const Body& body = take(
        gameObject(1, "Ball", "", "m_Layer: 6") +
        component(3, 1, "SphereCollider", "m_ExcludeLayers: {m_Bits: 4}") +
        rigidbody("m_Constraints: 116\nm_CollisionDetection: 2\nm_IncludeLayers: {m_Bits: 8}"));
    EXPECT_EQ(
        std::tuple(body.freezeRotation, body.constraints.bits, body.continuous, body.canSleep),
        std::tuple(true, 0b010U, true, true));
    EXPECT_EQ(std::tuple(body.layer, body.collisionMask.bits, body.includeLayers.bits),
              std::tuple(6, ~4U, 8U));
}

TEST_F(UnityProjectile, OneThatIsHeldIsOfferedAsItFlies) {
    const Body& held = take(gameObject(1, "Ball") +
                            component(3, 1, "SphereCollider", "m_Enabled: 0\nm_Radius: 0.1") +
                            rigidbody("m_IsKinematic: 1\nm_UseGravity: 0"));
    EXPECT_EQ(std::tuple(held.type, held.gravityScale, held.radius),
              std::tuple(BodyType::dynamic, 1, 0.1));
    EXPECT_THAT(found.unread, Contains(HasSubstr("saved as it is held")));

    const std::string weightless = ball + rigidbody("m_UseGravity: 0");
    EXPECT_EQ(take(weightless + script(1, "body.useGravity = true;")).gravityScale, 1);
    EXPECT_EQ(take(weightless + script(1, "body.useGravity = false; // body.useGravity = true;"))
                  .gravityScale,
              0);
    const Body& steered =
        take(ball + rigidbody("m_IsKinematic: 1") + script(1, "transform.Translate(step);"));
    EXPECT_EQ(std::tuple(steered.gravityScale, steered.ending.atFirstHit, steered.motion),
              std::tuple(0, true, MotionKind::velocityFirst));
}

TEST_F(UnityProjectile, OneWithoutABodyIsMovedByItsScript) {
    const Body& body = take(
        gameObject(1, "Bolt") +
        script(1, "public bool homing; public float speed = 5;\nconst float Drop = 0.5f;",
               "speed: 40\nhoming: 1\nradius: 0.2\ntarget: {fileID: 0}\nspread: {x: 1, y: 2}"));
    EXPECT_EQ(std::tuple(body.gravityScale, body.ending.atFirstHit, body.radius),
              std::tuple(0, true, 0.2));
    EXPECT_EQ(body.motion, MotionKind::velocityFirst);
    EXPECT_THAT(found.unread, Contains(HasSubstr("moved by a script")));
    EXPECT_EQ(
        numbers(),
        (std::map<std::string, double>{
            {"speed", 40}, {"radius", 0.2}, {"spread.x", 1}, {"spread.y", 2}, {"Drop", 0.5}}));
}

TEST_F(UnityProjectile, ItsThrowersNumbersAreOffered) {
    const Body& body = take(ball + rigidbody("m_IsKinematic: 1") + gameObject(10, "Player") +
                                script(10, "", "grenade: {fileID: 4}\nm_Strength: 12"),
                            Names{"Ball"});
    EXPECT_EQ(std::tuple(body.source.object, body.type, numbers()["m_Strength"]),
              std::tuple("Ball", BodyType::dynamic, 12));
    EXPECT_THROW(take(ball, Names{"Gone"}), FileError);

    writeAsset("Tank.prefab",
               gameObject(10, "Tank") + script(10, "", "shell: {fileID: 0}\nforce: 30"), 'd');
    writeAsset(
        "Level.unity",
        instance(1, 'd',
                 modification(17, "shell", "", link(4, '9')) + modification(17, "force", "45")),
        'e');
    take(ball + rigidbody());
    EXPECT_EQ(numbers()["force"], 45);
}

TEST_F(UnityProjectile, AScriptsNumbersMayHaveChineseNames) {
    take(ball + rigidbody() +
         script(1, "public float 速度 = 1; const int 伤害 = 7;", R"("\u901F\u5EA6": 40)"));
    EXPECT_EQ(numbers(), (std::map<std::string, double>{{"速度", 40}, {"伤害", 7}}));
}

TEST_F(UnityProjectile, ANoteThatBodiesShareIsMadeOnce) {
    take(gameObject(1, "A") + rigidbody() + gameObject(10, "B") +
             component(12, 10, "Rigidbody", "m_Mass: 1"),
         Names{"A", "B"});
    EXPECT_THAT(found.unread, ElementsAre(AllOf(HasSubstr("\"A\" has no solid"),
                                                HasSubstr("The same goes for \"B\""))));
}

TEST_F(UnityProjectile, ImportThenExportChangesNothingIn3d) {
    const std::string material =
        "m_DynamicFriction: 0.2\nm_StaticFriction: 0.9\nm_Bounciness: 0.7\nm_FrictionCombine: "
        "2\nm_BounceCombine: 3";
    const std::string saved = object(1, "PhysicsMaterial", material);
    writeAsset("Rubber.physicMaterial", saved, 'a');
    take(gameObject(1, "Ball") +
         component(3, 1, "BoxCollider",
                   "m_Center: {x: 0, y: 1, z: 0}\nm_Material: " + link(1, 'a')) +
         rigidbody("m_Drag: 0.1\nm_AngularDrag: 0.3\nm_UseGravity: 0\nm_IsKinematic: "
                   "1\nm_Interpolate: 2\nm_Constraints: 82\nm_CollisionDetection: 3"));
    EXPECT_EQ(exportedPreset(),
              (std::map<std::string, std::string>{{"m_Mass", "2"},
                                                  {"m_Drag", "0.1"},
                                                  {"m_AngularDrag", "0.3"},
                                                  {"m_UseGravity", "0"},
                                                  {"m_IsKinematic", "1"},
                                                  {"m_Interpolate", "2"},
                                                  {"m_Constraints", "82"},
                                                  {"m_CollisionDetection", "3"}}));
    EXPECT_THAT(read("Assets/Out/Ball.physicMaterial"),
                HasSubstr(saved.substr(saved.find("  m_Dyn"))));
    EXPECT_THAT(read("Assets/Out/Ball.asset"),
                AllOf(HasSubstr("isBall: 0"), HasSubstr("pivot: {x: 0, y: -1, z: 0}")));

    Import again;
    importUnity(path("Assets/Out/Ball.preset"), std::nullopt, again);
    const Body& body = again.scene.bodies.at(0);
    EXPECT_EQ(std::tuple(body.type, body.gravityScale, body.source.settings),
              std::tuple(BodyType::dynamic, 1, found.scene.bodies[0].source.settings));
}

TEST_F(UnityProjectile, ImportThenExportChangesNothingIn2d) {
    const std::string saved =
        object(1, "PhysicsMaterial2D",
               "friction: 0.2\nbounciness: 0.7\nm_FrictionCombine: 3\nm_BounceCombine: 1");
    writeAsset("Rubber.physicsMaterial2D", saved, 'a');
    take(gameObject(1, "Ball") + component(3, 1, "BoxCollider2D", "m_Size: {x: 1, y: 2}") +
         rigidbody("m_BodyType: 1\nm_Simulated: 0\nm_UseAutoMass: 1\nm_GravityScale: "
                   "3\nm_Interpolate: 1\nm_SleepingMode: 2\n"
                   "m_CollisionDetection: 1\nm_Constraints: 5\nm_Material: " +
                       link(1, 'a'),
                   "Rigidbody2D"));
    EXPECT_THAT(exportedPreset(), testing::IsSupersetOf(std::map<std::string, std::string>{
                                      {"m_BodyType", "1"},
                                      {"m_Simulated", "0"},
                                      {"m_UseAutoMass", "1"},
                                      {"m_GravityScale", "3"},
                                      {"m_Interpolate", "1"},
                                      {"m_SleepingMode", "2"},
                                      {"m_CollisionDetection", "1"},
                                      {"m_Constraints", "5"}}));
    EXPECT_THAT(read("Assets/Out/Ball.physicsMaterial2D"),
                HasSubstr(saved.substr(saved.find("  friction"))));
    found.scene.bodies[0].mass = 5;
    EXPECT_EQ(exportedPreset()["m_UseAutoMass"], "0");
}

TEST_F(UnityProjectile, TheProjectsSolverSettings) {
    writeSettings(
        "DynamicsManager",
        "m_DefaultContactOffset: .00999999978\nm_DefaultSolverIterations: 12\nm_SleepThreshold: "
        "0.1\n"
        "m_SolverType: 1\nm_FrictionType: 0\nm_SimulationMode: 2\nm_DefaultMaxAngluarSpeed: 20");
    writeSettings("Physics2DSettings",
                  "m_VelocityIterations: 4\nm_PositionIterations: 3\nm_MaxTranslationSpeed: 50");
    importUnityWorld(path("Assets/Level.unity"), false, found);
    const World& world = found.scene.world;
    EXPECT_EQ(std::tuple(world.contactOffset, world.positionIterations, world.sleepThreshold,
                         world.maxAngularSpeed),
              std::tuple(std::nullopt, 12, 0.1, 20));
    EXPECT_THAT(world.unsupportedSettings,
                ElementsAre("Solver Type: Temporal Gauss Seidel", "Simulation Mode: Script"));
    importUnityWorld(path("Assets/Level.unity"), true, found);
    EXPECT_EQ(std::tuple(world.velocityIterations, world.positionIterations),
              std::tuple(4, std::nullopt));
    EXPECT_THAT(world.unsupportedSettings, ElementsAre("Max Translation Speed: 50"));
}

TEST_F(UnityProjectile, BinarySettingsStopNothing) {
    for (const QString name : {"DynamicsManager", "TimeManager", "TagManager"})
        write("ProjectSettings/" + name + ".asset", std::string(40, '\0'));
    take(ball + rigidbody());
    EXPECT_THAT(found.unread, ElementsAre(HasSubstr("stored in binary")));
    EXPECT_THAT(exportTo(found.scene, {.folder = path("Assets/Out")}).notes,
                Contains(HasSubstr("stored in binary")));
    EXPECT_THAT(load(ball).warnings, ElementsAre(HasSubstr("stored in binary")));
}

TEST_F(UnityProjectile, ASurveyPutsTheLikeliestFirst) {
    write("ProjectSettings/EditorBuildSettings.asset",
          unityHeader + object(1, "EditorBuildSettings",
                               "m_Scenes:\n- enabled: 1\n  path: Assets/Small.unity"));
    writeAsset("Small.unity", gameObject(1, "A"));
    writeAsset("Demo.unity", ball);
    writeAsset("Large.unity", ball + rigidbody());
    write("Assets/Binary.unity", std::string(4000, '\0'));
    writeAsset("Barrel.prefab", ball + rigidbody());
    writeAsset("Bolt.prefab", ball + component(4, 1, "MonoBehaviour"));
    writeAsset("Grenade.prefab", ball + rigidbody());
    writeAsset("Wall.prefab", ball);
    const auto described = [](const std::vector<ProjectFile>& files) {
        QStringList lines;
        for (const ProjectFile& file : files)
            lines << QFileInfo(file.path).baseName() + ':' + QString::fromUtf8(file.remark);
        return lines.join('|').toStdString();
    };
    const ProjectSurvey survey = surveyUnityProject(path(), {});
    EXPECT_EQ(described(survey.levels), "Small:in the build|Large:|Demo:|Binary:binary");
    EXPECT_EQ(described(survey.projectiles),
              "Grenade:Rigidbody|Bolt:moved by a script|Barrel:Rigidbody");
}

}  // namespace
}  // namespace arcwright::test
