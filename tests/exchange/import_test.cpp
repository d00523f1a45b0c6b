#include "formats/file_error.h"
#include "formats/files.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

const std::string yaml = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

const std::string prefab = yaml + R"(--- !u!1 &1
GameObject:
  m_Name: Grenade
--- !u!4 &2
Transform:
  m_GameObject: {fileID: 1}
  m_LocalPosition: {x: 1, y: 2, z: 3}
  m_LocalScale: {x: 2, y: 2, z: 2}
  m_Father: {fileID: 0}
--- !u!54 &-3
Rigidbody:
  m_GameObject: {fileID: 1}
  m_Mass: 0.4
  m_Drag: 0.2
  m_UseGravity: 1
--- !u!1 &4
GameObject:
  m_Name: Shell
--- !u!4 &5
Transform:
  m_GameObject: {fileID: 4}
  m_LocalScale: {x: 0.5, y: 0.25, z: 0.25}
  m_Father: {fileID: 2}
--- !u!135 &6
SphereCollider:
  m_GameObject: {fileID: 4}
  m_Material: {fileID: 13400000, guid: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
    type: 2}
  m_Radius: 0.15
)";

std::string variantOf(char guid, const char* id, const std::string& target, const char* path,
                      const char* value) {
    return yaml + "--- !u!1001 &" + id +
           "\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 0}\n"
           "    m_Modifications:\n    - target: {fileID: " +
           target + ", guid: 0, type: 3}\n      propertyPath: " + path + "\n      value: " + value +
           "\n      objectReference: {fileID: 0}\n"
           "  m_SourcePrefab: {fileID: 100100000, guid: " +
           std::string(32, guid) + ", type: 3}\n";
}

class Imports : public testing::Test, public Folder {
protected:
    QString writeAsset(const QString& name, const std::string& text, char guid) {
        write(name + ".meta", "fileFormatVersion: 2\nguid: " + std::string(32, guid) + '\n');
        return write(name, text);
    }

    QString writeUnityProject() {
        write("ProjectSettings/TimeManager.asset",
              yaml +
                  "--- !u!5 &1\nTimeManager:\n  Fixed Timestep:\n    m_Count: 1411200\n"
                  "    m_Rate:\n      m_Denominator: 1\n      m_Numerator: 141120000\n");
        write("ProjectSettings/DynamicsManager.asset",
              yaml +
                  "--- !u!55 &1\nPhysicsManager:\n  m_Gravity: {x: 0, y: -20, z: 0}\n  "
                  "m_BounceThreshold: 0.5\n");
        writeAsset("Assets/Materials/Rubber.physicMaterial",
                   yaml +
                       "--- !u!134 &13400000\nPhysicMaterial:\n  dynamicFriction: 0.3\n  "
                       "bounciness: 0.8\n  bounceCombine: 3\n",
                   'a');
        return writeAsset("Assets/Prefabs/Grenade.prefab", prefab, 'b');
    }

    static std::string sourceOf(const Import& import, const std::string& label) {
        const auto found = std::ranges::find(import.findings, label, &Finding::label);
        return found == import.findings.end() ? "" : found->source;
    }

    std::string refusalOf(const QString& name, const std::string& text) {
        try {
            importFile(write(name, text));
        } catch (const FileError& error) {
            return error.what();
        }
        return "accepted";
    }

    static std::string replaced(const std::string& text, const char* from, const char* to) {
        return QByteArray::fromStdString(text).replace(from, to).toStdString();
    }
};

TEST_F(Imports, APrefabWithItsProject) {
    const Import import = importFile(writeUnityProject());
    const World& world = import.scene.world;
    const Body& body = import.scene.bodies.at(0);
    EXPECT_EQ(std::tuple(world.engine, world.timestep, world.gravity.y, world.bounceThreshold),
              std::tuple(Engine::physx, 0.01, -20, 0.5));
    EXPECT_EQ(std::tuple(body.name, body.mass, body.linearDamping, body.radius, body.friction,
                         body.restitution),
              std::tuple("Grenade", 0.4, 0.2, 0.15, 0.3, 0.8));
    EXPECT_EQ(body.position, glm::dvec3(1, 2, 3));
    EXPECT_EQ(sourceOf(import, "Mass"), "Grenade.prefab, line 15: m_Mass");
    EXPECT_EQ(sourceOf(import, "Gravity"), "DynamicsManager.asset, line 5: m_Gravity");
    EXPECT_EQ(body.restitutionCombine, CombineMode::maximum);
    EXPECT_THAT(import.unread, testing::IsEmpty());
}

TEST_F(Imports, AVariantOfAVariantHasBothOverrides) {
    writeUnityProject();
    writeAsset("Assets/Heavy.prefab", variantOf('b', "1000", "-3", "m_Mass", "5"), 'c');
    const std::string inHeavy = std::to_string((6 ^ 1000));
    const Import import =
        importFile(write("Assets/Big.prefab", variantOf('c', "77", inHeavy, "m_Radius", "0.6")));
    const Body& body = import.scene.bodies.at(0);
    EXPECT_EQ(std::tuple(body.mass, body.radius, body.linearDamping, body.restitution),
              std::tuple(5, 0.6, 0.2, 0.8));
    EXPECT_THAT(sourceOf(import, "Mass"), HasSubstr("Heavy.prefab, line 10"));

    writeAsset("Assets/Loop.prefab", variantOf('d', "1", "1", "m_Mass", "1"), 'd');
    EXPECT_THAT(refusalOf("Assets/Loop.prefab", read("Assets/Loop.prefab")),
                HasSubstr("holds itself"));
    EXPECT_THAT(
        importFile(write("Assets/Lost.prefab", variantOf('e', "1", "1", "m_Mass", "1"))).unread,
        Contains(HasSubstr("was not found in the project (Lost.prefab, line 12)")));
}

TEST_F(Imports, APrefabOfAModelAndAnInactiveCollider) {
    const std::string scale =
        "    - target: {fileID: 8}\n      propertyPath: m_LocalScale.x\n      value: 4\n  "
        "m_SourcePrefab";
    const Import import =
        importFile(write("a.prefab", replaced(variantOf('f', "100", "7", "m_Name", "Rocket"),
                                              "  m_SourcePrefab", scale.c_str()) +
                                         R"(--- !u!1 &55 stripped
GameObject:
  m_CorrespondingSourceObject: {fileID: 7}
  m_PrefabInstance: {fileID: 100}
--- !u!54 &1
Rigidbody:
  m_GameObject: {fileID: 55}
  m_Mass: 3
--- !u!135 &2
SphereCollider:
  m_GameObject: {fileID: 55}
  m_Radius: 0.5
)"));
    EXPECT_EQ(std::tuple(import.scene.bodies.at(0).name, import.scene.bodies[0].radius),
              std::tuple("Rocket", 2));
    EXPECT_THAT(
        importFile(write("b.prefab", replaced(prefab, "Shell", "Shell\n  m_IsActive: 0"))).unread,
        Contains(HasSubstr("no solid collider")));
}

TEST_F(Imports, RemovedChildrenOddEscapesAndOneFrozenBody) {
    const std::string second =
        "--- !u!54 &9\nRigidbody:\n  m_GameObject: {fileID: 4}\n  m_Mass: 1\n  m_Constraints: 56\n";
    const Import both =
        importFile(writeAsset("a.prefab", replaced(prefab, "Grenade", R"("a\_b")") + second, 'b'));
    EXPECT_EQ(std::tuple(both.scene.bodies.at(0).name, both.scene.world.dimensions),
              std::tuple("a\u00A0b", Dimensions::three));
    EXPECT_EQ(both.scene.bodies.at(1).constraints.bits, 0b011100U);
    const std::string variant =
        replaced(variantOf('b', "1000", "-3", "m_Mass", "5"), "  m_SourcePrefab",
                 "    m_RemovedGameObjects:\n    - {fileID: 1}\n  m_SourcePrefab");
    EXPECT_THAT(refusalOf("b.prefab", variant), HasSubstr("has no Rigidbody"));
}

TEST_F(Imports, ATriggerOrAScaleOfZeroStillGivesTheRadius) {
    for (const auto& [from, to, radius, note] :
         {std::tuple("  m_Radius", "  m_IsTrigger: 1\n  m_Radius", 0.15, "no solid collider"),
          {"x: 2, y: 2, z: 2", "x: 0, y: 0, z: 0", 0.15, "a scale of 0"}}) {
        const Import import = importFile(write("a.prefab", replaced(prefab, from, to)));
        EXPECT_EQ(import.scene.bodies.at(0).radius, radius);
        EXPECT_THAT(import.unread, Contains(HasSubstr(note)));
    }
}

TEST_F(Imports, APrefabThatUsesAnExportedDesign) {
    writeUnityProject();
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    scene.aircraft = {elaborateAircraft()};
    exportTo(scene, {.folder = path("Assets/Arcwright")});
    const auto prefabWith = [&](const QString& design) {
        const std::string meta = read("Assets/Arcwright/" + design + ".asset.meta");
        return importFile(write("Assets/a.prefab",
                                prefab +
                                    "--- !u!114 &7\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n  "
                                    "design: {fileID: 11400000, " +
                                    meta.substr(meta.find("guid: "), 38) + ", type: 2}\n"))
            .scene;
    };
    EXPECT_EQ(prefabWith("jet").aircraft, scene.aircraft);
    EXPECT_TRUE(prefabWith("jet").bodies.empty());

    // The game takes bounciness from the material, which may have been edited.
    const QString material = "Assets/Arcwright/grenade.physicMaterial";
    write(material, replaced(read(material), "0.45", "0.1"));
    EXPECT_EQ(prefabWith("grenade").bodies.at(0).restitution, 0.1);
    EXPECT_EQ(importFile(path("Assets/Arcwright/grenade.asset")).scene.bodies.at(0).restitution,
              0.1);
}

TEST_F(Imports, OnlyJoltScalesAShapeWithItsBody) {
    const QString file = writeGodotBullet(*this);
    write("guns/slug.tscn",
          replaced(read("guns/slug.tscn"), "mass",
                   "transform = Transform3D(2, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0)\nmass"));
    EXPECT_EQ(importFile(file).scene.bodies.at(0).radius, 0.3);
    write("project.godot", "[physics]\n3d/physics_engine=\"Jolt Physics\"\n");
    EXPECT_EQ(importFile(file).scene.bodies.at(0).radius, 0.6);
}

TEST_F(Imports, JoltFollowsTheProjectsVersionOfGodot) {
    const QString file = writeGodotBullet(*this);
    const auto importWith = [&](const std::string& features) {
        write("project.godot", "[application]\nconfig/features=PackedStringArray(" + features +
                                   ")\n[physics]\n3d/physics_engine=\"Jolt Physics\"\n");
        return importFile(file);
    };
    EXPECT_EQ(importWith(R"("4.4", "Mobile")").scene.world.godotVersion, GodotVersion::upTo461);
    for (const char* features : {R"("4.6")", R"("C#", "4.10")", ""})
        EXPECT_EQ(importWith(features).scene.world.godotVersion, GodotVersion::from462) << features;
    EXPECT_THAT(importWith(R"("4.6")").unread, testing::Contains(testing::HasSubstr("4.6.2")));
}

TEST_F(Imports, UnitysSpinLimitIsTheProjects) {
    const QString file = writeUnityProject();
    write("ProjectSettings/DynamicsManager.asset",
          read("ProjectSettings/DynamicsManager.asset") + "  m_DefaultMaxAngularSpeed: 50\n");
    EXPECT_EQ(importFile(file).scene.world.maxAngularSpeed, 50);
}

TEST_F(Imports, GodotAddsItsHiddenDampingUnlessReplaced) {
    const QString file = writeGodotBullet(*this);
    const Import import = importFile(file);
    const Body& body = import.scene.bodies.at(0);
    EXPECT_EQ(std::tuple(body.name, body.mass, body.gravityScale, body.linearDamping, body.radius,
                         body.friction),
              std::tuple("Slug", 4, 2, 0.35, 0.3, 1));
    EXPECT_EQ(std::tuple(import.scene.world.timestep, import.scene.world.gravity.y),
              std::tuple(1.0 / 120, -9.8));
    EXPECT_THAT(sourceOf(import, "Linear damping"), HasSubstr("line 9: linear_damp, plus 0.1"));

    write("project.godot",
          "[physics]\n3d/default_linear_damp=0.5 ; thick air\n3d/physics_engine=\"Jolt Physics\"\n"
          "3d/default_gravity=4\n3d/default_gravity_vector=Vector3(0, -1, 0.5)\n");
    const Scene thick = importFile(file).scene;
    EXPECT_EQ(std::tuple(thick.bodies[0].linearDamping, thick.world.engine),
              std::tuple(0.75, Engine::godot4Jolt));
    EXPECT_EQ(thick.world.gravity, glm::dvec3(0, -4, -2));
    write("guns/slug.tscn", replaced(read("guns/slug.tscn"), "mass", "linear_damp_mode = 1\nmass"));
    EXPECT_EQ(importFile(file).scene.bodies[0].linearDamping, 0.25);
}

TEST_F(Imports, AnInheritedGodotSceneAndAResourceFile) {
    writeGodotBullet(*this);
    write("rubber.tres",
          "[gd_resource type=\"PhysicsMaterial\" format=3]\n\n[resource]\nbounce = 0.9\nrough = "
          "true\n");
    const Import import =
        importFile(write("levels/range.tscn", R"([gd_scene load_steps=3 format=4 uid="uid://abc"]
[ext_resource type="PackedScene" path="res://guns/slug.tscn" id="1_x"]
[ext_resource type="PhysicsMaterial" path="../rubber.tres" id="2_y"]
[node name="Range" type="Node3D" groups=["a b", "c]"]]
transform = Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 10, 0, 0)
editor_description = "Two lines, with a \" and
[node name=\"Fake\" type=\"RigidBody3D\"]"
[node name="Heavy" parent="." instance=ExtResource("1_x")]
transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 1, 0)
mass = 9
physics_material_override = ExtResource("2_y")
[node name="Shape" parent="Heavy" index="0"]
transform = Transform3D(2, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0)
)"));
    ASSERT_EQ(import.scene.bodies.size(), 1);
    const Body& body = import.scene.bodies[0];
    EXPECT_EQ(std::tuple(body.name, body.mass, body.gravityScale, body.restitution, body.radius),
              std::tuple("Heavy", 9, 2, 0.9, 0.6));
    EXPECT_EQ(body.position, glm::dvec3(10, 1, 2));
    EXPECT_EQ(body.frictionCombine, CombineMode::roughOrAbsorbent);
}

TEST_F(Imports, A2dGodotSceneIsScaledAndTurnedUpright) {
    const Scene scene = importFile(write("ball.tscn", R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="1"]
[node name="Ball" type="RigidBody2D"]
position = Vector2(100, -50)
linear_velocity = Vector2(200, -400)
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("1")
)"),
                                   50)
                            .scene;
    EXPECT_EQ(std::tuple(scene.world.dimensions, scene.world.gravity.y, scene.bodies.at(0).radius),
              std::tuple(Dimensions::two, -19.6, 0.2));
    EXPECT_EQ(scene.bodies[0].position, glm::dvec3(2, 1, 0));
    EXPECT_EQ(scene.bodies[0].velocity, glm::dvec3(4, 8, 0));
}

TEST_F(Imports, HowAFileWasSavedChangesNothing) {
    for (const QString& file : {writeUnityProject(), writeGodotBullet(*this)}) {
        const Scene clean = importFile(file).scene;
        const std::string text = readFile(file, 1);
        const QString wide = QChar(0xFEFF) + QString::fromStdString(text);
        for (const std::string& variant :
             {"\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"), replaced(text, "\n", " \n\n"),
              text.substr(0, text.size() - 1),
              std::string(reinterpret_cast<const char*>(wide.utf16()),
                          2 * static_cast<std::size_t>(wide.size()))}) {
            writeFileAtomically(file, variant);
            EXPECT_EQ(importFile(file).scene, clean);
        }
    }
}

TEST_F(Imports, RefusesWithTheReason) {
    writeGodotBullet(*this);
    const std::string slug = read("guns/slug.tscn");
    EXPECT_THAT(refusalOf("a.scn", std::string("RSRC\0\0\0\0", 8)),
                HasSubstr("a.scn: is a binary file"));
    EXPECT_THAT(refusalOf("a.prefab", "hello"), HasSubstr("neither a Unity scene"));
    EXPECT_THAT(refusalOf("a.prefab", replaced(prefab, "0.4", "-1")),
                HasSubstr("line 15: m_Mass: must be above 0"));
    EXPECT_THAT(refusalOf("a.prefab", replaced(prefab, "0.4", "0,4")),
                HasSubstr("must be a finite number"));
    EXPECT_THAT(refusalOf("a.prefab", replaced(prefab, "y: 2, z: 3", "y: 2,5, z: 3")),
                HasSubstr("decimal mark"));
    EXPECT_THAT(refusalOf("a.prefab", replaced(prefab, "z: 3}", "z: [3}")),
                HasSubstr("line 9: is not valid YAML"));
    EXPECT_THAT(refusalOf("a.asset", yaml + "--- !u!108 &1\nLight:\n  m_Range: 1\n"),
                HasSubstr("has no Rigidbody or Rigidbody2D, but a Light"));
    EXPECT_THAT(refusalOf("a.tscn", replaced(slug, "format=3", "format=2")), HasSubstr("Godot 3"));
    EXPECT_THAT(refusalOf("a.tscn", replaced(slug, "4.0", "nan")),
                HasSubstr("line 7: mass: must be a finite"));
    EXPECT_THAT(refusalOf("a.tscn", replaced(slug, "e(\"ball", "e(\"other")),
                HasSubstr("line 12: shape: refers to"));
    EXPECT_THAT(refusalOf("a.tscn", slug.substr(0, slug.size() - 4)), HasSubstr("cut off"));
}

TEST_F(Imports, DamageIsRefusedOrGivesAValidScene) {
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    scene.aircraft = {elaborateAircraft()};
    for (const ExportTarget target : {ExportTarget::unity, ExportTarget::godot4})
        exportTo(scene, {target, path()});
    const std::vector<std::string> texts{prefab, read("grenade.preset"), read("jet.asset"),
                                         read("grenade.tscn"), read("jet.tscn")};
    Random random(1);
    int refused = 0;
    for (std::size_t trial = 0; trial < 500; ++trial) {
        std::string text = texts[trial % texts.size()];
        const auto anywhere = [&] {
            return static_cast<std::size_t>(random.between(0, static_cast<double>(text.size())));
        };
        text.replace(anywhere(), trial % 7, text.substr(anywhere(), trial % 11));
        const std::string refusal = refusalOf("damaged", text);
        if (refusal == "accepted") continue;
        ++refused;
        EXPECT_THAT(refusal, HasSubstr("damaged: "));
    }
    EXPECT_GT(refused, 50);
}

TEST_F(Imports, TheSamples) {
    if (samplePath("").isEmpty()) GTEST_SKIP() << "ARCWRIGHT_SHARED is not set";
    const Import bullet = importFile(samplePath("godot4/simple_bullet.tscn"));
    const Body& body = bullet.scene.bodies.at(0);
    EXPECT_EQ(std::tuple(body.name, body.mass, body.gravityScale, body.linearDamping, body.radius,
                         body.restitution),
              std::tuple("SimpleBullet", 2, 3, 0.5, 0.4, 0.5));
    EXPECT_EQ(std::tuple(bullet.scene.world.timestep, bullet.scene.world.gravity.y),
              std::tuple(1.0 / 120, -9.8));
    EXPECT_THAT(bullet.unread, Contains(HasSubstr("simple_bullet.gd")));
    EXPECT_EQ(body.continuous, true);

    const auto copy = [&](const QString& sample, const QString& to) {
        return write(to, readFile(samplePath("unity/" + sample), 1));
    };
    for (const QString name : {"DynamicsManager.asset", "Physics2DSettings.asset"})
        copy(name, "ProjectSettings/" + name);
    copy("TimeManager-float.asset", "ProjectSettings/TimeManager.asset");
    const Import shot = importFile(copy("Bullet.prefab", "Assets/Bullet.prefab"));
    EXPECT_EQ(std::tuple(shot.scene.world.timestep, shot.scene.world.bounceThreshold,
                         shot.scene.bodies.at(0).name),
              std::tuple(0.02, 2, "Bullet"));
    EXPECT_THAT(shot.unread, Contains(HasSubstr("speed 1000")));
    EXPECT_EQ(
        importFile(copy("Rigidbody.preset", "Assets/a.preset")).scene.bodies.at(0).linearDamping,
        1);

    copy("TimeManager-rational.asset", "ProjectSettings/TimeManager.asset");
    const Scene flat = importFile(copy("Rigidbody2D.preset", "Assets/b.preset")).scene;
    EXPECT_EQ(std::tuple(flat.world.engine, flat.world.timestep, flat.world.bounceThreshold,
                         flat.bodies.at(0).gravityScale),
              std::tuple(Engine::unity2d, 2822399.0 / 141120000, 1, 0));
    EXPECT_THROW(importFile(samplePath("unity/ScriptableObject.asset")), FileError);
    EXPECT_THROW(importFile(samplePath("godot3/ball.tscn")), FileError);
}

}  // namespace
}  // namespace arcwright::test
